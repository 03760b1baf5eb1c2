use permuzzle_engine::text;
use permuzzle_lessons::{Challenge, Outcome, SolutionState};
use permuzzle_messages::t;
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use yew::prelude::*;

use super::use_challenge::ChallengeState;
use crate::{components::Button, stores::OpenLesson};

#[derive(PartialEq, Properties)]
pub struct BriefProps {
    pub open: OpenLesson,
    /// The challenge as this student has it.
    pub challenge: Challenge,
    pub state: ChallengeState,
    /// What the student's best attempt at this challenge came to.
    pub best: Outcome,
    pub solution: SolutionState,
}

/// The prompt, the minimum and the student's best.
#[component]
pub fn Brief(BriefProps { open, challenge, state, best, solution }: &BriefProps) -> Html {
    let language = use_language();
    let Challenge { board, prompt, explanation, .. } = challenge;
    let may_be_impossible =
        use_memo(open.lesson.clone(), |lesson| lesson.minimums_reveal_solvability())
            [open.route.index];
    let prompt = match prompt.trim() {
        "" if may_be_impossible => t!(language, student_prompt_or_impossible),
        "" => t!(language, student_prompt),
        prompt => prompt.into(),
    };
    let record = match *best {
        Outcome::Solved(count) => Some(t!(language, student_best, count)),
        Outcome::RightCall => Some(t!(language, student_right_call)),
        _ => None,
    };
    // One position with no hints is a dare, and its minimum would spoil the first try.
    let is_dare = open.lesson.challenges.len() == 1 && !open.lesson.allow.hints;
    let shows_minimum = open.lesson.allow.minimum && (best.is_done() || !is_dare);
    let is_called_rightly = state.outcome == Outcome::RightCall;
    html! {
        <div class="brief">
            <p dir="auto">{ prompt }</p>
            if let Some(conditions) = challenge.asks() {
                <p>{ conditions.text(language) }</p>
            }
            <p class="facts">
                if challenge.may_be_called_impossible() && !is_called_rightly {
                    <IconButton
                        icon={IconKind::Impossible}
                        label={t!(language, student_call_impossible)}
                        onclick={state.call_impossible.reform(drop)}
                    />
                }
                if shows_minimum && *best != Outcome::RightCall {
                    if may_be_impossible && !state.is_minimum_revealed && !best.is_done() {
                        if open.lesson.allow.hints {
                            <Button class="link" onclick={state.reveal_minimum.reform(drop)}>
                                { t!(language, student_show_minimum) }
                            </Button>
                        }
                    } else {
                        <span>{ solution.summary(board.puzzle()).text(language) }</span>
                    }
                }
                <span>{ record }</span>
            </p>
            if is_called_rightly {
                <p class="banner">{ text::verdict(board).text(language) }</p>
            }
            if state.outcome.is_done() && !explanation.trim().is_empty() {
                <p class="banner right" dir="auto">{ explanation }</p>
            }
        </div>
    }
}
