//! Small pieces of English that messages share.

use alloc::{format, string::String, string::ToString, vec::Vec};
use core::fmt::Display;

use crate::{Piece, Progress, Puzzle};

/// "1 flip", "3 flips", "12 moves".
pub fn move_count(puzzle: Puzzle, count: usize) -> String {
    let flips = matches!(puzzle, Puzzle::Beads(_) | Puzzle::Stack(_));
    counted(count, if flips { "flip" } else { "move" })
}

/// How long a solution is, and how much is proved about the shortest.
pub fn quality(puzzle: Puzzle, progress: Progress) -> String {
    let Progress { at_least, found } = progress;
    match progress.is_exact() {
        true => format!("Shortest possible: {}.", move_count(puzzle, found)),
        false => format!("{}; no way takes fewer than {at_least}.", move_count(puzzle, found)),
    }
}

/// A count with a noun that takes an s.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A count with commas between its thousands.
pub fn thousands(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        above => format!("{},{:03}", thousands(above), count % 1000),
    }
}

/// A clause as a sentence: a capital and a full stop.
pub fn sentence(clause: &dyn Display) -> String {
    capital(format!("{clause}."))
}

pub fn capital(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// The name of a Backspin colour, 1 to 9.
pub fn colour_name(colour: Piece) -> &'static str {
    const NAMES: [&str; 9] =
        ["red", "yellow", "blue", "green", "orange", "white", "purple", "pink", "teal"];
    NAMES.get((colour as usize).wrapping_sub(1)).copied().unwrap_or("empty")
}

/// "a", "a and b", "a, b and c".
pub fn list<T: Display>(items: &[T]) -> String {
    let mut items: Vec<String> = items.iter().map(T::to_string).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

pub fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}

pub fn parity(odd: bool) -> &'static str {
    if odd { "odd" } else { "even" }
}

/// "1st", "2nd", "11th". Places are spoken of this way so that none is taken for an index.
pub(crate) fn ordinal(index: usize) -> String {
    let number = index + 1;
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}
