//! A game as the part of an address after `#`: `PUZZLE?position=…&goal=…&moves=…&at=…`.

use alloc::{format, string::String, string::ToString};

use percent_encoding::percent_decode_str;

use crate::{
    Board, Error, Goal, History, Puzzle,
    error::excerpt,
    limits,
    notation::{read_moves, read_position, whole_number, write_list, write_position},
};

/// As much of a link as could be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub history: History,
    /// The first thing wrong with the link.
    pub fault: Option<Error>,
}

pub fn write(history: &History) -> String {
    let start = history.start();
    let mut link = format!("{}?position={}", start.puzzle(), write_position(start.pieces()));
    if *start.goal() != Goal::Ascending {
        link += &format!("&goal={}", start.goal());
    }
    if !history.moves().is_empty() {
        link += &format!("&moves={}&at={}", write_list(history.moves()), history.at());
    }
    link
}

/// Whether a fragment names no puzzle at all.
pub fn is_empty(fragment: &str) -> bool {
    split(fragment).0.is_empty()
}

/// Opens a link, given without its `#`. A missing or bad position becomes a scramble from `seed`;
/// only a link with no usable puzzle is an error.
pub fn open(fragment: &str, seed: u64) -> Result<Opened, Error> {
    limits::check_text(fragment)?;
    let (id, query) = split(fragment);
    let puzzle: Puzzle = decode(id).parse()?;
    let parameter = |name: &str| {
        let value = query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        value.map(decode).unwrap_or_default()
    };
    let (position, goal) = (parameter("position"), parameter("goal"));
    let board = if position.is_empty() {
        scramble(puzzle, &goal, seed)
    } else {
        Board::read(puzzle, &position, &goal)
    };
    match board {
        Ok(board) => {
            let mut history = History::new(board);
            let fault = replay(&mut history, &parameter("moves"), &parameter("at")).err();
            Ok(Opened { history, fault })
        }
        Err(fault) => {
            let board = read_position(puzzle, &position)
                .and_then(|pieces| Board::new(puzzle, pieces, Goal::Ascending))
                .or_else(|_| scramble(puzzle, &goal, seed))
                .or_else(|_| scramble(puzzle, "", seed))?;
            Ok(Opened { history: History::new(board), fault: Some(fault) })
        }
    }
}

fn split(fragment: &str) -> (&str, &str) {
    let ours = fragment.split('#').next().unwrap_or_default();
    ours.split_once('?').unwrap_or((ours, ""))
}

/// A `+` is a space, as `URLSearchParams` writes it; as a plus sign it would change nothing.
fn decode(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().to_string()
}

fn scramble(puzzle: Puzzle, goal: &str, seed: u64) -> Result<Board, Error> {
    Ok(Board::solved(puzzle, Goal::read(puzzle, goal)?, None)?.scrambled(seed))
}

/// Loads the moves up to the first illegal one.
fn replay(history: &mut History, moves: &str, at: &str) -> Result<(), Error> {
    let moves = read_moves(history.start().puzzle(), moves)?;
    let planned = history.plan(&moves);
    if let Err(Error::IllegalMove { number, .. }) = planned {
        history.plan(&moves[..number - 1])?;
    }
    let played = if at.is_empty() { Some(0) } else { whole_number(at.trim()) };
    let played = played.map(|played| played as usize).filter(|&played| played <= moves.len());
    history.seek(played.unwrap_or(0));
    planned?;
    played.map(drop).ok_or_else(|| Error::BadAt { text: excerpt(at), moves: moves.len() })
}
