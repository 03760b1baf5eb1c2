use permuzzle_player::{Game, Session, hooks::use_game};
use yew::prelude::*;

use crate::{
    hooks::use_navigator,
    route::{PuzzleRoute, is_long_game},
    stores::{KeptGames, RouteChange, Settings, SettingsAction, use_storage, use_store},
};

/// A session that begins with the game in the route, on each visit. From then on the session owns
/// the game, and the route and the kept game follow it.
#[hook]
pub fn use_route_game(route: &PuzzleRoute) -> Session {
    let navigator = use_navigator();
    let settings = use_store::<Settings>();
    let kept = KeptGames(use_storage());
    let session = use_memo(navigator.visit, |_| {
        Session::with_preferences((*route.game).clone(), settings.preferences)
    });

    use_effect_with(session.clone(), move |session| {
        kept.keep_for_this_tab(&session.game().record());
        let played = (**session).clone();
        let subscription = session.subscribe(move |change| {
            let game = played.game();
            let is_in_replay = game.is_playing && !change.played.is_empty();
            // Writing a long game after each move would make its replay stutter.
            if !change.is_new_version || (is_in_replay && is_long_game(&game.history)) {
                return;
            }
            let record = game.record();
            if !is_in_replay {
                kept.keep(&record);
            }
            if change.is_fresh_start {
                navigator.keep_in_history();
            }
            navigator.change(RouteChange::Game(record.into()));
        });
        move || drop(subscription)
    });
    let preferences = use_game(&session, Game::preferences);
    use_effect_with(preferences, move |&preferences| {
        settings.dispatch(SettingsAction::SetPreferences(preferences));
    });
    (*session).clone()
}
