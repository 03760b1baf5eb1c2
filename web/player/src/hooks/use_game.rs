use std::rc::Rc;

use permuzzle_engine::History;
use yew::prelude::*;

use crate::{Game, Session, game::Changed};

/// Reads something from a game, and renders again whenever that changes. Components that read
/// only what they show are left alone while the picture moves.
#[hook]
pub fn use_game<T, F>(session: &Session, read: F) -> T
where
    T: Clone + PartialEq + 'static,
    F: Fn(&Game) -> T + 'static,
{
    let value = read(&session.game());
    let shown = value.clone();
    let watched = session.clone();
    use_rerender_when(vec![session.clone()], Box::new(move || read(&watched.game()) != shown));
    value
}

/// A copy of a game's history that is kept up to date.
#[hook]
pub fn use_history(session: &Session) -> Rc<History> {
    let version = use_game(session, Game::version);
    use_memo((session.clone(), version), |(session, _)| session.game().history.clone())
}

/// Renders again when more than the picture of one of the sessions has changed, if
/// `is_stale` then says to.
#[hook]
pub fn use_rerender_when(sessions: Vec<Session>, is_stale: Box<dyn Fn() -> bool>) {
    let rerender = use_force_update();
    let latest = use_mut_ref(|| None);
    latest.replace(Some(is_stale));
    use_effect_with(sessions, move |sessions| {
        let check = Callback::from(move |()| {
            if latest.borrow().as_ref().is_some_and(|is_stale| is_stale()) {
                rerender.force_update();
            }
        });
        // A game may have changed between the render and this effect.
        check.emit(());
        let subscribe = |session: &Session| {
            let check = check.clone();
            session.subscribe(move |change| {
                if change.changed == Changed::Anything {
                    check.emit(());
                }
            })
        };
        let subscriptions = Vec::from_iter(sessions.iter().map(subscribe));
        move || drop(subscriptions)
    });
}
