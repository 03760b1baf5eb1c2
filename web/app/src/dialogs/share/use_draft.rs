use yew::prelude::*;

use super::draft::{FigureDraft, draft_name};
use crate::{platform::storage::THIS_TAB, route::PuzzleRoute, stores::use_storage};

/// The figure that is being made of a game, and its setter. Closing the dialog does not lose it.
#[hook]
pub fn use_draft(route: &PuzzleRoute) -> (FigureDraft, Callback<FigureDraft>) {
    let storage = use_storage();
    let key = format!("{THIS_TAB}figure/{}", draft_name(route.game.history.start()));
    let draft = use_state(|| match storage.get(&key) {
        Some(text) => FigureDraft::read(&text, route.topic),
        None => FigureDraft::of(route),
    });
    let set = draft.setter().to_callback().reform(move |draft: FigureDraft| {
        storage.set(&key, &draft.written());
        draft
    });
    ((*draft).clone(), set)
}
