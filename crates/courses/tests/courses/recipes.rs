//! Obeying the English words of a recipe for beads.

use permuzzle_engine::{Board, Move, Puzzle, teaching::Sequence};
use permuzzle_messages::Language;

/// The flips that a recipe calls for, if its first starts at `start`.
pub fn flips_in(recipe: &str, board: &Board, start: usize) -> Vec<Move> {
    let count = board.pieces().len();
    let is_oval = is_oval(board);
    let what_slides = if is_oval { "slide the beads" } else { "slide the turntable" };
    let (_, slides) = recipe.split_once(what_slides).expect(recipe);
    let (_, slides) = slides.split_once(": ").expect(recipe);
    let mut starts = vec![start];
    for slide in slides.split('.').next().unwrap().split(", ") {
        let (places, way) = slide.split_once(' ').expect(recipe);
        let places: usize = places.parse().expect(recipe);
        // A position lists an oval clockwise, so sliding anticlockwise brings on later beads.
        let onward = match (is_oval, way) {
            (true, "anticlockwise") | (false, "toward the end") => places,
            (true, "clockwise") | (false, "toward the start") => count - places,
            _ => panic!("\"{way}\" does not say which way to slide"),
        };
        starts.push((starts.last().unwrap() + onward) % count);
    }
    starts.into_iter().map(Move::Turn).collect()
}

pub fn is_oval(board: &Board) -> bool {
    matches!(board.puzzle(), Puzzle::Beads(track) if track.is_oval())
}

pub fn played(board: &Board, moves: &[Move]) -> Board {
    let mut board = board.clone();
    for &mv in moves {
        board.play(mv).unwrap();
    }
    board
}

#[test]
fn the_skip_and_the_leap_work_as_their_cards_read_on_an_oval_and_on_a_line() {
    let cases = [(Sequence::Skip, "1,2,3,5,6,4,7,8"), (Sequence::Leap, "5,1,2,3,4,6,7,8")];
    for puzzle in ["topspin-8-4", "line-8-4"] {
        for (sequence, position) in cases {
            let board = Board::read(puzzle.parse().unwrap(), position, "").unwrap();
            let recipe = sequence.recipe(board.puzzle()).text(Language::ENGLISH);
            assert!(played(&board, &flips_in(&recipe, &board, 0)).is_solved(), "{recipe}");
        }
    }
}
