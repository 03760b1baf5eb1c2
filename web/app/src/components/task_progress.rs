use permuzzle_messages::t;
use yew::prelude::*;

use super::button::Button;

#[derive(PartialEq, Properties)]
pub struct TaskProgressProps {
    pub label: AttrValue,
    /// From 0 to 1.
    pub share: f64,
    pub on_cancel: Callback<()>,
}

#[component]
pub fn TaskProgress(TaskProgressProps { label, share, on_cancel }: &TaskProgressProps) -> Html {
    html! {
        <div class="working">
            <progress aria-label={label} value={share.to_string()} />
            <Button onclick={on_cancel.reform(drop)}>{ t!(player_cancel) }</Button>
        </div>
    }
}
