use permuzzle_player::{
    Change, Game, GameRecord, Preferences, Session, Subscription, hooks::use_game,
};
use yew::prelude::*;

use crate::{
    hooks::{Priority, use_navigator, use_window_event},
    records::Records,
    route::PuzzleRoute,
    stores::{KeptGames, RouteChange, use_records, use_shared},
};

/// A session that begins with the game in the route, on each visit. From then on the session owns
/// the game, and the route and the kept game follow it.
#[hook]
pub fn use_route_game(route: &PuzzleRoute) -> Session {
    let navigator = use_navigator();
    let for_next_game = use_shared::<Preferences>();
    let records = use_records();
    let session = use_memo(navigator.visit, |_| {
        Session::with_preferences((*route.game).clone(), *for_next_game)
    });

    let keep_replay = Callback::from({
        let session = session.clone();
        let navigator = navigator.clone();
        let records = records.clone();
        move |_| {
            let game = session.game();
            if game.is_playing {
                let record = game.record();
                KeptGames(&records).keep(&record);
                navigator.keep_for_return(RouteChange::Game(record.into()));
            }
        }
    });
    use_window_event("beforeunload", Priority::First, keep_replay.clone());
    use_window_event("pagehide", Priority::First, keep_replay.clone());
    use_window_event("hashchange", Priority::First, keep_replay);

    use_effect_with(session.clone(), move |session| {
        let subscription = follow_game(session, records, move |record, change| {
            if change.is_fresh_start {
                navigator.keep_in_history();
            }
            navigator.change(RouteChange::Game(record.into()));
        });
        move || drop(subscription)
    });
    let preferences = use_game(&session, Game::preferences);
    use_effect_with(preferences, move |&preferences| for_next_game.set(preferences));
    (*session).clone()
}

/// Keeps the game as it changes, and passes on each record that is to be its address. A replay
/// would stutter if each of its moves were, so the caller keeps its place if the page is left.
pub fn follow_game(
    session: &Session,
    records: Records,
    on_record: impl Fn(GameRecord, &Change) + 'static,
) -> Subscription {
    KeptGames(&records).keep_for_this_tab(&session.game().record());
    let played = session.clone();
    session.subscribe(move |change| {
        let game = played.game();
        let is_in_replay = game.is_playing && !change.played.is_empty();
        if change.is_new_version && !is_in_replay {
            let record = game.record();
            KeptGames(&records).keep(&record);
            on_record(record, change);
        }
    })
}
