use permuzzle_messages::Message;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ErrorTextProps {
    pub error: Message,
}

#[component]
pub fn ErrorText(ErrorTextProps { error }: &ErrorTextProps) -> Html {
    html! { <p class="trouble" role="alert">{ error.text() }</p> }
}
