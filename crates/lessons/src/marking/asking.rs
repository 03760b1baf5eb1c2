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
            Question::Cycles { moves } if moves.trim().is_empty() => {
                sentences([message!(ask_cycles_of_position)].into_iter().chain(self.numbering()))
            }
            Question::Cycles { moves } => {
                let ask = message!(ask_cycles_of_moves, moves = moves.trim());
                let is_plain = puzzle.is_custom() && !moves.contains('\'');
                let reading = (!is_plain).then(|| text::reading_moves(&self.board));
                sentences([ask].into_iter().chain(self.numbering()).chain(reading))
            }
            Question::BuildMoves { count, invented: true } => {
                message!(ask_invent_moves, count = count.trim(), places = self.board.pieces().len())
            }
            Question::BuildMoves { count, invented: false } => sentences([
                message!(ask_choose_moves, count = count.trim()),
                text::reading_moves(&self.board),
            ]),
            Question::Robot { burnt } => {
                message!(ask_robot, is_burnt = *burnt, size = largest_tried(*burnt))
            }
            Question::Choice { .. }
            | Question::Text
            | Question::Page { .. }
            | Question::Wall { .. } => return None,
        })
    }

    /// The cycles of a custom puzzle's moves, if the question has anything to do with them.
    pub fn defined_moves(&self) -> Option<Message> {
        match &self.question {
            Question::Cycles { moves } if moves.trim().is_empty() => None,
            Question::Inversions | Question::BuildMoves { invented: true, .. } => None,
            _ => text::defined_moves(self.board.puzzle()).filter(|_| self.shows_board()),
        }
    }

    /// A sentence on how the places are counted, unless the board shows their numbers.
    fn numbering(&self) -> Option<Message> {
        let puzzle = self.board.puzzle();
        (!puzzle.is_custom()).then(|| match puzzle.is_ring() {
            true => message!(ask_places_of_oval, bead = self.board.pieces()[0]),
            false => message!(ask_places, is_stack = puzzle.has_bottom()),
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
