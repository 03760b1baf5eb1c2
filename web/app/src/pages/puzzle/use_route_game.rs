use permuzzle_player::{Game, Session, hooks::use_game};
use yew::prelude::*;

use crate::{
    hooks::use_navigator,
    route::{PuzzleRoute, is_long_game},
    stores::{RouteChange, Settings, SettingsAction, use_store},
};

/// A session that begins with the game in the route, on each visit. From then on the session owns
/// the game, and the route follows it.
#[hook]
pub fn use_route_game(route: &PuzzleRoute) -> Session {
    let navigator = use_navigator();
    let settings = use_store::<Settings>();
    let session = use_memo(navigator.visit, |_| {
        Session::with_preferences((*route.history).clone(), settings.preferences)
    });

    use_effect_with(session.clone(), move |session| {
        let played = (**session).clone();
        let subscription = session.subscribe(move |change| {
            let game = played.game();
            // Writing a long game after each move would make its replay stutter.
            if change.is_new_version && !(game.is_playing && is_long_game(&game.history)) {
                navigator.change(RouteChange::Game(game.history.clone()));
            }
        });
        move || drop(subscription)
    });
    let preferences = use_game(&session, Game::preferences);
    use_effect_with(preferences, move |&preferences| {
        settings.dispatch(SettingsAction::SetPreferences(preferences));
    });
    (*session).clone()
}
