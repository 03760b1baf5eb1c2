use permuzzle_engine::{History, link};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{draft::FigureDraft, own_steps::OwnSteps};
use crate::{
    records::Plain,
    route::PuzzleRoute,
    stores::{use_records, use_stored},
};

/// The figure that is being made of a game, and its setter. Closing the dialog does not lose it.
/// `shared` is the part of the game that is shared, which has steps of its own.
#[hook]
pub fn use_draft(route: &PuzzleRoute, shared: &History) -> (FigureDraft, Callback<FigureDraft>) {
    let language = use_language();
    let records = use_records();
    let draft_record = record_for("figure", &route.game.history);
    let steps_record = record_for("steps", shared);
    let [written_draft, written_steps] = use_stored({
        let kept = [draft_record.clone(), steps_record.clone()];
        move |records| kept.each_ref().map(|record| records.get(record))
    });
    let own = written_steps
        .map(|text| OwnSteps::read(&text))
        .unwrap_or_default()
        .for_game(shared, language);
    let settings = match written_draft {
        Some(text) => FigureDraft::read(&text, route),
        None => FigureDraft::of(route),
    };
    let draft = FigureDraft { own: own.clone(), ..settings };
    let (route, shared) = (route.clone(), shared.clone());
    let set = Callback::from(move |draft: FigureDraft| {
        records.set(&draft_record, draft.written(&route));
        if draft.own != own {
            records.set(&steps_record, OwnSteps::new(&shared, draft.own.steps).written());
        }
    });
    (draft, set)
}

/// The tab's record of this kind for a game. Games with the same start share it.
fn record_for(kind: &str, game: &History) -> Plain<String> {
    Plain::for_this_tab(&format!("{kind}/{}", link::write(&History::new(game.start().clone()))))
}
