use permuzzle_messages::{Language, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::select::Select;

#[derive(PartialEq, Properties)]
pub struct LinkLanguageProps {
    /// The link's language, or `None` if whoever opens it gets their own.
    pub chosen: Option<&'static Language>,
    pub on_choose: Callback<Option<&'static Language>>,
}

/// Chooses the language that a link fixes.
#[component]
pub fn LinkLanguage(LinkLanguageProps { chosen, on_choose }: &LinkLanguageProps) -> Html {
    let language = use_language();
    let choices = Vec::from_iter([None].into_iter().chain(Language::ALL.iter().map(Some)));
    let name = |choice: &Option<&Language>| match choice {
        Some(language) => language.name.into(),
        None => t!(language, language_of_reader),
    };
    let options = Vec::from_iter(choices.iter().map(name));
    let chosen = choices.iter().position(|choice| choice == chosen).unwrap_or(0);
    let on_choose = on_choose.reform(move |index: usize| choices[index]);
    html! {
        <label class="field">
            { t!(language, language_of_link) }<Select {options} {chosen} {on_choose} />
        </label>
    }
}
