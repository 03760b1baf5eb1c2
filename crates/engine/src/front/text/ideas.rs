//! The idea behind a way to the goal: the first thing that it puts right for good.

use alloc::vec::Vec;

use permuzzle_messages::{Message, message};

use super::move_count;
use crate::{rules::Board, values::Move};

/// What to aim for first along a way from a board to its goal. It names no move.
///
/// ```
/// use permuzzle_engine::{Board, notation::read_moves, text};
///
/// let board = Board::read("pancakes".parse()?, "3,1,2,4", "")?;
/// let way = read_moves(board.puzzle(), "3 2")?;
/// let idea = text::idea(&board, &way).to_string();
/// assert_eq!(idea, "Bring 3 next to 4. That can be done in 1 flip.");
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub fn idea(board: &Board, way: &[Move]) -> Message {
    let puzzle = board.puzzle();
    let Trace { end, home_after, joined_after } = Trace::of(board, way);
    let name = |place: usize| board.name_of(end.pieces()[place].abs());
    let can_be_home = |place: usize| !puzzle.is_ring() && !puzzle.is_hole(end.pieces()[place]);
    let home = soonest(&home_after, can_be_home);
    let joined = soonest(&joined_after, |_| !puzzle.has_hole() && !puzzle.is_custom());
    let (aim, count) = match (joined, home) {
        (Some(place), _) if home.is_none_or(|home| joined_after[place] <= home_after[home]) => {
            let (piece, other) = (name(place), name((place + 1) % home_after.len()));
            (message!(idea_join, piece, other), joined_after[place])
        }
        (_, Some(place)) if puzzle.has_colours() => {
            return message!(idea_area, area = board.disk_colours().area_name(place));
        }
        (_, Some(place)) if board.pieces()[place] == -end.pieces()[place] => {
            (message!(idea_turn_over, piece = name(place)), home_after[place])
        }
        (_, Some(place)) => (message!(idea_home, piece = name(place)), home_after[place]),
        _ => (message!(idea_goal), way.len()),
    };
    message!(idea_in_moves, aim, moves = move_count(puzzle, count))
}

/// The place that is put right first, of those that count and are not right already.
fn soonest(after: &[usize], counts: impl Fn(usize) -> bool) -> Option<usize> {
    let places = (0..after.len()).rev().filter(|&place| after[place] > 0 && counts(place));
    places.min_by_key(|&place| after[place])
}

/// For each place, how many moves of a way go by until it is as at the end, and stays so. That is 0
/// if it is so at the start.
struct Trace {
    end: Board,
    /// Until it holds its piece.
    home_after: Vec<usize>,
    /// Until its piece is next to that of the following place.
    joined_after: Vec<usize>,
}

impl Trace {
    fn of(board: &Board, way: &[Move]) -> Self {
        let count = board.pieces().len();
        let mut end = board.clone();
        let backs = Vec::from_iter(way.iter().map_while(|&mv| end.play(mv).ok()));
        // The way is walked backwards, with each piece known by the place where it ends.
        let (mut now, mut ends) = (end.clone(), Vec::from_iter(0..count));
        let (mut home_after, mut joined_after) = (alloc::vec![0; count], alloc::vec![0; count]);
        for (index, &back) in backs.iter().enumerate().rev() {
            now.action(back).into_iter().for_each(|action| action.permute(&mut ends));
            let _ = now.play(back);
            let joined = joins(&ends, board.puzzle().is_ring());
            for place in 0..count {
                let is_home = now.pieces()[place] == end.pieces()[place];
                for (after, holds) in
                    [(&mut home_after, is_home), (&mut joined_after, joined[place])]
                {
                    if holds && index == 0 {
                        after[place] = 0;
                    } else if !holds && after[place] == 0 {
                        after[place] = index + 1;
                    }
                }
            }
        }
        Self { end, home_after, joined_after }
    }
}

/// For each piece, whether it is next to the one that ends after it. In a row the last has none to
/// be apart from.
fn joins(ends: &[usize], is_ring: bool) -> Vec<bool> {
    let count = ends.len();
    let mut joined = alloc::vec![false; count];
    joined[count - 1] = !is_ring;
    for place in 0..count - usize::from(!is_ring) {
        let (this, next) = (ends[place], ends[(place + 1) % count]);
        joined[this] |= (this + 1) % count == next;
        joined[next] |= (next + 1) % count == this;
    }
    joined
}

#[cfg(test)]
mod tests {
    use alloc::{string::ToString, vec::Vec};

    use crate::{
        notation::read_moves,
        rules::Board,
        values::{Goal, Piece},
    };

    #[test]
    fn what_an_idea_aims_for_is_not_so_yet_and_is_so_after_the_moves_that_it_counts() {
        for (id, seed) in ["pancakes", "burnt-books", "topspin-9-4", "line-8-3", "tiles-3x3"]
            .into_iter()
            .flat_map(|id| (0..40_usize).map(move |seed| (id, seed)))
        {
            let mut board = Board::solved(id.parse().unwrap(), Goal::Ascending, None).unwrap();
            let mut way = Vec::new();
            for step in 0..=seed % 9 {
                let moves = board.legal_moves();
                way.insert(
                    0,
                    board.play(moves[(seed * 7 + step * step * 5) % moves.len()]).unwrap(),
                );
            }
            if board.is_solved() {
                continue;
            }
            let idea = super::idea(&board, &way).to_string();
            let numbers = Vec::from_iter(
                idea.split([' ', '.']).filter_map(|word| word.parse::<Piece>().ok()),
            );
            let holds = |board: &Board| {
                let place = |piece| board.pieces().iter().position(|it| it.abs() == piece).unwrap();
                match numbers[..] {
                    [piece, other, _] => {
                        let apart = place(piece).abs_diff(place(other));
                        apart == 1
                            || (board.puzzle().is_ring() && apart == board.pieces().len() - 1)
                    }
                    [piece, _] => board.pieces()[piece as usize - 1] == piece,
                    _ => board.is_solved(),
                }
            };
            assert!(!holds(&board), "{id} {seed}: {idea}");
            for &mv in &way[..numbers[numbers.len() - 1] as usize] {
                board.play(mv).unwrap();
            }
            assert!(holds(&board), "{id} {seed}: {idea}");
        }
    }

    #[test]
    fn the_idea_is_the_first_thing_that_is_put_right_for_good() {
        for (puzzle, position, way, idea) in [
            ("pancakes", "3,2,4,1", "2 3 4", "Bring 3 next to 4. That can be done in 1 flip."),
            ("burnt", "-1,2,3", "1", "Turn 1 over. That can be done in 1 flip."),
            ("tiles-3x2", "1,2,3,0,4,5", "4 5", "Bring 4 home. That can be done in 1 move."),
            ("tiles-2x2", "0,1,3,2", "1 2", "Bring 1 home. That can be done in 1 move."),
            (
                "topspin-8-4",
                "4,3,2,1,5,6,7,8",
                "f0",
                "Bring 8 next to 1. That can be done in 1 flip.",
            ),
        ] {
            let board = Board::read(puzzle.parse().unwrap(), position, "").unwrap();
            let way = read_moves(board.puzzle(), way).unwrap();
            assert_eq!(super::idea(&board, &way).to_string(), idea, "{position}");
        }
    }
}
