//! Joins the game on one board to the [kept games](super::kept_games).

use std::cell::Cell;

use permuzzle_player::{Change, Game, GameRecord};

use super::kept_games::{GameMark, KeptGames};
use crate::records::Records;

pub struct GameKeeper {
    records: Records,
    /// The kept game that the board is a copy of, if it is one yet.
    mark: Cell<Option<GameMark>>,
}

impl GameKeeper {
    /// A keeper, and the game to put on the board. That is the address's, unless the browser's
    /// history has a `mark` with the address, and the game has changed since.
    pub fn open(
        records: Records,
        linked: &GameRecord,
        mark: Option<GameMark>,
    ) -> (Self, GameRecord) {
        let games = KeptGames(&records);
        let kept = mark.and_then(|mark| games.get(mark.id));
        let game = kept.as_ref().and_then(|kept| kept.game());
        // Ids are used again after the browser's storage has been cleared.
        let game = game.filter(|game| game.history.start() == linked.history.start());
        let (mark, game) = match (mark, kept, game) {
            (Some(mark), Some(kept), Some(game)) if kept.mark.change > mark.change => {
                (Some(kept.mark), game)
            }
            (_, _, Some(_)) => (mark, linked.clone()),
            _ => (games.find(&linked.history), linked.clone()),
        };
        (Self { records, mark: mark.into() }, game)
    }

    /// Notes that the game is now on the board. Going back to a played game takes back a scramble
    /// that nobody has touched, as Undo would, and so is a change.
    pub fn arrive(&self, game: &GameRecord) {
        let games = KeptGames(&self.records);
        let is_played = self.mark().is_some() && !game.history.moves().is_empty();
        let newest = games.newest_of_variant(game.history.start().puzzle());
        if is_played && newest.is_some_and(|newest| !newest.has_moves()) {
            self.keep(game);
        }
        games.note_opened(game);
    }

    /// The mark to put with the game's address.
    pub fn mark(&self) -> Option<GameMark> {
        self.mark.get()
    }

    /// Keeps the game if it has changed, and then returns it. A replay would stutter if each of
    /// its moves were kept, so call [`leave`](Self::leave) when the page is left.
    pub fn follow(&self, game: &Game, change: &Change) -> Option<GameRecord> {
        let is_in_replay = game.is_replaying() && !change.played.is_empty();
        if !change.is_new_version || is_in_replay {
            return None;
        }
        let record = game.record();
        if change.is_another_game {
            self.mark.set(KeptGames(&self.records).find(&record.history));
        }
        self.keep(&record);
        Some(record)
    }

    /// Keeps the place in a replay.
    pub fn leave(&self, game: &Game) {
        if game.is_replaying() {
            self.keep(&game.record());
        }
    }

    fn keep(&self, game: &GameRecord) {
        self.mark.set(Some(KeptGames(&self.records).keep(game, self.mark.get())));
    }
}

#[cfg(test)]
mod tests;
