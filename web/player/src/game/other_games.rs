//! The games that Undo and Redo can go to.

use crate::GameRecord;

/// How many replaced games Undo can go back through.
const MOST_KEPT: usize = 50;

/// What put a game on the board.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Origin {
    #[default]
    Loaded,
    Scrambled,
    Arranged,
    /// The control with this name.
    Adjusted(&'static str),
}

/// The games on either side of the present one. The nearest is last in each list.
#[derive(Default)]
pub(super) struct OtherGames {
    pub earlier: Vec<GameRecord>,
    pub later: Vec<LaterGame>,
    pub origin: Origin,
    /// Counts the games that have taken another's place.
    pub opened: u32,
    /// Whether the session has yet to tell its listeners of a fresh start.
    pub has_begun_afresh: bool,
}

pub(super) struct LaterGame {
    pub record: GameRecord,
    /// How many moves of the game before it had been played when it began.
    pub began_at: usize,
}

impl OtherGames {
    /// Drops the games that were undone, once something else is done, as with moves.
    pub fn forget_later(&mut self) {
        self.later.clear();
    }

    pub fn keep(&mut self, record: GameRecord) {
        if self.earlier.len() == MOST_KEPT {
            let unplayed = self.earlier.iter().position(|kept| kept.history.moves().is_empty());
            self.earlier.remove(unplayed.unwrap_or(0));
        }
        self.earlier.push(record);
    }
}
