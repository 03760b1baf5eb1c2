//! Each question in words.

use permuzzle_engine::{Move, text};
use permuzzle_messages::{Message, and_list, message, sentences};
use permuzzle_robot::largest_tried;

use crate::{Challenge, Question};

impl Challenge {
    /// What the student has to do, or `None` where the prompt says it all.
    pub fn asks(&self) -> Option<Message> {
        let puzzle = self.board.puzzle();
        Some(match &self.question {
            Question::Solve { within, .. } => return self.conditions(*within),
            Question::Possible => message!(ask_possible),
            Question::Predict { moves } => sentences([
                message!(ask_predict, moves = moves.trim()),
                text::reading_moves(&self.board),
            ]),
            Question::FewestMoves => message!(ask_fewest_moves),
            Question::Inversions => {
                message!(ask_inversions, has_blank = puzzle.grid().is_some())
            }
            Question::Order { moves } => {
                let is_tiles = puzzle.grid().is_some();
                let ask = message!(ask_order, moves = moves.trim(), is_tiles);
                sentences([ask, text::reading_moves(&self.board)])
            }
            Question::Reachable { .. } => {
                let ask = message!(ask_reachable, is_oval = self.board.puzzle().is_ring());
                sentences([ask].into_iter().chain(self.conditions(None)))
            }
            Question::BuildPosition { distance } => {
                message!(ask_build_position, moves = text::move_count(puzzle, *distance))
            }
            Question::BuildHardest => message!(ask_build_hardest),
            Question::BuildSequence { .. } => {
                message!(ask_build_sequence, pieces = and_list(self.named_pieces()?))
            }
            Question::Robot { burnt } => {
                message!(ask_robot, is_burnt = *burnt, size = largest_tried(*burnt))
            }
            Question::Choice { .. } | Question::Text | Question::Page { .. } => return None,
        })
    }

    fn conditions(&self, within: Option<usize>) -> Option<Message> {
        let mut parts = Vec::new();
        if let Some(limit) = within {
            parts.push(message!(ask_within, moves = text::move_count(self.board.puzzle(), limit)));
        }
        let allowed = self.allowed_moves();
        if !allowed.is_empty() {
            parts.push(message!(ask_only, moves = and_list(allowed.iter().map(Move::to_string))));
            parts.push(text::reading_moves(&self.board));
        }
        (!parts.is_empty()).then(|| sentences(parts))
    }
}
