//! A position as people write it: `lines` finds the list in a text, `items` reads its numbers, and
//! `shape` fits them to the puzzle.

mod items;
mod lines;
mod shape;

use alloc::{string::String, vec::Vec};

use super::{Switches, characters::plain_text};
use crate::{Error, Piece, Puzzle, limits};

/// A list of pieces, and how whatever was not plain in its text was taken.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub pieces: Vec<Piece>,
    /// Clauses, such as "the empty cell is the blank".
    pub notes: Vec<String>,
}

impl Reading {
    /// [`Board`](crate::Board) checks that the pieces are the right ones.
    #[inline(never)]
    pub fn of(puzzle: Puzzle, text: &str, switches: Switches) -> Result<Self, Error> {
        limits::check_text(text)?;
        let mut reading = Self::default();
        let text = plain_text(text, &mut reading.notes);
        let lines = lines::of_the_list(puzzle, &text, &mut reading.notes)?;
        reading.pieces = shape::pieces(puzzle, &lines, &mut reading.notes)?;
        if switches.bottom_first && matches!(puzzle, Puzzle::Stack(stack) if !stack.shelf) {
            reading.pieces.reverse();
            note(&mut reading.notes, "the list runs from the bottom up");
        }
        Ok(reading)
    }

    /// The notes as a sentence, if there are any.
    pub fn explanation(&self) -> Option<String> {
        const MOST_LISTED: usize = 36;
        let list = match self.pieces.len() {
            count if count > MOST_LISTED => alloc::format!("{count} pieces"),
            _ => super::write_list(&self.pieces),
        };
        (!self.notes.is_empty())
            .then(|| alloc::format!("Read as {list}: {}.", self.notes.join("; ")))
    }
}

pub fn read_position(puzzle: Puzzle, text: &str) -> Result<Vec<Piece>, Error> {
    Reading::of(puzzle, text, Switches::default()).map(|reading| reading.pieces)
}

/// Each thing is said once, and a flood of them is cut short.
pub(super) fn note(notes: &mut Vec<String>, clause: &str) {
    const MOST_NOTES: usize = 12;
    if notes.len() < MOST_NOTES && !notes.iter().any(|said| said == clause) {
        notes.push(clause.into());
    }
}
