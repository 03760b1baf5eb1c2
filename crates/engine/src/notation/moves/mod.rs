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
//! `cursor` has the characters and powers, `items` the brackets, `words` the moves and letters,
//! `definitions` the names, and `oval` the slides.

mod cursor;
mod definitions;
mod items;
mod oval;
mod parsed;
mod words;

use alloc::vec::Vec;

use permuzzle_messages::message;

pub use self::parsed::ParsedMoves;
use self::{cursor::Cursor, definitions::Names, items::Reader};
use super::{Definition, Notes, Switches, Token, characters::plain};
use crate::{
    Board, Error, Move, Puzzle,
    error::{check_text, invalid},
    limits,
    puzzles::dispatch,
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
    read(puzzle, None, text, &mut Vec::new())?.sure().map(|parsed| parsed.moves)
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

fn read(
    puzzle: Puzzle,
    context: Option<LetterContext>,
    text: &str,
    definitions: &mut Vec<Definition>,
) -> Result<ParsedMoves, Error> {
    check_text(text)?;
    let chars: Vec<char> = text.chars().map(plain).collect();
    let known = definitions.len();
    let mut names = Names::of(puzzle, definitions);
    let mut notes = Notes::default();
    let mut reader = Reader::new(puzzle, Cursor::new(&chars), &mut notes);
    while reader.skip_to_item() {
        if let Some(definition) = names.read_definition(&mut reader.cursor)? {
            definitions.push(definition);
        } else {
            reader.read_item(&names, 0)?;
        }
    }
    // `moves = [2, 3]` is how a program prints a solution.
    if let ([Definition { name, source, .. }], []) = (&definitions[known..], &reader.tokens[..])
        && source.starts_with('[')
        && !text.trim_end().ends_with(';')
    {
        reader.notes.add(message!(reading_only_named, name));
    }
    let slide = reader.net_slide(0).filter(|_| reader.has_letters);
    let moves = resolve(puzzle, context, &reader.tokens)?;
    let doubt = reader.doubt;
    Ok(ParsedMoves {
        moves,
        slide,
        puzzle,
        switches: Switches::default(),
        notes: notes.clauses,
        doubt,
    })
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
    if moves.len() > limits::MOVES { Err(invalid!(error_too_many_moves)) } else { Ok(moves) }
}
