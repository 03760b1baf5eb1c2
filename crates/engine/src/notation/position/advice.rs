//! What else a text that is not a position may have been meant as. Advice is given only when it
//! has been tried, and works.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use permuzzle_messages::{Message, message};

use super::PieceList;
use crate::{
    Board, Error, Goal, Piece, Puzzle,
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
    let refused = Refused { puzzle, text, goal };
    let advisers = [Refused::blank_last, Refused::one_cycle, Refused::equal_tiles];
    let advice = match error {
        Error::Unclear(_) | Error::InGoal(_) | Error::TextTooLong => None,
        _ => advisers.iter().find_map(|adviser| adviser(refused)),
    };
    let Some(Advice { clause, rewrite }) = advice else { return error };
    Error::Unclear(Box::new(Unclear {
        message: message!(error_with_advice, error = error.message(), advice = clause),
        rewrites: Vec::from_iter(rewrite),
        plain_error: Some(error),
    }))
}

impl Refused<'_> {
    fn pieces(self, text: &str) -> Option<Vec<Piece>> {
        let list = PieceList::read(self.puzzle, text, self.goal, Switches::default());
        list.ok().map(|list| list.pieces)
    }

    fn offer(self, text: String, label: Message, clause: Message) -> Option<Advice> {
        Board::checked(self.puzzle, self.pieces(&text)?, self.goal.clone()).ok()?;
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
        Board::checked(self.puzzle, pieces.clone(), Goal::Ascending).err()?;
        Board::checked(self.puzzle, pieces.clone(), Goal::Listed(pieces)).ok()?;
        Some(Advice { clause: message!(advice_equal_tiles), rewrite: None })
    }
}
