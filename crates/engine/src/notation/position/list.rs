//! Reading a list of pieces, with notes on whatever was not plain.

use alloc::vec::Vec;

use permuzzle_messages::{Message, message, semicolon_list};

use super::{cycles, lines, matrix, order, shape, source::Source};
use crate::{
    notation::{Notation, Notes, Switches, plain_text},
    rules::{Puzzle, dispatch},
    values::{Error, Goal, Piece, check_text, write_list},
};

/// A list of pieces, and how whatever was not plain in its text was taken.
pub struct PieceList {
    pub pieces: Vec<Piece>,
    pub notes: Vec<Message>,
    /// Whether the pieces were written as letters, with A for 1.
    pub has_letters: bool,
}

impl PieceList {
    /// Cycle notation says where pieces are by where they are in the `goal`.
    #[inline(never)]
    pub fn read(
        puzzle: &Puzzle,
        text: &str,
        goal: &Goal,
        switches: Switches,
    ) -> Result<Self, Error> {
        check_text(text)?;
        let mut notes = Notes::default();
        let plain = plain_text(text, &mut notes);
        let lines = lines::split(&matrix::without_latex(&plain).unwrap_or(plain), &mut notes)?;
        let mut source = Source { puzzle, lines, notes, has_letters: false, says_cycles: false };
        for form in dispatch!(puzzle, kind => kind.forms()) {
            form(&mut source)?;
        }
        lines::take_titles(&mut source)?;
        matrix::two_rows(&mut source);
        let from_cycles = cycles::read(&mut source, goal)?;
        let Source { lines, mut notes, has_letters, .. } = source;
        let is_list = from_cycles.is_none();
        let mut pieces =
            from_cycles.map_or_else(|| shape::pieces(puzzle, &lines, &mut notes), Ok)?;
        if order::names_other_order(puzzle, text, switches) {
            return Err(order::which_order(puzzle, text, &pieces, switches));
        }
        if is_list && switches.bottom_first && puzzle.has_bottom() {
            pieces.reverse();
            notes.add(message!(reading_bottom_first));
        }
        Ok(Self { pieces, notes: notes.clauses, has_letters })
    }

    /// The notes as a sentence, if there are any.
    pub fn explanation(&self) -> Option<Message> {
        const MOST_LISTED: usize = 36;
        if self.notes.is_empty() {
            return None;
        }
        let notes = semicolon_list(self.notes.iter().cloned());
        Some(match self.pieces.len() {
            count if count > MOST_LISTED => message!(reading_as_count, count, notes),
            _ => message!(reading_as_list, position = write_list(&self.pieces), notes),
        })
    }
}

/// Reads a list of pieces. [`Board`](crate::Board) checks that they are the right ones.
///
/// ```
/// use permuzzle_engine::notation::read_position;
///
/// let puzzle = "tiles-3x2".parse()?;
/// assert_eq!(read_position(&puzzle, "[[1, 2, 3], [4, _, 5]]")?, [1, 2, 3, 4, 0, 5]);
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub fn read_position(puzzle: &Puzzle, text: &str) -> Result<Vec<Piece>, Error> {
    PieceList::read(puzzle, text, &Goal::Ascending, Switches::default()).map(|list| list.pieces)
}
