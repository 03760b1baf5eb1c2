use permuzzle_engine::History;
use permuzzle_lessons::{Allow, Lesson};
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{use_keep_lesson::use_keep_lesson, use_location::use_navigator};
use crate::{route::Route, stores::Collection};

/// A callback that keeps some positions as a set, and opens it.
#[hook]
pub fn use_made_to_order() -> Callback<Vec<History>> {
    let language = use_language();
    let navigator = use_navigator();
    let keep = use_keep_lesson(Collection::Sets);
    Callback::from(move |games: Vec<History>| {
        let challenges = games.iter().map(|game| game.start().clone().into()).collect();
        let lesson = Lesson {
            title: t!(language, made_to_order),
            allow: Allow::ALL,
            challenges,
            ..Lesson::default()
        };
        navigator.go_to(&Route::Lesson(keep.emit(lesson).route()));
    })
}
