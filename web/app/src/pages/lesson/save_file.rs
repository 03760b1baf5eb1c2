use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::view_props::ViewProps;
use crate::{components::Button, platform::files, stores::use_records};

/// The button that saves the whole lesson, with its answers and its earlier versions.
#[component]
pub fn SaveFile(ViewProps { open }: &ViewProps) -> Html {
    let language = use_language();
    let records = use_records();
    let open = open.clone();
    let onclick = move |_| {
        let text = open.lesson.file(&open.versions(&records, language));
        files::save(&open.lesson.title, "json", "application/json", text.as_bytes());
    };
    html! {
        <Button ignores_double_click=true {onclick}>{ t!(language, builder_save_file) }</Button>
    }
}
