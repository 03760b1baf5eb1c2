//! A win, and going back to where it lost ground.

use permuzzle_engine::{Move, text};
use permuzzle_messages::message;

use super::{caption::Caption, mode::Mode, state::Game};
use crate::Hints;

impl Game {
    /// Whether the player's own moves have just reached the goal.
    pub fn is_won(&self) -> bool {
        let at = self.history.at();
        let solver_helped = self.solutions.iter().any(|moves| moves.from < at);
        let is_by_hand = matches!(self.mode, Mode::Playing | Mode::Taught(_));
        self.is_solved() && at > 0 && !solver_helped && is_by_hand
    }

    /// Whether a move led to this position here and now, and not a link or a jump.
    pub fn has_just_moved(&self) -> bool {
        self.last_move.is_some()
    }

    pub fn is_celebrating(&self) -> bool {
        self.animator.celebration().is_some()
    }

    pub fn is_reviewing(&self) -> bool {
        matches!(self.mode, Mode::Reviewing { .. })
    }

    pub(super) fn review(&mut self, index: usize, to_go: usize) {
        if self.is_won() && index < self.history.at() {
            self.note_hints(Hints::Seen);
            self.enter(Mode::Playing);
            self.cut_to(index);
            self.enter(Mode::Reviewing { to_go });
            self.line_up(self.history.moves()[index]);
        }
    }

    pub(super) fn reviewed_move(&self) -> Option<Move> {
        self.history.ahead().first().copied().filter(|_| self.is_reviewing())
    }

    pub(super) fn review_caption(&self) -> Option<Caption> {
        let Mode::Reviewing { to_go } = self.mode else { return None };
        let board = self.history.current();
        let sentence = text::move_sentence(board, self.reviewed_move()?);
        Some(Caption::headed(
            message!(review_heading, number = self.history.at() + 1),
            message!(review_text, sentence, moves = text::move_count(board.puzzle(), to_go)),
        ))
    }
}
