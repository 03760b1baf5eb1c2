use permuzzle_messages::Language;
use permuzzle_player::language::LanguageProvider;
use yew::prelude::*;

use crate::{hooks::use_double_click_guard, router::Router, stores::StoreProvider};

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub language: &'static Language,
}

#[component]
pub fn App(AppProps { language }: &AppProps) -> Html {
    use_double_click_guard();
    html! {
        <LanguageProvider context={*language}>
            <StoreProvider><Router /></StoreProvider>
        </LanguageProvider>
    }
}
