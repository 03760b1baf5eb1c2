use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::language_button::LanguageButton;
use crate::{route::Route, stores::use_package};

#[derive(PartialEq, Properties)]
pub struct PageHeaderProps {
    pub title: AttrValue,
    /// Where the logo leads.
    #[prop_or(Route::Home)]
    pub parent: Route,
    /// What comes after the title.
    #[prop_or_default]
    pub navigation: Html,
    /// The buttons at the end.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn PageHeader(props: &PageHeaderProps) -> Html {
    let language = use_language();
    let parent_name = match &props.parent {
        Route::Teach => t!(language, header_to_teach),
        Route::Learn(fragment) if fragment.as_ref() == "learn" => t!(language, header_to_courses),
        Route::Learn(_) => t!(language, header_to_levels),
        _ => t!(language, header_to_home),
    };
    let length = match props.title.chars().count() {
        ..=28 => None,
        29..=48 => Some("long"),
        _ => Some("very-long"),
    };
    let has_other_pages = use_package().is_none();
    html! {
        <header>
            if has_other_pages {
                <a class="brand" href={props.parent.to_string()} aria-label={parent_name}>
                    <i class="logo" />
                    <span>{ t!(language, app_name) }</span>
                </a>
            }
            <h1 dir="auto" class={length}>
                { &props.title }
            </h1>
            { props.navigation.clone() }
            <div class="tools"><LanguageButton />{ props.children.clone() }</div>
        </header>
    }
}
