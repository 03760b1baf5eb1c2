//! What an input did to a game, for those who follow it.

use permuzzle_engine::Move;

use super::{
    input::{Changed, Input},
    state::{Game, PlayedMoves},
};

/// What an input did.
pub struct Change {
    pub(crate) changed: Changed,
    /// See [`Game::version`].
    pub is_new_version: bool,
    /// Whether another game has taken the place of the one that was on the board.
    pub is_another_game: bool,
    /// Whether it is a new one, and Back should lead to the one before.
    pub is_fresh_start: bool,
    /// Each run of moves that was made, redone or taken back.
    pub played: Vec<PlayedMoves>,
    /// If those moves have just reached the goal, all the moves from the start.
    pub solution: Option<Vec<Move>>,
    /// See [`Game::author_step`].
    pub author_step: Option<usize>,
}

impl Game {
    /// Handles an input, and says what came of it. In a browser, send it to the `Session`.
    pub fn apply(&mut self, input: Input) -> Change {
        let version = self.version();
        let games_opened = self.others.opened;
        let changed = self.handle(input);
        let played = std::mem::take(&mut self.played);
        let was_unsolved = played.first().is_some_and(|first| !first.before.is_solved());
        let solves = was_unsolved && self.history.current().is_solved();
        Change {
            changed,
            is_new_version: self.version() != version,
            is_another_game: self.others.opened != games_opened,
            is_fresh_start: self.take_fresh_start(),
            played,
            solution: solves.then(|| self.history.moves()[..self.history.at()].to_vec()),
            author_step: self.author_step(),
        }
    }
}
