use permuzzle_lessons::{Allow, Help, Need, Outcome};
use permuzzle_player::{Caption, Exercise, Game, Input, hooks::use_game};
use yew::prelude::*;

use super::{brief::Brief, question_props::QuestionProps, use_challenge::use_challenge};
use crate::{components::PlayBoard, hooks::use_findings};

#[derive(PartialEq, Properties)]
pub struct SolveViewProps {
    pub question: QuestionProps,
    /// Whether a dialog is over the board.
    pub is_paused: bool,
}

/// A challenge that is to be solved.
#[component]
pub fn SolveView(SolveViewProps { question, is_paused }: &SolveViewProps) -> Html {
    let QuestionProps { open, challenge, work, next_button, .. } = question;
    let state = use_challenge(question);
    let session = &state.session;
    let is_showing_a_solution = use_game(session, Game::is_showing_a_solution);
    let known = use_findings((challenge.clone(), work.clone()), |(challenge, work), findings| {
        let best = work.best.as_ref().and_then(|best| best.replay(challenge));
        (findings.solution(&challenge.shortest(Need::Length)), best.unwrap_or(Outcome::Untried))
    });
    let (solution, best) = (*known).clone();
    use_effect_with((session.clone(), *is_paused), |(session, is_paused)| {
        if *is_paused {
            session.send(Input::Pause);
        }
    });

    let praise = state.outcome.praise(challenge.board.puzzle(), solution.length());
    let praise = praise.filter(|_| !is_showing_a_solution).map(|praise| match state.outcome {
        Outcome::Solved(count) if work.latest.help >= Help::Played => {
            Caption::done_with_help(challenge.board.puzzle(), count)
        }
        _ => Caption::headed(praise.heading, praise.text),
    });
    // Hints and the solver would use moves that are not allowed.
    let exercise = match challenge.unenforced_moves().is_empty() {
        true => exercise_allowing(open.lesson.allow),
        false => Exercise::default(),
    };
    let exercise = Exercise { praise, ..exercise };
    html! {
        <>
            <Brief
                open={open.clone()}
                challenge={challenge.clone()}
                state={state.clone()}
                {best}
                {solution}
            />
            <div class="play-area">
                <PlayBoard {session} {exercise} is_lesson=true>{ next_button.clone() }</PlayBoard>
            </div>
        </>
    }
}

pub(super) fn exercise_allowing(Allow { hints, solver, minimum }: Allow) -> Exercise {
    Exercise {
        allows_hints: hints,
        allows_teaching: hints,
        allows_coach: hints && minimum,
        allows_solver: solver,
        praise: None,
    }
}
