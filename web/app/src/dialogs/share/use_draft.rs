use yew::prelude::*;

use super::draft::{FigureDraft, draft_name};
use crate::{records::Plain, route::PuzzleRoute, stores::use_records};

/// The figure that is being made of a game, and its setter. Closing the dialog does not lose it.
#[hook]
pub fn use_draft(route: &PuzzleRoute) -> (FigureDraft, Callback<FigureDraft>) {
    let records = use_records();
    let name = draft_name(route.game.history.start());
    let record = Plain::<String>::for_this_tab(&format!("figure/{name}"));
    let draft = use_state(|| match records.get(&record) {
        Some(text) => FigureDraft::read(&text, route.topic),
        None => FigureDraft::of(route),
    });
    let set = draft.setter().to_callback().reform(move |draft: FigureDraft| {
        records.set(&record, draft.written());
        draft
    });
    ((*draft).clone(), set)
}
