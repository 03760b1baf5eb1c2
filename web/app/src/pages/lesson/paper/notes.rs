use permuzzle_messages::t;
use yew::prelude::*;

use super::sheet::Sheet;
use crate::pages::lesson::view_props::ViewProps;

#[component]
pub fn Notes(ViewProps { route }: &ViewProps) -> Html {
    html! {
        <Sheet title={route.lesson.heading()} subtitle={t!(paper_notes)}>
            if let Some(notes) = route.entry.and_then(|entry| entry.notes_html) {
                { Html::from_html_unchecked(notes.into()) }
            } else {
                <p>{ t!(paper_no_notes) }</p>
            }
        </Sheet>
    }
}
