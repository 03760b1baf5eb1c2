use permuzzle_messages::Message;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::components::rich_text;

#[derive(PartialEq, Properties)]
pub struct CalloutProps {
    pub message: Message,
    /// More paragraphs.
    #[prop_or_default]
    pub children: Html,
}

/// The result of something that the reader has done. A screen reader speaks it when it changes.
#[component]
pub fn Callout(CalloutProps { message, children }: &CalloutProps) -> Html {
    let language = use_language();
    html! {
        <div class="callout" aria-live="polite">
            <p>{ rich_text(message.clone(), language) }</p>
            { children.clone() }
        </div>
    }
}
