use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::platform::site;

/// A warning, if links to this copy of the app would open on no other computer.
#[component]
pub fn LocalCopyWarning() -> Html {
    let language = use_language();
    html! {
        if site::is_local() {
            <p class="small-print">{ t!(language, local_copy_warning) }</p>
        }
    }
}
