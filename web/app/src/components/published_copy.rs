use permuzzle_messages::{message, t};
use permuzzle_player::{components::ErrorText, language::use_language};
use yew::prelude::*;

use super::TextField;
use crate::{
    platform::site_address::SiteAddress,
    stores::{Settings, use_records, use_stored},
};

/// Where links for other people lead: to this copy of the app, or, if it is only on this computer, to
/// any published copy that the user has named.
#[hook]
pub fn use_shared_address() -> SiteAddress {
    let published = use_stored(|records| Settings(records).published_address());
    let here = SiteAddress::of_this_page();
    published.and_then(|it| SiteAddress::published(&it)).filter(|_| here.is_local).unwrap_or(here)
}

/// Asks for the address of a published copy, if links to this one would open on no other computer.
#[component]
pub fn PublishedCopy() -> Html {
    let language = use_language();
    let records = use_records();
    let shared = use_shared_address();
    let typed = use_state(|| Settings(&records).published_address().unwrap_or_default());
    let is_refused = use_state(|| false);
    if !SiteAddress::of_this_page().is_local {
        return Html::default();
    }
    let onsubmit = {
        let (typed, set_refused) = (typed.clone(), is_refused.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            let address = SiteAddress::published(&typed).map(|address| address.page);
            let is_good = address.is_some() || typed.trim().is_empty();
            if is_good {
                Settings(&records).set_published_address(address);
            }
            set_refused.set(!is_good);
        }
    };
    let state = match shared.is_local {
        true => t!(language, published_none),
        false => t!(language, published_in_use, address = shared.page),
    };
    html! {
        <form class={classes!("published", "banner", (!shared.is_local).then_some("right"))} novalidate=true {onsubmit}>
            <p aria-live="polite">{ state }</p>
            <div class="row">
                <TextField
                    label={t!(language, published_address)}
                    value={(*typed).clone()}
                    on_input={typed.setter().to_callback()}
                    is_notation=true
                />
                <button type="submit">{ t!(language, published_use) }</button>
            </div>
            if *is_refused {
                <ErrorText error={message!(published_refused)} />
            }
        </form>
    }
}
