use permuzzle_engine::text;
use permuzzle_messages::t;
use yew::prelude::*;

use super::{question::Question, sheet::Sheet, use_drawn::use_drawn};
use crate::{
    components::rich_text,
    hooks::{Need, SolutionState},
    pages::lesson::view_props::ViewProps,
};

const LINES_FOR_AN_ANSWER: usize = 4;

#[component]
pub fn Worksheet(ViewProps { route, solutions }: &ViewProps) -> Html {
    let lesson = &route.lesson;
    let mut rules = Vec::new();
    for challenge in &lesson.challenges {
        let rule = text::writing_moves(challenge.board.puzzle());
        if !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    let may_be_impossible = lesson.minimums_reveal_solvability();
    let note = |index: usize| match &solutions[index] {
        _ if may_be_impossible[index] => Some(t!(paper_impossible_because)),
        known @ SolutionState::Known { .. } if lesson.allow.minimum => {
            Some(known.summary(lesson.challenges[index].board.puzzle()).text())
        }
        _ => None,
    };
    let drawn = use_drawn(lesson);
    let need = if lesson.allow.minimum { Need::Length } else { Need::Nothing };
    let is_ready = |index: usize| index < drawn.len() && solutions[index].meets(need);
    let ready = Vec::from_iter((0..solutions.len()).map(is_ready));
    html! {
        <Sheet
            title={lesson.heading()}
            subtitle={t!(paper_name)}
            {ready}
        >
            for rule in rules {
                <p>{ rich_text(rule) }</p>
            }
            for (index, challenge) in drawn.into_iter().enumerate() {
                <Question {index} {challenge}>
                    <p class="note">{ note(index) }</p>
                    <div class="lines">
                        for _ in 0..LINES_FOR_AN_ANSWER {
                            <i />
                        }
                    </div>
                </Question>
            }
        </Sheet>
    }
}
