use permuzzle_messages::Message;
use permuzzle_player::language::use_language;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ErrorTextProps {
    pub error: Message,
}

#[component]
pub fn ErrorText(ErrorTextProps { error }: &ErrorTextProps) -> Html {
    use_language();
    html! { <p class="trouble" role="alert">{ error.text() }</p> }
}
