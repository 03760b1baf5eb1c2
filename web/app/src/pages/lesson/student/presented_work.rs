use std::rc::Rc;

use permuzzle_engine::History;
use permuzzle_lessons::Attempt;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{seat::Seat, use_challenge::saved_game};
use crate::{
    hooks::use_navigator,
    present::{Presentation, Revealable, Slide},
    stores::{OpenLesson, RouteChange},
};

#[derive(PartialEq, Properties)]
pub struct PresentedWorkProps {
    pub open: OpenLesson,
    pub seat: Seat,
}

/// Presenting from the student's view. Moves and help are saved as they are there.
#[component]
pub fn PresentedWork(PresentedWorkProps { open, seat }: &PresentedWorkProps) -> Html {
    let language = use_language();
    let change_route = use_navigator().changer();
    let index = open.route.index;
    let slide = use_memo((seat.work.clone(), index, language), |(work, ..)| {
        let slide = Slide::new(
            work.challenge(index).clone(),
            index,
            open.lesson.challenges.len(),
            language,
        );
        match slide.challenge.question.is_solve() {
            true => Slide { game: saved_game(work, index), ..slide },
            false => slide,
        }
    });
    let work = seat.work.clone();
    let on_help =
        move |help| work.record(index, Attempt { help, ..work.saved(index).latest.clone() });
    let work = seat.work.clone();
    let on_play = move |game: Rc<History>| {
        let moves = game.moves()[..game.at()].to_vec();
        if work.challenge(index).question.is_solve() && moves != work.saved(index).latest.moves {
            work.record(index, Attempt { moves, ..Attempt::default() });
        }
    };
    html! {
        <Presentation
            slide={(*slide).clone()}
            inputs={&open.route.inputs}
            revealable={Revealable::for_lesson(open)}
            on_slide={change_route.reform(RouteChange::Challenge)}
            {on_play}
            {on_help}
            on_close={change_route.reform(|()| RouteChange::Presenting(false))}
        />
    }
}
