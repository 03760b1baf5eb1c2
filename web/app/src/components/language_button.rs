use permuzzle_messages::t;
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use yew::prelude::*;

/// The context that opens the dialogs of every page. A page that stands in for the app has none.
#[derive(Clone, Default, PartialEq)]
pub struct AppDialogs {
    pub open_languages: Callback<()>,
    pub open_keys: Callback<()>,
}

#[component]
pub fn LanguageButton() -> Html {
    let language = use_language();
    let AppDialogs { open_languages, .. } = use_context().unwrap_or_default();
    html! {
        <IconButton
            class="language quiet"
            icon={IconKind::Language}
            label={t!(language, language_title)}
            part="extras"
            onclick={open_languages.reform(drop)}
        />
    }
}
