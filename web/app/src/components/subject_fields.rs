use permuzzle_engine::{notation::write_list, text};
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use permuzzle_wall::{Inquiry, Subject};
use yew::prelude::*;

use super::{PuzzleField, Select};

#[derive(PartialEq, Properties)]
pub struct SubjectFieldsProps {
    pub subject: Subject,
    pub on_choose: Callback<Subject>,
    /// Whether the question can be chosen too, on a puzzle that has impossible positions.
    #[prop_or_default]
    pub has_inquiry: bool,
}

/// Menus for a puzzle and its size.
#[component]
pub fn SubjectFields(
    SubjectFieldsProps { subject, on_choose, has_inquiry }: &SubjectFieldsProps,
) -> Html {
    let language = use_language();
    let sizes = use_memo(subject.clone(), Subject::sizes);
    let has_two_answers = *use_memo(subject.clone(), Subject::has_impossible_positions);
    let name = |size: &Subject| match size.is_usual() {
        true => text::size(&size.goal).text(language),
        false => t!(
            language,
            wall_own_size,
            size = text::size(&size.goal),
            goal = write_list(size.goal.pieces())
        ),
    };
    let size_names = Vec::from_iter(sizes.iter().map(name));
    let chosen_size = sizes.iter().position(|size| size == subject).unwrap_or_default();

    let inquiry = subject.inquiry;
    let on_puzzle = on_choose.reform(move |puzzle| {
        let first = Subject::first_of(&puzzle, inquiry);
        if first.has_impossible_positions() {
            first
        } else {
            Subject::new(&first.goal, Inquiry::FewestMoves)
        }
    });
    let inquiries = [Inquiry::FewestMoves, Inquiry::CanItBeDone];
    let goal = subject.goal.clone();
    html! {
        <div class="subject">
            <PuzzleField puzzle={subject.goal.puzzle().clone()} on_choose={on_puzzle} has_one_grid=true />
            if sizes.len() > 1 {
                <label class="field">
                    { t!(language, wall_size) }
                    <Select
                        options={size_names}
                        chosen={chosen_size}
                        on_choose={on_choose.reform(move |index: usize| sizes[index].clone())}
                    />
                </label>
            }
            if *has_inquiry && (has_two_answers || inquiry == Inquiry::CanItBeDone) {
                <label class="field">
                    { t!(language, wall_inquiry) }
                    <Select
                        options={Vec::from_iter(inquiries.map(|it| it.question().text(language)))}
                        chosen={usize::from(inquiry == Inquiry::CanItBeDone)}
                        on_choose={on_choose.reform(move |index: usize| Subject::new(&goal, inquiries[index]))}
                    />
                </label>
            }
        </div>
    }
}
