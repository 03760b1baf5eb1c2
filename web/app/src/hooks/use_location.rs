//! Keeps the [`Location`] and the browser's address in step.

use gloo::utils::{document, window};
use permuzzle_player::platform::random_seed;
use yew::prelude::*;

use super::use_window_event::{Priority, use_window_event};
use crate::{
    platform::address_bar::{self, AddressBar},
    route::{Notice, Route, is_long_game},
    stores::{Location, LocationAction, RouteChange},
};

/// How a page changes where the user is. Plain links need none of this.
#[derive(Clone)]
pub struct Navigator {
    /// See [`Location::visit`].
    pub visit: u32,
    location: UseReducerHandle<Location>,
    address_bar: AddressBar,
}

/// It is the same navigator for a whole visit, so a change of route does not render its users.
impl PartialEq for Navigator {
    fn eq(&self, other: &Self) -> bool {
        self.visit == other.visit
    }
}

impl Navigator {
    /// The route as it is now, which in an event handler may be newer than the page's props.
    pub fn latest_route(&self) -> Route {
        self.location.route.clone()
    }

    /// Opens another page, as if by a link.
    pub fn go_to(&self, route: &Route) {
        address_bar::go_to(&route.to_string());
    }

    /// Changes this page's route, and leaves nothing in the browser's history.
    pub fn change(&self, change: RouteChange) {
        self.location.dispatch(LocationAction::Change { visit: self.visit, change });
    }

    /// [`Navigator::change`] as a callback.
    pub fn changer(&self) -> Callback<RouteChange> {
        let navigator = self.clone();
        Callback::from(move |change| navigator.change(change))
    }

    /// Lets Back return to the page as it is now.
    pub fn keep_in_history(&self) {
        self.address_bar.push();
    }

    pub fn set_notice(&self, notice: Option<Notice>) {
        self.location.dispatch(LocationAction::SetNotice(notice));
    }
}

#[hook]
pub fn use_navigator() -> Navigator {
    use_context().expect("every page is inside the Router")
}

/// Only the `Router` calls this.
#[hook]
pub fn use_location() -> (Location, Navigator) {
    let address_bar = (*use_memo((), |()| AddressBar::default())).clone();
    let location =
        use_reducer(|| Location::new(Route::parse(&address_bar.read(), random_seed()), 0));
    let navigator = Navigator { visit: location.visit, location: location.clone(), address_bar };

    let on_new_address = {
        let navigator = navigator.clone();
        move |_| {
            let parsed = Route::parse(&navigator.address_bar.read(), random_seed());
            navigator.location.dispatch(LocationAction::Arrive(parsed));
        }
    };
    use_window_event("hashchange", Priority::Last, on_new_address.into());
    use_effect_with(location.visit, |_| window().scroll_to_with_x_and_y(0.0, 0.0));
    use_effect_with(location.route.title(), |title| document().set_title(title));

    let address_bar = navigator.address_bar.clone();
    let latest = location.clone();
    let to_write = (!location.keeps_bad_address).then(|| location.route.clone());
    use_effect_with((location.visit, to_write), move |(visit, route)| {
        if let Some(route) = route.clone().filter(|_| latest.visit == *visit) {
            write(&address_bar, route);
        }
    });
    ((*location).clone(), navigator)
}

/// The other pages have nothing to keep in their addresses, which are left as they were typed.
fn write(address_bar: &AddressBar, route: Route) {
    let is_long = match &route {
        Route::Puzzle(route) => is_long_game(&route.history),
        Route::Lesson(_) => false,
        Route::Home | Route::Challenges | Route::Teach => return,
    };
    address_bar.write(Box::new(move || route.to_string()), is_long);
}
