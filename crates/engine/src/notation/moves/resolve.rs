//! From tokens to the moves that they stand for.

use alloc::vec::Vec;

use crate::{
    notation::{LetterContext, Notation, Token},
    rules::{Puzzle, dispatch},
    values::{Error, Move, invalid, limits},
};

pub(super) fn resolve(
    puzzle: &Puzzle,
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
