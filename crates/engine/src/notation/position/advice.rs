//! What else a text that is not a position may have been meant as. Advice is given only when it
//! has been tried, and works.

use alloc::{format, vec::Vec};

use permuzzle_messages::{Message, message};

use super::PieceList;
use crate::{
    notation::{Notation, Switches},
    rules::{Board, Puzzle, dispatch},
    values::{Error, Goal, HOLE, Piece, Rewrite, Unclear, check_text, is_whole_set, write_list},
};

/// Each piece of advice reads the text again, and no near miss is so long.
const LONGEST: usize = 10_000;

/// Something to say after an error, and perhaps a text to offer.
struct Advice {
    clause: Message,
    rewrite: Option<Rewrite>,
}

#[derive(Clone, Copy)]
struct Refused<'a> {
    puzzle: &'a Puzzle,
    text: &'a str,
    goal: &'a Goal,
}

pub(crate) fn with_advice(error: Error, puzzle: &Puzzle, text: &str, goal: &Goal) -> Error {
    if let Some(message) = dispatch!(puzzle, kind => kind.foreign_text(text)) {
        return Unclear::error(message, []);
    }
    if matches!(error, Error::Unclear(_) | Error::InGoal(_)) || check_text(text).is_err() {
        return error;
    }
    let refused = Refused { puzzle, text, goal };
    let advisers = [
        Refused::lost_zero,
        Refused::blank_last,
        Refused::signed_digits,
        Refused::one_cycle,
        Refused::equal_tiles,
    ];
    let advice = advisers.iter().filter(|_| text.len() <= LONGEST).find_map(|it| it(refused));
    let (message, rewrite) = match advice {
        Some(Advice { clause, rewrite }) => {
            (message!(error_with_advice, error = error.message(), advice = clause), rewrite)
        }
        None if refused.has_several() => (message!(error_several_cases), None),
        None => return error,
    };
    Unclear::error(message, Vec::from_iter(rewrite))
}

impl Refused<'_> {
    fn pieces(self, text: &str) -> Option<Vec<Piece>> {
        let list = PieceList::read(self.puzzle, text, self.goal, Switches::default());
        list.ok().map(|list| list.pieces)
    }

    fn offer(self, rewrite: Rewrite, clause: Message) -> Option<Advice> {
        Board::new(self.puzzle.clone(), self.pieces(&rewrite.text)?, self.goal.clone()).ok()?;
        Some(Advice { clause, rewrite: Some(rewrite) })
    }

    /// A spreadsheet takes a board's digits for one number, and drops a 0 from its front.
    fn lost_zero(self) -> Option<Advice> {
        let text = format!("0{}", self.text.trim());
        (self.puzzle.places() == Some(text.len())).then_some(())?;
        self.offer(Rewrite::showing(text.clone()), message!(advice_lost_zero, text))
    }

    /// `3-1254`.
    fn signed_digits(self) -> Option<Advice> {
        self.text.trim().chars().all(|c| c.is_ascii_digit() || "+-".contains(c)).then_some(())?;
        let text = Vec::from_iter(self.text.trim().split_inclusive(char::is_numeric)).join(",");
        (self.puzzle.is_burnt() && is_whole_set(&self.pieces(&text)?)).then_some(())?;
        self.offer(Rewrite::showing(text.clone()), message!(advice_signed_digits, text))
    }

    /// Whether two or more positions are among the first lines, each on one or in its rows.
    fn has_several(self) -> bool {
        const LINES_TRIED: usize = 30;
        let lines = self.text.lines().take(LINES_TRIED).take_while(|line| line.len() <= LONGEST);
        let lines = Vec::from_iter(lines);
        let is_position = |lines: &&[&str]| {
            let pieces = self.pieces(&lines.join("\n")).filter(|pieces| pieces.len() > 1);
            pieces.is_some_and(|pieces| {
                Board::new(self.puzzle.clone(), pieces, self.goal.clone()).is_ok()
            })
        };
        let rows = self.puzzle.rows();
        [1, rows].into_iter().any(|count| {
            let starts =
                Vec::from_iter((0..).zip(lines.windows(count)).filter(|(_, it)| is_position(it)));
            matches!(starts[..], [(first, _), .., (last, _)] if last >= first + count)
        })
    }

    fn blank_last(self) -> Option<Advice> {
        let offer = |list: &str| {
            let text = format!("{}, {HOLE}", list.trim_end());
            self.offer(
                Rewrite { label: message!(rewrite_blank_last), text },
                message!(advice_blank_last),
            )
        };
        self.puzzle.has_hole().then_some(())?;
        offer(self.text).or_else(|| offer(&write_list(&self.pieces(self.text)?)))
    }

    fn one_cycle(self) -> Option<Advice> {
        let text = format!("cycles ({}", self.text.trim().strip_prefix('(')?);
        self.offer(Rewrite { label: message!(rewrite_cycles), text }, message!(advice_cycles))
    }

    fn equal_tiles(self) -> Option<Advice> {
        let pieces = self.pieces(self.text)?;
        let needs_goal = self.puzzle.could_be_position(&pieces)
            && self.puzzle.check_pieces(&pieces, &Goal::Ascending).is_err();
        needs_goal.then(|| Advice { clause: message!(advice_equal_tiles), rewrite: None })
    }
}
