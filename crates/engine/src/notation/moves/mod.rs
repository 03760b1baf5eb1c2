//! Reading a sequence of moves.
//!
//! ```text
//! text       = { definition | item }
//! definition = name "=" { item } ( ";" | end of line )
//! item       = atom [ "'" ] [ power ]
//! atom       = word | "(" { item } ")" | "[" { item } "]" | commutator | "conj(a, b)"
//! commutator = "[" { item } "," { item } "]" | "comm(a, b)"
//! power      = "^2" | "^-2" | "^(-2)" | "^{-2}" | "**2" | "⁻²"
//! ```
//!
//! `cursor` has the characters and powers, `items` the brackets, `words` the moves and letters, and
//! `definitions` the names.

mod cursor;
mod definitions;
mod items;
mod words;

use alloc::vec::Vec;

use permuzzle_messages::{Message, message, semicolon_list};

use self::{cursor::Cursor, definitions::Names, items::Reader};
use super::{Definition, Notes, Switches, Token, characters::plain};
use crate::{
    Board, Error, Move, Puzzle,
    error::check_text,
    limits,
    puzzles::dispatch,
    text,
    traits::{LetterContext, Notation},
};

/// Reads moves, expanding names and repeats such as `(f0 f1)^3`. Playing them shows whether they
/// are legal.
///
/// ```
/// use permuzzle_engine::notation::{read_moves, write_list};
///
/// let moves = read_moves("topspin".parse()?, "g = f0 f1; g^2 g(4)'")?;
/// assert_eq!(write_list(&moves), "f0,f1,f0,f1,f5,f4");
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub fn read_moves(puzzle: Puzzle, text: &str) -> Result<Vec<Move>, Error> {
    resolve(puzzle, None, &read_tokens(puzzle, text, &mut Vec::new(), &mut Notes::default())?)
}

/// As [`read_moves`], for a text that a person wrote to be played on `board`, with some names
/// already defined. Those that the text defines are added.
///
/// ```
/// use permuzzle_engine::{Board, Move, notation::{Switches, read_sequence}};
///
/// let board = Board::read("tiles-2x2".parse()?, "1 2 / 3 0", "")?;
/// let moves = read_sequence(&board, "DR", &mut Vec::new(), Switches::default())?;
/// assert_eq!(moves, [Move::Tile(2), Move::Tile(1)]);
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub fn read_sequence(
    board: &Board,
    text: &str,
    definitions: &mut Vec<Definition>,
    switches: Switches,
) -> Result<Vec<Move>, Error> {
    ParsedMoves::read(board, text, definitions, switches).map(|parsed| parsed.moves)
}

/// Moves that were read from text, and how they were understood.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedMoves {
    pub moves: Vec<Move>,
    puzzle: Puzzle,
    switches: Switches,
    /// A clause for each part of the text that another reader might take another way.
    notes: Vec<Message>,
}

impl ParsedMoves {
    /// Reads as [`read_sequence`] does.
    pub fn read(
        board: &Board,
        text: &str,
        definitions: &mut Vec<Definition>,
        switches: Switches,
    ) -> Result<Self, Error> {
        let puzzle = board.puzzle();
        let letters_move_blank = switches.letters_move_blank;
        let context = LetterContext { pieces: board.pieces(), letters_move_blank };
        let mut notes = Notes::default();
        let tokens = read_tokens(puzzle, text, definitions, &mut notes)?;
        let moves = resolve(puzzle, Some(context), &tokens)?;
        Ok(Self { moves, puzzle, switches, notes: notes.clauses })
    }

    /// A sentence that lists the moves, with any notes.
    pub fn explanation(&self) -> Message {
        const MOST_LISTED: usize = 24;
        let listed = self.moves.iter().take(MOST_LISTED);
        let mut words = Vec::from_iter(listed.map(|&mv| self.switches.write(mv)));
        words.extend((self.moves.len() > MOST_LISTED).then(|| "…".into()));
        let length = text::move_count(self.puzzle, self.moves.len());
        let moves = match words.is_empty() {
            true => length,
            false => message!(reading_move_list, length, moves = words.join(" ")),
        };
        match self.notes.is_empty() {
            true => message!(reading_moves, moves),
            false => {
                message!(
                    reading_moves_with_notes,
                    moves,
                    notes = semicolon_list(self.notes.clone())
                )
            }
        }
    }

    /// The explanation, if the text could have been taken another way.
    pub fn note(&self) -> Option<Message> {
        (!self.notes.is_empty()).then(|| self.explanation())
    }
}

fn read_tokens(
    puzzle: Puzzle,
    text: &str,
    definitions: &mut Vec<Definition>,
    notes: &mut Notes,
) -> Result<Vec<Token>, Error> {
    check_text(text)?;
    let chars: Vec<char> = text.chars().map(plain).collect();
    let mut names = Names::of(puzzle, definitions);
    let mut reader = Reader::new(puzzle, Cursor::new(&chars), notes);
    while reader.skip_to_item() {
        if let Some(definition) = names.read_definition(&mut reader.cursor)? {
            definitions.push(definition);
        } else {
            reader.read_item(&names, 0)?;
        }
    }
    Ok(reader.tokens)
}

/// The moves that tokens stand for.
fn resolve(
    puzzle: Puzzle,
    context: Option<LetterContext>,
    tokens: &[Token],
) -> Result<Vec<Move>, Error> {
    let plain = |token: &Token| if let Token::Move(mv) = *token { Some(mv) } else { None };
    let moves: Vec<Move> = match tokens.iter().map(plain).collect() {
        Some(moves) => moves,
        None => dispatch!(puzzle, kind => kind.resolve_letters(tokens, context))?,
    };
    if moves.len() > limits::MOVES { Err(Error::TooManyMoves) } else { Ok(moves) }
}
