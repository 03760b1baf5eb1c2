use permuzzle_courses::Question;
use permuzzle_messages::t;
use permuzzle_player::{
    Controls, Session,
    components::{Player, SequenceCard},
    language::use_language,
};
use yew::prelude::*;

use super::next_step::NextStep;
use crate::{
    components::Button,
    route::{StepRoute, Stop},
    stores::Slot,
};

#[derive(PartialEq, Properties)]
pub(super) struct QuestionViewProps {
    pub route: StepRoute,
    pub question: &'static Question,
    pub slot: Slot,
}

/// A question, with a board on which to find the answer, and then the explanation.
#[component]
pub(super) fn QuestionView(
    &QuestionViewProps { route, question, ref slot }: &QuestionViewProps,
) -> Html {
    let language = use_language();
    let session = use_memo(route, |route| Session::new(route.level.demonstration()));
    let controls = use_memo(route, |_| match session.game().history.moves() {
        [] => Controls::Board,
        _ => Controls::Player,
    });
    let puzzle = session.game().history.start().puzzle().clone();
    let chosen = use_state(|| slot.is_done().then_some(question.right));
    let is_right = *chosen == Some(question.right);
    let choose = |index: usize| {
        let chosen = chosen.setter();
        let slot = slot.clone();
        move |_| {
            chosen.set(Some(index));
            if index == question.right {
                slot.finish();
            }
        }
    };
    let choices = question.choices.iter().enumerate();
    let choices = choices.filter(|&(index, _)| !is_right || index == question.right);
    html! {
        <div class="question">
            <section>
                <p class="ask">
                    <b class="step-kind">{ t!(language, learn_kind_why) }</b>{ " " }
                    { question.ask.text(language) }
                </p>
                <div class="choices">
                    for (index, choice) in choices {
                        <Button
                            key={index}
                            pressed={*chosen == Some(index)}
                            ignores_double_click=true
                            onclick={choose(index)}
                        >
                            { choice.text(language) }
                        </Button>
                    }
                </div>
                <div aria-live="polite">
                    if is_right {
                        <p class="banner right">
                            { t!(language, learn_right, because = question.because.message()) }
                        </p>
                    } else if chosen.is_some() {
                        <p class="banner">
                            { t!(language, learn_wrong, nudge = question.nudge.message()) }
                        </p>
                    }
                </div>
                if let Some(sequence) = question.sequence.filter(|_| is_right) {
                    <SequenceCard {sequence} puzzle={puzzle.clone()} />
                }
                if is_right {
                    <NextStep stop={Stop::Step(route)} />
                }
            </section>
            <div class="play-area"><Player session={&*session} controls={*controls} /></div>
        </div>
    }
}
