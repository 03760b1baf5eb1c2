use permuzzle_messages::Message;
use permuzzle_player::language::use_language;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FieldNoteProps {
    pub advice: AttrValue,
    pub error: Option<Message>,
}

/// The line under a field: how to fill it in, or else what is wrong with it.
#[component]
pub fn FieldNote(FieldNoteProps { advice, error }: &FieldNoteProps) -> Html {
    let language = use_language();
    html! {
        <p class={if error.is_some() { "trouble" } else { "small-print" }} aria-live="polite">
            { error.as_ref().map_or_else(|| advice.to_string(), |it| it.text(language)) }
        </p>
    }
}
