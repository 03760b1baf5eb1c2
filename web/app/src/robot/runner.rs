use permuzzle_engine::{Board, Goal, Move};
use permuzzle_messages::{Message, message, sentences, t};
use permuzzle_player::{
    Controls,
    components::{IconButton, IconKind, Player},
    hooks::use_game,
    language::use_language,
    platform::random_seed,
};
use permuzzle_robot::{Block, Effect, Ending, Robot};
use yew::prelude::*;

use super::use_run::{DoneBlock, WatchedRun};
use crate::{components::Select, route::RobotRoute};

const FEWEST_PANCAKES: usize = 1;

#[derive(PartialEq, Properties)]
pub(super) struct RunnerProps {
    pub robot: Robot,
    pub stack: Board,
    pub run: WatchedRun,
    pub on_stack: Callback<Board>,
}

/// The stack that the robot is working on, what it has just done, and the buttons that step it.
#[component]
pub(super) fn Runner(RunnerProps { robot, stack, run, on_stack }: &RunnerProps) -> Html {
    let language = use_language();
    let flips = use_game(&run.session, |game| game.history.at());
    let step = run.last_step.as_ref().map(|step| what_happened(robot, step));
    let ending = run.ending.filter(|_| step.is_some()).map(|ending| how_it_ended(ending, flips));
    let said = match step {
        Some(step) => sentences([step].into_iter().chain(ending)),
        None => message!(robot_ready),
    };
    let puzzle = stack.puzzle().clone();
    let size = stack.pieces().len();
    let scramble = on_stack.reform(move |size| {
        let sorted = Board::solved(puzzle.clone(), Goal::Ascending, Some(size));
        sorted.expect("a stack can be of any of these sizes").scrambled(random_seed())
    });
    let stop = run.set_playing.reform(|()| false);
    let after_stopping = |then: &Callback<()>| {
        let stop = stop.clone();
        then.reform(move |_| stop.emit(()))
    };
    let is_playing = run.is_playing;
    let sizes = FEWEST_PANCAKES..=RobotRoute::MOST_PANCAKES;
    html! {
        <div class="runner">
            <Player session={&run.session} controls={Controls::None} />
            // A screen reader could not keep up with a robot that is playing.
            <p class="robot-says" aria-live={if is_playing { "off" } else { "polite" }}>
                { said.text(language) }
            </p>
            <div class="row">
                <IconButton
                    icon={IconKind::StepForward}
                    label={t!(language, robot_step)}
                    disabled={run.ending.is_some()}
                    onclick={after_stopping(&run.step)}
                />
                <IconButton
                    icon={if is_playing { IconKind::Pause } else { IconKind::Play }}
                    label={if is_playing {
                        t!(language, player_pause)
                    } else {
                        t!(language, player_play)
                    }}
                    disabled={run.ending.is_some()}
                    ignores_double_click=true
                    onclick={run.set_playing.reform(move |_| !is_playing)}
                />
                <IconButton
                    class="round"
                    icon={IconKind::Reset}
                    label={t!(language, player_reset)}
                    disabled={run.last_step.is_none()}
                    onclick={after_stopping(&run.restart)}
                />
                <IconButton
                    class="round"
                    icon={IconKind::Scramble}
                    label={t!(language, player_scramble)}
                    onclick={after_stopping(&scramble.reform(move |()| size))}
                />
                <Select
                    label={t!(language, robot_size)}
                    options={Vec::from_iter(sizes.map(|size| t!(language, robot_size_option, size)))}
                    chosen={size - FEWEST_PANCAKES}
                    on_choose={scramble.reform(|option| FEWEST_PANCAKES + option)}
                />
            </div>
        </div>
    }
}

fn what_happened(robot: &Robot, step: &DoneBlock) -> Message {
    let block = robot.blocks()[step.block];
    let result = match (step.effect, block) {
        (Effect::Found(Some(size)), _) => message!(robot_found, size),
        (Effect::Found(None), _) => message!(robot_found_none),
        (Effect::Flipped(Move::Flip(_, count)), _) => message!(robot_flipped, count),
        (Effect::Flipped(_) | Effect::NothingToFlip, _) => message!(robot_nothing_to_flip),
        (Effect::Entered(is_so), Block::If(_)) => message!(robot_condition, is_so),
        (Effect::Entered(goes_in), Block::RepeatUntilSorted) => message!(robot_until, goes_in),
        (Effect::WentRound, _) => message!(robot_went_round),
        (Effect::Entered(_) | Effect::Passed, _) => message!(robot_passed),
    };
    message!(robot_step_said, block = block.message(), result)
}

fn how_it_ended(ending: Ending, flips: usize) -> Message {
    match ending {
        Ending::Sorted => message!(robot_ended_sorted, flips),
        Ending::Unsorted => message!(robot_ended_unsorted),
        Ending::Loops => message!(robot_ended_looping),
        Ending::TooSlow => message!(robot_ended_too_slow),
    }
}
