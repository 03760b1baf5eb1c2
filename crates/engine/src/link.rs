//! A game as the part of an address after `#`: `PUZZLE?position=…&goal=…&moves=…&at=…`.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::{
    Board, Error, Goal, History, Puzzle,
    error::excerpt,
    limits,
    notation::{
        read_position, read_sequence, whole_number, write_definitions, write_list, write_position,
    },
};

/// As much of a link as could be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub history: History,
    /// The first thing wrong with the link.
    pub fault: Option<Error>,
}

pub fn write(history: &History) -> String {
    let (puzzle, parameters) = parameters(history);
    let pairs = parameters.iter().map(|(name, value)| format!("{name}={}", encode(value)));
    format!("{puzzle}?{}", Vec::from_iter(pairs).join("&"))
}

/// A game's puzzle, and the names and values that say the rest.
pub fn parameters(history: &History) -> (Puzzle, Vec<(&'static str, String)>) {
    let start = history.start();
    let mut parameters = vec![("position", write_position(start.pieces()))];
    if *start.goal() != Goal::Ascending {
        parameters.push(("goal", start.goal().to_string()));
    }
    let moves = write_definitions(&history.definitions) + &write_list(history.moves());
    if !moves.is_empty() {
        parameters.push(("moves", moves));
    }
    if !history.moves().is_empty() {
        parameters.push(("at", history.at().to_string()));
    }
    (start.puzzle(), parameters)
}

/// The value of a parameter in a fragment, or no text.
pub fn parameter(fragment: &str, name: &str) -> String {
    let mut pairs = split(fragment).1.split('&');
    let value = pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    value.map(decode).unwrap_or_default()
}

/// Whether a fragment names no puzzle at all.
pub fn is_empty(fragment: &str) -> bool {
    split(fragment).0.is_empty()
}

/// Opens a link, given without its `#`. A missing or bad position becomes a scramble from `seed`;
/// only a link with no usable puzzle is an error.
pub fn open(fragment: &str, seed: u64) -> Result<Opened, Error> {
    limits::check_text(fragment)?;
    open_parts(&decode(split(fragment).0), &|name| parameter(fragment, name), seed)
}

/// As [`open`], from a puzzle's id and a way to look up each parameter.
pub fn open_parts(
    id: &str,
    parameter: &dyn Fn(&str) -> String,
    seed: u64,
) -> Result<Opened, Error> {
    let puzzle: Puzzle = id.parse()?;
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

/// Leaves lists readable, and escapes what chat and Markdown would take for the end of a link.
fn encode(text: &str) -> String {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b',').remove(b'-').remove(b'=').remove(b';').remove(b' ');
    utf8_percent_encode(text, ESCAPED).to_string().replace(' ', "+")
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
    let moves = read_sequence(history.start().puzzle(), moves, &mut history.definitions)?;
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
