use std::rc::Rc;

use permuzzle_engine::History;
use permuzzle_lessons::Attempt;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::use_challenge::saved_game;
use crate::{
    present::{Presentation, Revealable, Slide},
    route::LessonRoute,
    stores::{Games, GamesAction, use_store},
};

#[derive(PartialEq, Properties)]
pub struct PresentedWorkProps {
    pub route: LessonRoute,
    pub on_slide: Callback<usize>,
    pub on_close: Callback<()>,
}

/// Presenting from the student's view. Moves and help are saved as they are there.
#[component]
pub fn PresentedWork(
    PresentedWorkProps { route, on_slide, on_close }: &PresentedWorkProps,
) -> Html {
    let language = use_language();
    let games = use_store::<Games>();
    let shown = (route.lesson.clone(), route.index, games.student(route), language);
    let slide = use_memo(shown, |_| {
        let slide = Slide::new(games.challenge(route), route.index, route.lesson.challenges.len());
        match slide.challenge.question.is_solve() {
            true => Slide { game: saved_game(&games, route), ..slide },
            false => slide,
        }
    });
    let on_help = games.dispatcher().to_callback().reform({
        let route = route.clone();
        move |help| GamesAction::RecordHelp(route.clone(), help)
    });
    let on_play = {
        let route = route.clone();
        move |game: Rc<History>| {
            let moves = game.moves()[..game.at()].to_vec();
            if route.challenge().question.is_solve() && moves != saved_game(&games, &route).moves()
            {
                let attempt = Attempt { moves, ..Attempt::default() };
                games.dispatch(GamesAction::Record(route.clone(), attempt));
            }
        }
    };
    html! {
        <Presentation
            slide={(*slide).clone()}
            inputs={&route.inputs}
            revealable={Revealable::for_route(route)}
            {on_slide}
            {on_play}
            {on_help}
            {on_close}
        />
    }
}
