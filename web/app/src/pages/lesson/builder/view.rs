use permuzzle_engine::{Board, History};
use permuzzle_lessons::{Allow, Challenge, Lesson, limits};
use permuzzle_messages::{message, sentence, t};
use permuzzle_player::components::{IconButton, IconKind};
use yew::prelude::*;

use super::{
    card::ChallengeCard, edit::Edit, edit_history::Step, use_lesson_editor::use_lesson_editor,
};
use crate::{
    components::{Button, Checkbox, SavingBanner, TextField, rich_text},
    dialogs::{Purpose, SetUpDialog, small_stack},
    hooks::{use_keyed_state, use_navigator},
    pages::lesson::view_props::ViewProps,
    platform::files,
};

/// The challenge that the set-up dialog is open for.
#[derive(Clone)]
struct SetUpTarget {
    /// One past the last is a new challenge.
    index: usize,
    board: Board,
    purpose: Purpose,
}

#[component]
pub fn Builder(ViewProps { route, solutions }: &ViewProps) -> Html {
    let visit = use_navigator().visit;
    let (history, take_step) = use_lesson_editor(route);
    let lesson = &history.lesson;
    let edit = take_step.reform(Step::Edit);
    let target = use_keyed_state::<_, Option<SetUpTarget>>(visit);

    let open_set_up = target.setter().reform({
        let lesson = lesson.clone();
        move |index| Some(SetUpTarget::new(&lesson, index))
    });
    let on_boards = edit.reform({
        let target = target.clone();
        move |games: Vec<History>| {
            let index = target.get().map_or(usize::MAX, |target| target.index);
            target.set(None);
            Edit::Boards { index, boards: games.iter().map(|game| game.start().clone()).collect() }
        }
    });
    let saved = route.lesson.clone();
    let save_file = move |_| files::save(&saved.title, "json", "application/json", &saved.file());
    let solution_of = |challenge: &Challenge| {
        let index =
            route.lesson.challenges.iter().position(|saved| saved.board == challenge.board)?;
        Some(solutions[index].clone())
    };
    let allow = lesson.allow;
    let on_allow = edit.reform(Edit::Allow);
    let count = lesson.challenges.len();
    html! {
        <div class="sheet stacked">
            <SavingBanner />
            <div class="row">
                <TextField
                    label={t!(builder_title)}
                    value={lesson.title.clone()}
                    on_input={edit.reform(Edit::Title)}
                />
                <fieldset class="row">
                    <legend>{ t!(builder_allow) }</legend>
                    <Checkbox
                        label={t!(builder_allow_hints)}
                        checked={allow.hints}
                        on_change={on_allow.reform(move |hints| Allow { hints, ..allow })}
                    />
                    <Checkbox
                        label={t!(builder_allow_solver)}
                        checked={allow.solver}
                        on_change={on_allow.reform(move |solver| Allow { solver, ..allow })}
                    />
                    <Checkbox
                        label={t!(builder_allow_minimum)}
                        checked={allow.minimum}
                        on_change={on_allow.reform(move |minimum| Allow { minimum, ..allow })}
                    />
                </fieldset>
            </div>
            <ol class="building">
                for (index, challenge) in lesson.challenges.iter().enumerate() {
                    <ChallengeCard
                        key={index}
                        challenge={challenge.clone()}
                        {index}
                        is_last={index + 1 == count}
                        solution={solution_of(challenge)}
                        on_edit={&edit}
                        on_change_board={&open_set_up}
                    />
                }
            </ol>
            if let Err(error) = lesson.check() {
                <p class="banner refusal" role="alert">
                    { t!(builder_refused, why = sentence(error.message())) }
                </p>
            }
            <div class="row">
                <Button
                    class="primary"
                    ignores_double_click=true
                    disabled={count >= limits::CHALLENGES}
                    onclick={open_set_up.reform(move |_| count)}
                >
                    { t!(builder_add) }
                </Button>
                <Button ignores_double_click=true onclick={save_file}>{ t!(builder_save_file) }</Button>
                <IconButton
                    icon={IconKind::Undo}
                    label={t!(player_undo)}
                    disabled={!history.can_undo()}
                    onclick={take_step.reform(|_| Step::Undo)}
                />
                <IconButton
                    icon={IconKind::Redo}
                    label={t!(player_redo)}
                    disabled={!history.can_redo()}
                    onclick={take_step.reform(|_| Step::Redo)}
                />
            </div>
            if count == 0 {
                <p>{ rich_text(message!(builder_first_advice)) }</p>
            } else {
                <p class="small-print">{ t!(builder_advice, limit = limits::CHALLENGES) }</p>
            }
            if let Some(SetUpTarget { board, purpose, .. }) = target.get() {
                <SetUpDialog
                    {board}
                    {purpose}
                    on_done={on_boards}
                    on_close={target.setter().reform(|()| None)}
                />
            }
        </div>
    }
}

impl SetUpTarget {
    /// A new challenge starts out like the last one.
    fn new(lesson: &Lesson, index: usize) -> Self {
        let existing = lesson.challenges.get(index);
        let like = existing.or(lesson.challenges.last());
        Self {
            index,
            board: like.map_or_else(small_stack, |challenge| challenge.board.clone()),
            purpose: if existing.is_some() {
                Purpose::ChangeInLesson
            } else {
                Purpose::AddToLesson
            },
        }
    }
}
