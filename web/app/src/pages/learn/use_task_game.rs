use std::{cell::Cell, rc::Rc};

use permuzzle_courses::{Help, Task};
use permuzzle_engine::History;
use permuzzle_player::{GameRecord, Input, Session, platform::random_seed};
use yew::prelude::*;

use crate::{
    route::StepRoute,
    stores::{CourseProgress, use_records},
};

/// A session with the game that was left on a step, or else a new one. It is kept as it changes,
/// and it follows the moves made in any other tab, so that it never writes an older game over them.
#[hook]
pub(super) fn use_task_game(route: StepRoute, task: &'static Task) -> Session {
    let records = use_records();
    let session = use_memo(route, |&route| {
        let kept = records.get(&CourseProgress::game(route)).map(Rc::unwrap_or_clone);
        Session::new(kept.unwrap_or_else(|| new_game(route, task)))
    });
    use_effect_with((*session).clone(), move |session| {
        let record = move || CourseProgress::game(route);
        records.update(&record(), |kept| kept.or_else(|| Some(session.game().record())));
        let is_syncing = Rc::new(Cell::new(false));
        let keeping = session.subscribe({
            let (session, records, is_syncing) =
                (session.clone(), records.clone(), is_syncing.clone());
            move |change| {
                if change.is_new_version && !is_syncing.replace(true) {
                    let game = session.game().record();
                    records.set(&record(), game);
                    is_syncing.set(false);
                }
            }
        });
        let following = records.subscribe({
            let (session, records) = (session.clone(), records.clone());
            move || {
                if let Some(kept) = records.get(&record())
                    && kept.history != session.game().history
                    && !is_syncing.replace(true)
                {
                    session.send(Input::Begin(Rc::unwrap_or_clone(kept).into()));
                    is_syncing.set(false);
                }
            }
        });
        move || drop((keeping, following))
    });
    (*session).clone()
}

pub(super) fn new_game(route: StepRoute, task: &Task) -> GameRecord {
    let history = History::new(task.board(route.level, random_seed()));
    GameRecord { teaching_from: (task.help == Help::Guided).then_some(0), ..history.into() }
}
