use permuzzle_engine::{Board, History};
use permuzzle_lessons::{Allow, Challenge, Lesson, Need, Question, Scoring, limits};
use permuzzle_messages::{message, sentence, t};
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use yew::prelude::*;

use super::{
    card::ChallengeCard, challenge_editor::new_id, edit::Edit, edit_history::Step,
    own_positions::OwnPositions, use_lesson_editor::use_lesson_editor,
};
use crate::{
    components::{Button, Checkbox, TextField, rich_text},
    dialogs::{Purpose, SetUpDialog, small_stack},
    hooks::{use_findings, use_keyed_state, use_navigator},
    pages::lesson::{save_file::SaveFile, view_props::ViewProps},
};

#[component]
pub fn Builder(ViewProps { open }: &ViewProps) -> Html {
    let language = use_language();
    let visit = use_navigator().visit;
    let (history, take_step) = use_lesson_editor(open);
    let lesson = &history.lesson;
    // The cards are given the same callbacks each time, so that typing in one renders no other.
    let edit = (*use_memo((visit, language), |_| take_step.reform(Step::Edit))).clone();
    // The index of the challenge that Set up is open for. One past the last is a new challenge.
    let target = use_keyed_state::<_, Option<usize>>(visit);

    let open_set_up = (*use_memo(visit, |_| target.setter().reform(Some))).clone();
    let on_boards = edit.reform({
        let target = target.clone();
        move |games: Vec<History>| {
            let index = target.get().unwrap_or(usize::MAX);
            target.set(None);
            Edit::Boards { index, boards: games.iter().map(|game| game.start().clone()).collect() }
        }
    });
    let keys = use_findings(lesson.clone(), |lesson, findings| {
        Vec::from_iter(
            lesson.challenges.iter().map(|challenge| challenge.key(Need::Length, findings)),
        )
    });
    let add_worded = edit.reform(|_| {
        let question = Question::new_choice();
        Edit::Add(Box::new(Challenge {
            question,
            hides_board: true,
            id: new_id(),
            ..small_stack().into()
        }))
    });
    let allow = lesson.allow;
    let on_allow = edit.reform(Edit::Allow);
    let count = lesson.challenges.len();
    html! {
        <div class="sheet stacked">
            <div class="row">
                <TextField
                    label={t!(language, builder_title)}
                    value={lesson.title.clone()}
                    on_input={edit.reform(Edit::Title)}
                />
                <fieldset class="row">
                    <legend>{ t!(language, builder_allow) }</legend>
                    <Checkbox
                        label={t!(language, builder_allow_hints)}
                        checked={allow.hints}
                        on_change={on_allow.reform(move |hints| Allow { hints, ..allow })}
                    />
                    <Checkbox
                        label={t!(language, builder_allow_solver)}
                        checked={allow.solver}
                        on_change={on_allow.reform(move |solver| Allow { solver, ..allow })}
                    />
                    <Checkbox
                        label={t!(language, builder_allow_minimum)}
                        checked={allow.minimum}
                        on_change={on_allow.reform(move |minimum| Allow { minimum, ..allow })}
                    />
                </fieldset>
            </div>
            <Checkbox
                label={t!(language, builder_full_marks)}
                checked={lesson.scoring == Scoring::FullMarks}
                on_change={edit.reform(|is_full| Edit::Scoring(Scoring::with_full_marks(is_full)))}
            />
            <OwnPositions lesson={lesson.clone()} on_edit={&edit} />
            <ol class="building">
                for (index, challenge) in lesson.challenges.iter().enumerate() {
                    <ChallengeCard
                        key={index}
                        challenge={challenge.clone()}
                        {index}
                        is_last={index + 1 == count}
                        answer={keys[index].clone()}
                        on_edit={&edit}
                        on_change_board={&open_set_up}
                    />
                }
            </ol>
            if let Err(error) = lesson.check() {
                <p class="banner refusal" role="alert">
                    { t!(language, builder_refused, why = sentence(error.message())) }
                </p>
            }
            <div class="row">
                <Button
                    class="primary"
                    ignores_double_click=true
                    disabled={count >= limits::CHALLENGES}
                    onclick={open_set_up.reform(move |_| count)}
                >
                    { t!(language, builder_add) }
                </Button>
                <Button
                    ignores_double_click=true
                    disabled={count >= limits::CHALLENGES}
                    onclick={add_worded}
                >
                    { t!(language, builder_add_worded) }
                </Button>
                <SaveFile open={open.clone()} />
                <IconButton
                    icon={IconKind::Undo}
                    label={t!(language, player_undo)}
                    disabled={!history.can_undo()}
                    onclick={take_step.reform(|_| Step::Undo)}
                />
                <IconButton
                    icon={IconKind::Redo}
                    label={t!(language, player_redo)}
                    disabled={!history.can_redo()}
                    onclick={take_step.reform(|_| Step::Redo)}
                />
            </div>
            if count == 0 {
                <p>{ rich_text(message!(builder_first_advice), language) }</p>
            } else {
                <p class="small-print">
                    { t!(language, builder_advice, limit = limits::CHALLENGES) }
                </p>
            }
            if let Some(index) = target.get() {
                <SetUpDialog
                    board={board_to_set_up(lesson, index)}
                    purpose={if index < count { Purpose::ChangeInLesson } else { Purpose::AddToLesson }}
                    on_done={on_boards}
                    on_close={target.setter().reform(|()| None)}
                />
            }
        </div>
    }
}

/// The board that Set up opens with: the challenge's own, or for a new one the last board shown.
fn board_to_set_up(lesson: &Lesson, index: usize) -> Board {
    let last = lesson.challenges.iter().rfind(|challenge| challenge.shows_board());
    lesson.challenges.get(index).or(last).map_or_else(small_stack, |like| like.board.clone())
}
