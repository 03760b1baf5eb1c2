use std::rc::Rc;

use permuzzle_player::{Game, Preferences, Session, hooks::use_game};
use yew::prelude::*;

use crate::{
    hooks::{Priority, use_navigator, use_window_event},
    route::PuzzleRoute,
    stores::{GameKeeper, RouteChange, use_records, use_shared},
};

struct Opened {
    session: Session,
    keeper: GameKeeper,
    /// Whether the kept game was newer than the route's.
    is_route_behind: bool,
}

/// A session that begins with the newest copy of the route's game, on each visit. Each change is
/// kept, and then goes to the route.
#[hook]
pub fn use_route_game(route: &PuzzleRoute) -> Session {
    let navigator = use_navigator();
    let for_next_game = use_shared::<Preferences>();
    let records = use_records();
    let opened = use_memo(navigator.visit, |_| {
        let (keeper, game) = GameKeeper::open(records, &route.game, navigator.game_mark());
        let is_route_behind = game != *route.game;
        // The coach would give a challenge away.
        let is_coaching = for_next_game.is_coaching && !route.is_challenge;
        let preferences = Preferences { is_coaching, ..*for_next_game };
        Opened { session: Session::with_preferences(game, preferences), keeper, is_route_behind }
    });
    let session = opened.session.clone();

    let on_leave = Callback::from({
        let opened = Rc::clone(&opened);
        move |_| opened.keeper.leave(&opened.session.game())
    });
    use_window_event("beforeunload", Priority::First, on_leave.clone());
    use_window_event("pagehide", Priority::First, on_leave.clone());
    use_window_event("hashchange", Priority::First, on_leave);

    use_effect_with(session.clone(), move |session| {
        let game = session.game().record();
        opened.keeper.arrive(&game);
        navigator.set_game_mark(opened.keeper.mark());
        if opened.is_route_behind {
            navigator.change(RouteChange::Game(game.into()));
        }
        let subscription = session.subscribe(move |change| {
            let Some(game) = opened.keeper.follow(&opened.session.game(), change) else { return };
            if change.is_fresh_start {
                navigator.keep_in_history();
            }
            navigator.set_game_mark(opened.keeper.mark());
            navigator.change(RouteChange::Game(game.into()));
        });
        move || drop(subscription)
    });
    let preferences = use_game(&session, Game::preferences);
    use_effect_with(preferences, move |&preferences| for_next_game.set(preferences));
    session
}
