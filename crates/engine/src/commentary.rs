//! The English for a single move: what it does, and what that gains where it is plain to see.

use alloc::{format, string::String, vec::Vec};

use crate::{
    Action, Board, Move, Piece, Puzzle,
    rules::{End, backspin},
    words::{colour_name, counted, list},
};

/// A sentence about a legal move, given the board before it.
pub fn describe_move(board: &Board, mv: Move) -> String {
    let mut after = board.clone();
    let Ok(action) = board.action(mv) else { return format!("{mv} cannot be played here.") };
    let _ = after.play(mv);
    let deed = match (board.puzzle(), action) {
        (Puzzle::Backspin, Action::Slide { from, to }) => {
            ball_phrase(board.pieces()[from], from, to)
        }
        (_, Action::Slide { from, to }) => {
            let way = match (from.abs_diff(to), to > from) {
                (1, true) => "right",
                (1, false) => "left",
                (_, true) => "down",
                (_, false) => "up",
            };
            format!("Slide {mv} {way}")
        }
        (Puzzle::Beads(track), _) => {
            let pieces = board.pieces();
            let beads: Vec<Piece> = action.moved(pieces.len()).map(|place| pieces[place]).collect();
            let beads = match beads[..] {
                [first, _, _, _, _, _, .., last] => format!("the beads from {first} to {last}"),
                _ => list(&beads),
            };
            match track.is_oval() {
                true => format!("Slide {beads} on to the turntable and flip them"),
                false => format!("Flip {beads}"),
            }
        }
        _ => flip_phrase(mv),
    };
    match gain(&after, action) {
        _ if after.is_solved() && !board.is_solved() => format!("{deed} to finish."),
        Some(gain) => format!("{deed}, {gain}."),
        None => format!("{deed}."),
    }
}

fn gain(after: &Board, action: Action) -> Option<String> {
    let (pieces, target) = (after.pieces(), after.target());
    let n = pieces.len();
    match (after.puzzle(), action) {
        (Puzzle::Backspin, Action::Slide { from, to }) => {
            let arrived =
                pieces[to] == backspin::colour(to) && pieces[to] != backspin::colour(from);
            arrived.then(|| "into an area of its own colour".into())
        }
        (_, Action::Slide { to, .. }) => {
            (pieces[to] == target[to]).then(|| "into its place".into())
        }
        (puzzle, Action::Reverse { start, len, turn_over }) => {
            let oval = matches!(puzzle, Puzzle::Beads(track) if track.is_oval());
            let follows = |a: Piece, b: Piece| {
                (1..n + usize::from(oval)).any(|i| (target[i - 1], target[i % n]) == (a, b))
            };
            let sign = if turn_over { -1 } else { 1 };
            let edges =
                [start, start + len].into_iter().filter(|&edge| oval || (1..n).contains(&edge));
            let joined = edges
                .map(|edge| (pieces[(edge + n - 1) % n], pieces[edge % n]))
                .find(|&(a, b)| follows(a, b) || follows(sign * b, sign * a));
            joined.map(|(a, b)| format!("which puts {} next to {}", a.abs(), b.abs()))
        }
    }
}

fn ball_phrase(colour: Piece, from: usize, to: usize) -> String {
    let colour = colour_name(colour);
    match (backspin::face(from) == backspin::face(to), backspin::is_spoke(from)) {
        (false, _) => {
            format!("Turn the disk until the {colour} ball faces the hole, and push it through")
        }
        (true, false) => format!("Slide the {colour} ball along its arc"),
        (true, true) if to > from => format!("Slide the {colour} ball in along its spoke"),
        (true, true) => format!("Slide the {colour} ball out along its spoke"),
    }
}

pub(crate) fn flip_phrase(mv: Move) -> String {
    match mv {
        Move::Flip(End::Top, 1) => "Flip the top one".into(),
        Move::Flip(End::Top, count) => format!("Flip the top {count}"),
        Move::Flip(end, count) => {
            format!("Flip the {} at {}", counted(count, "book"), end_name(end))
        }
        other => format!("Play {other}"),
    }
}

pub(crate) fn end_name(end: End) -> &'static str {
    match end {
        End::Top => "the top",
        End::Left => "the left end",
        End::Right => "the right end",
    }
}

pub(crate) fn piece_name(board: &Board, piece: Piece) -> String {
    let shelf = matches!(board.puzzle(), Puzzle::Stack(stack) if stack.shelf);
    format!("{} {}", if shelf { "book" } else { "pancake" }, piece.abs())
}
