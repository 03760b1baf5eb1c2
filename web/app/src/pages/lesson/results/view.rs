use std::rc::Rc;

use permuzzle_lessons::{Allow, Lesson, LessonError, Received, results_csv};
use permuzzle_messages::{message, sentence, t};
use yew::prelude::*;

use super::{marks_table::MarksTable, replay::Replay};
use crate::{
    components::{Button, ErrorText, SavingBanner, on_text, rich_text},
    hooks::{SolutionState, use_keyed_state},
    pages::lesson::view_props::ViewProps,
    platform::files,
    present::Presentation,
    stores::{Paste, Results, use_store},
};

#[component]
pub fn ResultsView(ViewProps { route, solutions }: &ViewProps) -> Html {
    let lesson = &route.lesson;
    let results = use_store::<Results>();
    let pasted = results.pasted(lesson);
    let received =
        use_memo((lesson.clone(), pasted.clone()), |(lesson, text)| receive(lesson, text));
    let replay = use_keyed_state::<_, Option<Replay>>(lesson.clone());

    if let (Some(shown), Ok(received)) = (replay.get(), &*received) {
        let on_slide = replay.setter().reform(move |challenge| Some(Replay { challenge, ..shown }));
        return html! {
            <Presentation
                slide={shown.slide(lesson, &received.hand_ins)}
                allow={Allow::ALL}
                {on_slide}
                on_close={replay.setter().reform(|()| None)}
            />
        };
    }

    let on_paste = results.dispatcher().to_callback().reform({
        let lesson = lesson.clone();
        move |text| Paste { lesson: lesson.clone(), text }
    });
    let is_solving = solutions.contains(&SolutionState::Pending);
    let report = match &*received {
        Err(error) => html! { <ErrorText error={sentence(error.message())} /> },
        Ok(received) => html! {
            <>
                <div class="row">
                    <span aria-live="polite">{ summary(received) }</span>
                    <Button
                        disabled={received.hand_ins.is_empty() || is_solving}
                        onclick={on_export(lesson.clone(), received.clone(), solutions.clone())}
                    >
                        { t!(results_export) }
                    </Button>
                </div>
                if !received.refused.is_empty() {
                    <ul class="banner flagged">
                        for code in &received.refused {
                            <li>
                                { rich_text(message!(
                                    results_refused_code,
                                    line = code.line,
                                    excerpt = &code.excerpt,
                                    why = code.error.message(),
                                )) }
                            </li>
                        }
                    </ul>
                }
                if !received.hand_ins.is_empty() {
                    <MarksTable {received} {solutions} on_replay={replay.setter().reform(Some)} />
                    <p class="small-print">{ t!(results_legend) }</p>
                }
            </>
        },
    };
    html! {
        <div class="sheet stacked results">
            <SavingBanner />
            <label class="field">
                { t!(results_paste) }
                <textarea rows="4" spellcheck="false" value={pasted} oninput={on_text(&on_paste)} />
            </label>
            { report }
        </div>
    }
}

fn receive(lesson: &Lesson, pasted: &str) -> Result<Rc<Received>, LessonError> {
    let mut received = lesson.receive(pasted)?;
    received.hand_ins.sort_by_key(|hand_in| hand_in.name.to_ascii_lowercase());
    Ok(received.into())
}

fn summary(received: &Received) -> String {
    match (received.hand_ins.len(), received.refused.len()) {
        (0, 0) => t!(results_none),
        (count, 0) => t!(results_checked, hand_ins = message!(results_hand_ins, count)),
        (count, refused) => {
            let hand_ins = message!(results_hand_ins, count);
            t!(results_checked_and_refused, hand_ins, refused)
        }
    }
}

fn on_export(
    lesson: Rc<Lesson>,
    received: Rc<Received>,
    solutions: Rc<Vec<SolutionState>>,
) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        let minimums = Vec::from_iter(solutions.iter().map(SolutionState::length));
        let title = t!(results_file_name, title = &lesson.title);
        files::save(&title, "csv", "text/csv", &results_csv(&received, &minimums));
    })
}
