//! Keeps the [`Location`] and the browser's address in step.

use gloo::utils::{document, window};
use permuzzle_player::{language::use_language, platform::random_seed};
use yew::prelude::*;

use super::use_window_event::{Priority, use_window_event};
use crate::{
    platform::address_bar::{self, AddressBar},
    route::{Notice, ParsedRoute, Route, is_long_game},
    stores::{GameMark, Location, LocationAction, RouteChange, Settings, use_package, use_records},
};

/// How a page changes where the user is. Plain links need none of this.
#[derive(Clone)]
pub struct Navigator {
    /// See [`Location::visit`].
    pub visit: u32,
    location: UseReducerHandle<Location>,
    address_bar: AddressBar,
}

/// A navigator is the same for a whole visit, so a change of route does not render its users.
impl PartialEq for Navigator {
    fn eq(&self, other: &Self) -> bool {
        self.visit == other.visit
    }
}

impl Navigator {
    /// The route as it is now, which in an event handler may be newer than the page's props.
    pub fn latest_route(&self) -> Route {
        self.latest().route
    }

    fn latest(&self) -> Location {
        // A handle keeps every state that is read through it, so this reads through a new one.
        (*self.location.clone()).clone()
    }

    /// Opens another page, as if by a link.
    pub fn go_to(&self, route: &Route) {
        address_bar::go_to(&route.to_string());
    }

    /// Changes this page's route, and leaves nothing in the browser's history.
    pub fn change(&self, change: RouteChange) {
        self.location.dispatch(LocationAction::Change { visit: self.visit, change });
        self.write_address();
    }

    /// Writes the route of a puzzle, a lesson, the robot or an invention. Other addresses are left as
    /// they were typed.
    fn write_address(&self) {
        let Location { route, visit, keeps_bad_address, .. } = self.latest();
        let is_long = match &route {
            _ if visit != self.visit || keeps_bad_address => return,
            Route::Puzzle(route) => is_long_game(&route.game.history),
            Route::Lesson(_) | Route::Robot(_) | Route::Invent(_) => false,
            _ => return,
        };
        self.address_bar.write(Box::new(move || route.to_string()), is_long);
    }

    /// [`Navigator::change`] as a callback.
    pub fn changer(&self) -> Callback<RouteChange> {
        let navigator = self.clone();
        Callback::from(move |change| navigator.change(change))
    }

    /// Which kept game the address was written from, if the browser has been here before.
    pub fn game_mark(&self) -> Option<GameMark> {
        self.address_bar.note().parse().ok()
    }

    /// Sets the mark that goes into the browser's history with the next address.
    pub fn set_game_mark(&self, mark: Option<GameMark>) {
        if self.latest().visit == self.visit {
            self.address_bar.set_note(mark.as_ref().map(GameMark::to_string).unwrap_or_default());
        }
    }

    /// Lets Back return to the page as it is now.
    pub fn keep_in_history(&self) {
        self.address_bar.push();
    }

    /// Shows Home with a notice, for an address that has turned out to be bad.
    pub fn refuse(&self, notice: Notice) {
        let parsed = ParsedRoute { route: Route::Home, notice: Some(notice) };
        self.location.dispatch(LocationAction::Arrive(parsed));
    }

    /// Goes to an address that could not be read before.
    pub fn read_again(&self, fragment: &str) {
        self.location.dispatch(LocationAction::Arrive(Route::parse(fragment, random_seed())));
    }

    pub fn set_notice(&self, notice: Option<Notice>) {
        self.location.dispatch(LocationAction::SetNotice(notice));
    }
}

#[hook]
pub fn use_navigator() -> Navigator {
    use_context().expect("every page is inside the Router")
}

/// The location and its navigator. Only the `Router` calls this.
#[hook]
pub fn use_location() -> (Location, Navigator) {
    let language = use_language();
    let records = use_records();
    let package = use_package();
    let address_bar = (*use_memo((), |()| AddressBar::new(records.clone()))).clone();
    let read = {
        let address_bar = address_bar.clone();
        move || {
            let address = Settings(&records).with_own_disk(address_bar.read());
            let parsed = Route::parse(&address, random_seed());
            match &package {
                Some(package) => package.confine(parsed),
                None => parsed,
            }
        }
    };
    let location = use_reducer(|| Location::new(read(), 0));
    let navigator = Navigator { visit: location.visit, location: location.clone(), address_bar };

    let on_new_address = location.dispatcher().to_callback();
    let on_new_address = on_new_address.reform(move |_| {
        // This comes before the new page renders, so that the page may scroll elsewhere.
        window().scroll_to_with_x_and_y(0.0, 0.0);
        LocationAction::Arrive(read())
    });
    use_window_event("hashchange", Priority::Last, on_new_address);
    let address_bar = navigator.address_bar.clone();
    let on_leave = Callback::from(move |_| address_bar.keep_unwritten());
    // A reload takes the address as it is at the first of these. An iPhone has only the second.
    use_window_event("beforeunload", Priority::Last, on_leave.clone());
    use_window_event("pagehide", Priority::Last, on_leave);
    use_effect_with(navigator.clone(), Navigator::write_address);
    use_title(location.route.title().map(|title| title.text(language)));
    ((*location).clone(), navigator)
}

/// Gives the browser's tab a title, unless that is `None`.
#[hook]
pub fn use_title(title: Option<String>) {
    use_effect_with(title, |title| title.iter().for_each(|title| document().set_title(title)));
}
