use yew::prelude::*;

use crate::{router::Router, stores::StoreProvider};

#[component]
pub fn App() -> Html {
    html! { <StoreProvider><Router /></StoreProvider> }
}
