use std::rc::Rc;

use permuzzle_player::part::{Absence, use_part};
use yew::prelude::*;

use crate::{components::Awaited, hooks::use_navigator, route::READ_ANY_LINK};

#[derive(PartialEq, Properties)]
pub struct UnreadPageProps {
    /// The address, without its `#`.
    pub fragment: Rc<str>,
}

/// Waits for the code that can read an address, and then opens that.
#[component]
pub fn UnreadPage(UnreadPageProps { fragment }: &UnreadPageProps) -> Html {
    let navigator = use_navigator();
    let absence = use_part(&READ_ANY_LINK).err();
    use_effect_with((absence.is_none(), fragment.clone()), move |(is_loaded, fragment)| {
        if *is_loaded {
            navigator.read_again(fragment);
        }
    });
    html! { <Awaited absence={absence.unwrap_or(Absence::Loading)} /> }
}
