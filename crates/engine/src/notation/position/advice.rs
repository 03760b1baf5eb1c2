//! What else a text that is not a position may have been meant as. Advice is given only when it
//! has been tried, and works.

use alloc::{format, string::String, vec::Vec};

use permuzzle_messages::{Message, message};

use super::PieceList;
use crate::{
    Board, Error, Goal, Piece, Puzzle, cases,
    notation::{Rewrite, Switches, Unclear, write_list},
    rules::HOLE,
};

/// Something to say after an error, and perhaps a text to offer.
struct Advice {
    clause: Message,
    rewrite: Option<Rewrite>,
}

#[derive(Clone, Copy)]
struct Refused<'a> {
    puzzle: Puzzle,
    text: &'a str,
    goal: &'a Goal,
}

pub(crate) fn with_advice(error: Error, puzzle: Puzzle, text: &str, goal: &Goal) -> Error {
    // Each piece of advice reads the text again, and no near miss is so long.
    const LONGEST: usize = 10_000;
    let is_question =
        matches!(error, Error::Unclear(_) | Error::NumberedRows | Error::OneNumberOrTwo(_));
    if is_question || matches!(error, Error::InGoal(_) | Error::TextTooLong) {
        return error;
    }
    let refused = Refused { puzzle, text, goal };
    let advisers = [Refused::blank_last, Refused::one_cycle, Refused::equal_tiles];
    let advice = advisers.iter().filter(|_| text.len() <= LONGEST).find_map(|it| it(refused));
    let (message, rewrite) = match advice {
        Some(Advice { clause, rewrite }) => {
            (message!(error_with_advice, error = error.message(), advice = clause), rewrite)
        }
        None if cases::has_several(puzzle, text, goal) => (message!(error_several_cases), None),
        None => return error,
    };
    Unclear::error(message, Vec::from_iter(rewrite))
}

impl Refused<'_> {
    fn pieces(self, text: &str) -> Option<Vec<Piece>> {
        let list = PieceList::read(self.puzzle, text, self.goal, Switches::default());
        list.ok().map(|list| list.pieces)
    }

    fn offer(self, text: String, label: Message, clause: Message) -> Option<Advice> {
        Board::new(self.puzzle, self.pieces(&text)?, self.goal.clone()).ok()?;
        Some(Advice { clause, rewrite: Some(Rewrite { label, text }) })
    }

    fn blank_last(self) -> Option<Advice> {
        let offer = |list: &str| {
            let text = format!("{}, {HOLE}", list.trim_end());
            self.offer(text, message!(rewrite_blank_last), message!(advice_blank_last))
        };
        self.puzzle.has_hole().then_some(())?;
        offer(self.text).or_else(|| offer(&write_list(&self.pieces(self.text)?)))
    }

    fn one_cycle(self) -> Option<Advice> {
        let text = format!("cycles ({}", self.text.trim().strip_prefix('(')?);
        self.offer(text, message!(rewrite_cycles), message!(advice_cycles))
    }

    fn equal_tiles(self) -> Option<Advice> {
        let pieces = self.pieces(self.text)?;
        let needs_goal = self.puzzle.could_be_position(&pieces)
            && self.puzzle.check_pieces(&pieces, &Goal::Ascending).is_err();
        needs_goal.then(|| Advice { clause: message!(advice_equal_tiles), rewrite: None })
    }
}
