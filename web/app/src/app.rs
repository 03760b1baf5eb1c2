use js_sys::{Function, JsString};
use permuzzle_messages::Language;
use permuzzle_player::{crash, language::LanguageProvider};
use yew::{Renderer, prelude::*};

use crate::{
    hooks::use_double_click_guard,
    platform::{languages::set_language_picker, scanner::set_scanner_address, site},
    router::Router,
    stores::StoreProvider,
};

/// What the page's script gives the app.
pub struct Host {
    pub language: &'static Language,
    /// Takes a language's code, and resolves to whether that could be loaded.
    pub pick_language: Function,
    pub scanner_address: String,
    /// The text of the page, if that is the whole app.
    pub one_file_page: Option<JsString>,
}

/// Changes the language of the running app.
pub type SetLanguage = Box<dyn FnMut(&'static Language)>;

pub fn start(host: Host) -> SetLanguage {
    set_scanner_address(host.scanner_address);
    site::set_one_file_page(host.one_file_page);
    set_language_picker(host.pick_language);
    gloo::utils::body().set_text_content(None);
    let mut app = Renderer::<App>::with_props(props_for(host.language)).render();
    Box::new(move |language| app.update(props_for(language)))
}

/// The app's props for a language. From now on, the notice of a panic is in that language too.
fn props_for(language: &'static Language) -> AppProps {
    crash::on_panic(move || crash::cover_page(language));
    AppProps { language }
}

#[derive(PartialEq, Properties)]
struct AppProps {
    language: &'static Language,
}

#[component]
fn App(AppProps { language }: &AppProps) -> Html {
    use_double_click_guard();
    html! {
        <LanguageProvider context={*language}>
            <StoreProvider><Router /></StoreProvider>
        </LanguageProvider>
    }
}
