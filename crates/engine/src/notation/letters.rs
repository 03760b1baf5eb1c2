//! Moves written as the toy's own letters, whose meaning depends on the moves before them.

use alloc::{string::ToString, vec::Vec};

use permuzzle_messages::english;

use super::{Switches, whole_number};
use crate::{
    Board, Error, Move, Puzzle, limits,
    rules::{Direction, Track, hole},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Move(Move),
    /// `U`, `D`, `L` or `R` for tiles; `L` or `R` for beads.
    Slide(Direction),
    /// `F` or `T`: flip the beads that are on the turntable.
    Flip,
}

impl Token {
    /// A flip or a numbered tile's slide undoes itself.
    pub fn inverse(self) -> Self {
        if let Self::Slide(direction) = self { Self::Slide(direction.opposite()) } else { self }
    }
}

/// The letters of a word such as `R2DL`, each with its count.
pub(super) fn spelled(puzzle: Puzzle, word: &str) -> Option<Vec<(Token, u32)>> {
    let (mut letters, mut rest) = (Vec::new(), word.chars());
    while let Some(letter) = rest.next() {
        let after = rest.as_str().trim_start_matches(|c: char| c.is_ascii_digit());
        let number = whole_number(&rest.as_str()[..rest.as_str().len() - after.len()]);
        rest = after.chars();
        let is_tiles = matches!(puzzle, Puzzle::Tiles(_));
        let token = match letter.to_ascii_uppercase() {
            _ if !is_tiles && !matches!(puzzle, Puzzle::Beads(_)) => return None,
            'L' | '←' => Token::Slide(Direction::Left),
            'R' | '→' => Token::Slide(Direction::Right),
            'U' | '↑' if is_tiles => Token::Slide(Direction::Up),
            'D' | '↓' if is_tiles => Token::Slide(Direction::Down),
            'F' | 'T' if !is_tiles => Token::Flip,
            _ => return None,
        };
        letters.push(match number {
            Some(index) if letter.eq_ignore_ascii_case(&'f') => {
                (Token::Move(Move::Turn((index <= limits::LABEL).then_some(index)? as usize)), 1)
            }
            Some(0) => return None,
            count => (token, count.unwrap_or(1)),
        });
    }
    (!letters.is_empty()).then_some(letters)
}

/// Tile letters need the board that they start from.
pub(super) fn resolve(
    puzzle: Puzzle,
    start: Option<(&Board, Switches)>,
    tokens: &[Token],
) -> Result<Vec<Move>, Error> {
    let plain = |token: &Token| if let Token::Move(mv) = *token { Some(mv) } else { None };
    let moves = match (tokens.iter().map(plain).collect(), puzzle, start) {
        (Some(moves), ..) => moves,
        (None, Puzzle::Beads(track), _) => flips(track, tokens)?,
        (None, _, Some((board, Switches { letters_move_blank, .. }))) => {
            slides(board, tokens, letters_move_blank).map_err(|error| {
                match slides(board, tokens, !letters_move_blank) {
                    Ok(_) => Error::OtherLetters(
                        error.into(),
                        if letters_move_blank { "tile" } else { "blank" },
                    ),
                    Err(_) => error,
                }
            })?
        }
        (None, ..) => return Err(Error::LettersInName),
    };
    if moves.len() > limits::MOVES { Err(Error::TooManyMoves) } else { Ok(moves) }
}

/// The turntable starts at index 0. Sliding the beads left brings the next index on to it.
fn flips(track: Track, tokens: &[Token]) -> Result<Vec<Move>, Error> {
    let (mut moves, mut index, count) = (Vec::new(), 0, track.flips());
    for &token in tokens {
        match token {
            Token::Slide(direction) => {
                let (step, end) =
                    if direction == Direction::Left { (1, count - 1) } else { (count - 1, 0) };
                if index == end && !track.is_oval() {
                    return Err(Error::SlidPastEnd(moves.len() + 1));
                }
                index = (index + step) % count;
            }
            Token::Flip => moves.push(Move::Turn(index)),
            Token::Move(mv) => {
                moves.push(mv);
                if let Move::Turn(at) = mv {
                    index = at;
                }
            }
        }
    }
    Ok(moves)
}

fn slides(start: &Board, tokens: &[Token], moves_blank: bool) -> Result<Vec<Move>, Error> {
    let Puzzle::Tiles(grid) = start.puzzle() else { return Err(Error::LettersInName) };
    let mut board = start.clone();
    let slide = |(number, &token): (usize, &Token)| {
        let mv = match token {
            Token::Slide(way) => {
                let from = grid.neighbour(
                    hole(board.pieces()),
                    if moves_blank { way } else { way.opposite() },
                );
                let (mover, way) = (
                    if moves_blank {
                        english!(error_mover_blank)
                    } else {
                        english!(error_mover_tile)
                    },
                    [
                        english!(error_way_up),
                        english!(error_way_down),
                        english!(error_way_left),
                        english!(error_way_right),
                    ][way as usize],
                );
                Move::Tile(board.pieces()[from.ok_or(Error::NoSlide { number, mover, way })?])
            }
            Token::Move(mv) => mv,
            Token::Flip => return Err(Error::LettersInName),
        };
        board.play(mv).map(|_| mv).map_err(|why| Error::IllegalMove {
            number,
            text: mv.to_string(),
            why,
        })
    };
    (1..).zip(tokens).map(slide).collect()
}
