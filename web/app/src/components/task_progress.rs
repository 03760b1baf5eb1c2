use permuzzle_messages::t;
use permuzzle_player::{components::Button, language::use_language};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TaskProgressProps {
    pub label: AttrValue,
    /// The share that is done, from 0 to 1.
    pub share: f64,
    pub on_cancel: Callback<()>,
}

#[component]
pub fn TaskProgress(TaskProgressProps { label, share, on_cancel }: &TaskProgressProps) -> Html {
    let language = use_language();
    html! {
        <div class="working">
            <progress aria-label={label} value={share.to_string()} />
            <Button onclick={on_cancel.reform(drop)}>{ t!(language, player_cancel) }</Button>
        </div>
    }
}
