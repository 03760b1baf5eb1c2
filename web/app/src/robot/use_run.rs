//! A robot followed a block at a time, on a board that shows its flips.

use gloo::timers::callback::Timeout;
use permuzzle_engine::{Board, History};
use permuzzle_player::{Input, Session};
use permuzzle_robot::{Effect, Ending, Robot, RobotRun};
use permuzzle_scene::Marks;
use yew::prelude::*;

use crate::hooks::{KeyedState, use_keyed_state};

/// A flip has to be seen, and any other block only read.
const MILLIS_AFTER_A_FLIP: u32 = 1_000;
const MILLIS_AFTER_A_BLOCK: u32 = 550;

#[derive(Clone, PartialEq)]
pub(super) struct WatchedRun {
    pub session: Session,
    pub last_step: Option<DoneBlock>,
    pub ending: Option<Ending>,
    pub is_playing: bool,
    pub step: Callback<()>,
    pub set_playing: Callback<bool>,
    pub restart: Callback<()>,
}

#[derive(Clone, PartialEq)]
pub(super) struct DoneBlock {
    /// The index of the block.
    pub block: usize,
    pub effect: Effect,
    /// The run as it is after this step.
    run: RobotRun,
}

/// A robot's run to watch, which begins again whenever the robot or the stack changes.
#[hook]
pub(super) fn use_run(robot: &Robot, stack: &Board) -> WatchedRun {
    let restarts = use_state(|| 0_u32);
    let session = use_memo((robot.clone(), stack.clone(), *restarts), |(_, stack, _)| {
        Session::new(History::new(stack.clone()))
    });
    let session = (*session).clone();
    let last_step: KeyedState<Option<DoneBlock>> = use_keyed_state(session.clone());
    let wants_to_play: KeyedState<bool> = use_keyed_state(robot.clone());

    let start = RobotRun::new(stack.pieces(), stack.puzzle().is_burnt());
    let latest_run = {
        let last_step = last_step.clone();
        move || last_step.get().map_or_else(|| start.clone(), |step| step.run)
    };
    let ending = latest_run().ending(robot);
    let step = Callback::from({
        let robot = robot.clone();
        let session = session.clone();
        let last_step = last_step.clone();
        move |()| {
            let mut run = latest_run();
            if run.ending(&robot).is_some() {
                return;
            }
            let block = run.next_block();
            let effect = run.step(&robot);
            if let Effect::Flipped(mv) = effect {
                session.send(Input::Moves(vec![mv]));
            }
            session.send(Input::Mark(Marks::Places(Vec::from_iter(run.found_place()))));
            last_step.set(Some(DoneBlock { block, effect, run }));
        }
    });
    let is_playing = wants_to_play.get() && ending.is_none();
    use_effect_with((session.clone(), last_step.get(), is_playing), {
        let step = step.clone();
        move |(_, last_step, is_playing)| {
            let has_flipped =
                matches!(last_step, Some(DoneBlock { effect: Effect::Flipped(_), .. }));
            let millis = if has_flipped { MILLIS_AFTER_A_FLIP } else { MILLIS_AFTER_A_BLOCK };
            let timer = is_playing.then(|| Timeout::new(millis, move || step.emit(())));
            move || drop(timer)
        }
    });
    WatchedRun {
        session,
        last_step: last_step.get(),
        ending,
        is_playing,
        step,
        set_playing: wants_to_play.setter(),
        restart: Callback::from(move |()| restarts.set(*restarts + 1)),
    }
}
