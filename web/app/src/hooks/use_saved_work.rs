use std::rc::Rc;

use permuzzle_lessons::SavedWork;
use yew::prelude::*;

use crate::{
    route::LessonRoute,
    stores::{Games, GamesAction, use_store},
};

/// The student's work on each of a lesson's challenges.
#[hook]
pub fn use_saved_work(route: &LessonRoute) -> Rc<Vec<Rc<SavedWork>>> {
    let games = use_store::<Games>();
    let dispatcher = games.dispatcher();
    use_effect_with(route.clone(), move |route| {
        dispatcher.dispatch(GamesAction::SetAsideDamaged(route.clone()));
    });
    use_memo(((*games).clone(), route.clone()), |(games, route)| games.saved_work(route))
}
