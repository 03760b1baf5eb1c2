use permuzzle_messages::t;
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use yew::prelude::*;

use crate::{
    hooks::use_navigator,
    route::{Route, Stop},
};

#[derive(PartialEq, Properties)]
pub(super) struct NextStepProps {
    pub stop: Stop,
}

#[component]
pub(super) fn NextStep(&NextStepProps { stop }: &NextStepProps) -> Html {
    let language = use_language();
    let navigator = use_navigator();
    html! {
        <IconButton
            class="primary"
            icon={IconKind::Next}
            label={t!(language, student_next)}
            ignores_double_click=true
            onclick={move |_| navigator.go_to(&Route::from(stop.next()))}
        />
    }
}
