use permuzzle_lessons::Question;
use permuzzle_wall::{Inquiry, Subject};
use yew::prelude::*;

use super::{
    command::{Command, Navigation},
    slide_frame::{SlideFrame, SlideProps},
};
use crate::wall::{FetchedWall, use_step};

/// The class's wall. Forward passes it by, so that only Reveal can spoil it.
#[component]
pub(super) fn WallSlide(props: &SlideProps) -> Html {
    let challenge = &props.slide.challenge;
    let inquiry = match challenge.question {
        Question::Wall { possible: true } => Inquiry::CanItBeDone,
        _ => Inquiry::FewestMoves,
    };
    let subject = Subject::new(&challenge.board, inquiry);
    let step = use_step(&subject);
    let may_reveal = props.revealable.key;
    let run = {
        let (step, subject) = (step.clone(), subject.clone());
        move |command| {
            match (command, step.get().next(&subject), step.get().previous(&subject)) {
                (Command::Forward, ..) => return Navigation::Next,
                (Command::Back, _, None) => return Navigation::Previous,
                (Command::Back, _, Some(previous)) => step.set(previous),
                (Command::Reveal, Some(next), _) if may_reveal => step.set(next),
                _ => {}
            }
            Navigation::Stay
        }
    };
    html! {
        <SlideFrame shown={props.clone()} {run} class="walled">
            <FetchedWall {subject} step={step.get()} on_step={may_reveal.then(|| step.setter())} is_slide=true />
        </SlideFrame>
    }
}
