use std::{cell::Cell, rc::Rc};

use permuzzle_player::{GameRecord, Input, Session};
use yew::prelude::*;

use crate::stores::{Slot, use_records};

/// A session with the game that was left in a slot, or else a new one. It is kept as it changes,
/// and it follows the moves made in any other tab, so that it never writes an older game over them.
#[hook]
pub fn use_kept_game<F>(slot: &Slot, new_game: F) -> Session
where
    F: FnOnce() -> GameRecord,
{
    let records = use_records();
    let session = use_memo(slot.clone(), |slot| {
        let kept = records.get(&slot.game()).map(Rc::unwrap_or_clone);
        Session::new(kept.unwrap_or_else(new_game))
    });
    let slot = slot.clone();
    use_effect_with((*session).clone(), move |session| {
        let record = move || slot.game();
        records.update(&record(), |kept| kept.or_else(|| Some(session.game().record())));
        let is_syncing = Rc::new(Cell::new(false));
        let keeping = session.subscribe({
            let (session, records, is_syncing) =
                (session.clone(), records.clone(), is_syncing.clone());
            let record = record.clone();
            move |change| {
                if change.is_new_version && !is_syncing.replace(true) {
                    let game = session.game().record();
                    records.set(&record(), game);
                    is_syncing.set(false);
                }
            }
        });
        let following = records.subscribe({
            let (session, records) = (session.clone(), records.clone());
            move || {
                if let Some(kept) = records.get(&record())
                    && kept.history != session.game().history
                    && !is_syncing.replace(true)
                {
                    session.send(Input::Begin(Rc::unwrap_or_clone(kept).into()));
                    is_syncing.set(false);
                }
            }
        });
        move || drop((keeping, following))
    });
    (*session).clone()
}
