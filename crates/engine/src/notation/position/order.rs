//! Words that say that a list runs another way than it is read.

use alloc::{format, string::String, vec::Vec};

use permuzzle_messages::{Message, message};

use super::layout::CLOSERS;
use crate::{
    notation::Switches,
    rules::Puzzle,
    values::{Error, Piece, Rewrite, Unclear, excerpt, write_list},
};

const BOTTOM_FIRST: &str = " bottom to | bottom first | bottom up | bottom top | from bottom | \
    from the bottom | de abajo | de bas en |从下|من الأسفل";
const TOP_FIRST: &str = " top to | top first | top down | from top | from the top ";
const OTHER_ORDERS: &str = " right to left | anticlockwise | counterclockwise | anti clockwise | \
    counter clockwise | column major | by column| backwards | in reverse | reverse order ";
/// Names that change a list only if they come right before it, as in `inverse = [2, 3, 1]`.
const OTHER_NAMES: &str = " reversed | inverse | transposed ";
const INVERSE_MARKS: [&str; 3] = ["^-1", "^{-1}", "⁻¹"];

/// Whether a text has words that contradict the order in which its list would be read.
pub(crate) fn names_other_order(puzzle: &Puzzle, text: &str, switches: Switches) -> bool {
    // After a bracket, a prime is an inverse or a transpose.
    if text.matches('\'').count() == 1 && CLOSERS.iter().any(|c| text.contains(&format!("{c}'"))) {
        return true;
    }
    if !text.contains(char::is_alphabetic) {
        return false;
    }
    let has = |words: &str, phrases: &str| phrases.split('|').any(|phrase| words.contains(phrase));
    let words = spaced_words(text);
    let name = text.rsplit_once([':', '=']).map_or("", |(name, _)| name);
    let is_named = |names: &str| names.split('|').any(|it| spaced_words(name).ends_with(it));
    let other_end = match (has_bottom(puzzle), switches.bottom_first) {
        (true, true) => has(&words, TOP_FIRST),
        (true, false) => has(&words, BOTTOM_FIRST) || spaced_words(name) == " bottom ",
        (false, _) => has(&words, BOTTOM_FIRST),
    };
    let is_inverse = INVERSE_MARKS.iter().any(|mark| name.contains(mark));
    other_end || has(&words, OTHER_ORDERS) || is_named(OTHER_NAMES) || is_inverse
}

/// The question to ask of such a text, whose `pieces` are as they were written.
pub(super) fn which_order(
    puzzle: &Puzzle,
    text: &str,
    pieces: &[Piece],
    switches: Switches,
) -> Error {
    let is_bottom_first =
        !names_other_order(puzzle, text, Switches { bottom_first: true, ..switches });
    let backwards = Vec::from_iter(pieces.iter().rev());
    let lists = [write_list(&backwards), write_list(pieces)];
    let rewrites = lists.into_iter().filter(|_| is_bottom_first).map(Rewrite::showing);
    let line = text.lines().find(|line| names_other_order(puzzle, line, switches));
    Unclear::error(other_order(puzzle, line.unwrap_or(text)), Vec::from_iter(rewrites))
}

/// Why such a text is refused, and what to do.
pub(crate) fn other_order(puzzle: &Puzzle, text: &str) -> Message {
    let text = excerpt(text.trim());
    if has_bottom(puzzle) {
        message!(error_stack_order, text)
    } else {
        message!(error_other_order, text)
    }
}

fn has_bottom(puzzle: &Puzzle) -> bool {
    puzzle.has_bottom()
}

/// The words of a text in small letters, with one space round each.
fn spaced_words(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    format!(" {} ", Vec::from_iter(words).join(" ").to_ascii_lowercase())
}
