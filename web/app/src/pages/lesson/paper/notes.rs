use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    components::{Paper, Printable, rich_text},
    pages::lesson::view_props::ViewProps,
};

#[component]
pub fn Notes(ViewProps { open }: &ViewProps) -> Html {
    let language = use_language();
    html! {
        <Printable>
            <Paper title={open.lesson.heading(language)} subtitle={t!(language, paper_notes)}>
                if let Some(notes) = open.entry.and_then(|entry| entry.notes()) {
                    { rich_text(notes, language) }
                } else {
                    <p>{ t!(language, paper_no_notes) }</p>
                }
            </Paper>
        </Printable>
    }
}
