use permuzzle_courses::{Help, Standing, Task};
use permuzzle_engine::{History, text};
use permuzzle_messages::{Message, message, t};
use permuzzle_player::{
    Caption, Exercise, GameRecord, Hints, Input,
    components::{IconButton, IconKind},
    hooks::use_history,
    language::use_language,
    platform::random_seed,
};
use yew::prelude::*;

use super::next_step::NextStep;
use crate::{
    components::{Button, PlayBoard},
    pages::starred::use_kept_game,
    route::{StepRoute, Stop},
    stores::{Slot, use_stored},
};

#[derive(PartialEq, Properties)]
pub(super) struct TaskViewProps {
    pub route: StepRoute,
    pub task: &'static Task,
    pub slot: Slot,
    pub menu: Html,
}

/// A board with something to do on it.
#[component]
pub(super) fn TaskView(&TaskViewProps { route, task, ref slot, ref menu }: &TaskViewProps) -> Html {
    let language = use_language();
    let session = use_kept_game(slot, || new_game(route, task));
    let history = use_history(&session);
    let standing = task.standing(route.level, &history);
    // Whether "It cannot be done" was pressed, and if so whether any move had been tried by then.
    let claim = use_state(|| None::<bool>);
    let is_done = use_stored({
        let slot = slot.clone();
        move |_| slot.is_done()
    });
    let reason = task.impossible.filter(|_| is_done || *claim == Some(true));

    use_effect_with(standing == Standing::Done || reason.is_some(), {
        let (session, slot) = (session.clone(), slot.clone());
        move |&is_finished| {
            if is_finished {
                slot.finish();
                session.send(Input::Teach(false));
            }
        }
    });

    let moves = text::move_count(history.start().puzzle(), history.at());
    let praise = (standing == Standing::Done).then(|| match session.game().hints {
        Hints::Played => Caption::done_with_help(history.start().puzzle(), history.at()),
        _ => Caption::headed(message!(caption_well_done), message!(result_took, moves)),
    });
    let has_tried = !history.moves().is_empty();
    let remark = match (reason, *claim, standing) {
        (Some(reason), ..) => Some(reason.text(language)),
        (_, _, Standing::Done) => None,
        (_, Some(false), _) if !has_tried => Some(t!(language, learn_try_first)),
        (_, Some(true), _) => Some(t!(language, learn_it_can)),
        (_, _, Standing::OutOfMoves) => Some(t!(language, learn_out_of_moves)),
        _ => None,
    };
    let exercise = Exercise {
        allows_teaching: task.help != Help::Alone && praise.is_none(),
        praise,
        ..Exercise::default()
    };
    let another = session.sender().reform(move |_| Input::Begin(new_game(route, task).into()));
    let may_claim = task.may_claim && reason.is_none() && standing != Standing::Done;
    html! {
        <>
            <div class="brief">
                <p>
                    <b class="step-kind">{ kind(task).text(language) }</b>{ " " }
                    { task.say.text(language) }
                </p>
                <div aria-live="polite">
                    if let Some(remark) = remark {
                        <p class={classes!("banner", reason.map(|_| "right"))}>{ remark }</p>
                    }
                </div>
            </div>
            <div class={classes!("play-area", task.within.is_none().then_some("uncounted"))}>
                <PlayBoard session={&session} {exercise} menu={menu.clone()}>
                    if may_claim {
                        <Button class="claim" onclick={move |_| claim.set(Some(has_tried))}>
                            { t!(language, learn_claim) }
                        </Button>
                    }
                    if task.is_fresh() && standing == Standing::Done {
                        <IconButton
                            icon={IconKind::Scramble}
                            label={t!(language, learn_another)}
                            ignores_double_click=true
                            onclick={another}
                        />
                    }
                    if is_done {
                        <NextStep stop={Stop::Step(route)} />
                    }
                </PlayBoard>
            </div>
        </>
    }
}

fn kind(task: &Task) -> Message {
    match task.help {
        _ if !task.is_fresh() => message!(learn_kind_try),
        Help::Guided => message!(learn_kind_guided),
        Help::OnRequest => message!(learn_kind_on_request),
        Help::Alone => message!(learn_kind_alone),
    }
}

fn new_game(route: StepRoute, task: &Task) -> GameRecord {
    let history = History::new(task.board(route.level, random_seed()));
    GameRecord { teaching_from: (task.help == Help::Guided).then_some(0), ..history.into() }
}
