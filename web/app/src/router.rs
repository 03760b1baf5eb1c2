use permuzzle_player::{hooks::LetterKeys, keyboard::key_name};
use yew::prelude::*;

use crate::{
    components::{AppDialogs, NoticeBanner},
    dialogs::{KeysDialog, LanguageDialog},
    hooks::{Navigator, Priority, use_keyed_state, use_location, use_shortcuts},
    pages::page_of,
    route::{Notice, Route},
    stores::{RouteChange, Settings, use_stored},
};

/// Shows the page that the address names, and handles the keys that work on every page.
#[component]
pub fn Router() -> Html {
    let (location, navigator) = use_location();
    let is_showing_keys = use_keyed_state::<_, bool>(location.visit);
    let show_keys = is_showing_keys.setter();
    let on_key = {
        let navigator = navigator.clone();
        let show_keys = show_keys.clone();
        move |event: KeyboardEvent| match &*key_name(&event) {
            "p" => navigator.change(RouteChange::Presenting(true)),
            "?" => show_keys.emit(true),
            _ => {}
        }
    };
    use_shortcuts(Priority::Last, on_key.into());

    let is_picking_language = use_state(|| false);
    let set_picking = is_picking_language.setter().to_callback();
    let dialogs = use_memo(location.visit, |_| AppDialogs {
        open_languages: set_picking.reform(|()| true),
        open_keys: show_keys.reform(|()| true),
    });
    let letter_keys = LetterKeys(use_stored(|records| Settings(records).has_letter_shortcuts()));

    // A puzzle's page has the banner under its own header.
    let has_banner = !matches!(location.route, Route::Puzzle(_));
    let page = page_of(location.route);
    html! {
        <ContextProvider<Navigator> context={navigator}>
            <ContextProvider<Option<Notice>> context={location.notice}>
                if has_banner {
                    <NoticeBanner />
                }
                <ContextProvider<LetterKeys> context={letter_keys}>
                    <ContextProvider<AppDialogs> context={(*dialogs).clone()}>
                        { page }
                    </ContextProvider<AppDialogs>>
                </ContextProvider<LetterKeys>>
                if is_showing_keys.get() {
                    <KeysDialog on_close={show_keys.reform(|()| false)} />
                }
                if *is_picking_language {
                    <LanguageDialog on_close={set_picking.reform(|()| false)} />
                }
            </ContextProvider<Option<Notice>>>
        </ContextProvider<Navigator>>
    }
}
