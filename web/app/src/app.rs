use permuzzle_messages::Language;
use permuzzle_player::language::LanguageProvider;
use yew::prelude::*;

use crate::{router::Router, stores::StoreProvider};

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub language: &'static Language,
}

#[component]
pub fn App(AppProps { language }: &AppProps) -> Html {
    html! {
        <LanguageProvider context={*language}>
            <StoreProvider><Router /></StoreProvider>
        </LanguageProvider>
    }
}
