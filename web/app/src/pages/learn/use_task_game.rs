use permuzzle_courses::{Help, Task};
use permuzzle_engine::History;
use permuzzle_player::{GameRecord, Session, platform::random_seed};
use yew::prelude::*;

use crate::{
    route::StepRoute,
    stores::{CourseProgress, use_store},
};

/// A session with the game that was left on a step, or else a new one. It is kept as it changes.
#[hook]
pub(super) fn use_task_game(route: StepRoute, task: &'static Task) -> Session {
    let progress = (*use_store::<CourseProgress>()).clone();
    let session = use_memo(route, |&route| {
        Session::new(progress.game(route).unwrap_or_else(|| new_game(route, task)))
    });
    use_effect_with((*session).clone(), move |session| {
        progress.keep_game(route, &session.game().record());
        let played = session.clone();
        let subscription = session.subscribe(move |change| {
            if change.is_new_version {
                progress.keep_game(route, &played.game().record());
            }
        });
        move || drop(subscription)
    });
    (*session).clone()
}

pub(super) fn new_game(route: StepRoute, task: &Task) -> GameRecord {
    let history = History::new(task.board(route.level, random_seed()));
    GameRecord { teaching_from: (task.help == Help::Guided).then_some(0), ..history.into() }
}
