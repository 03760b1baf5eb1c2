//! Teach me accepts a way that is as good as its own, and no worse one.

use std::collections::HashMap;

use permuzzle_engine::{
    Board, Move,
    notation::read_moves,
    rules::backspin::{FACE_SLOTS, Ring, SLOTS, ring},
    teaching::Tutor,
};

use crate::recipes::played;

/// The first step of the course's level on the relay. The hole is A4, and its ball is in A16.
const RELAY: &str = "111 404 222 555 333 646 777 111 888 222 999 333";

fn tutor(puzzle: &str, position: &str) -> Tutor {
    Tutor::new(&Board::read(puzzle.parse().unwrap(), position, "").unwrap()).unwrap()
}

fn accepts(start: &Tutor, moves: &[Move]) -> bool {
    let step = |tutor: Tutor, &mv| Some(tutor.after(mv)).filter(|next| next.moves_astray() == 0);
    moves.iter().try_fold(start.clone(), step).is_some()
}

fn accepts_written(start: &Tutor, moves: &str) -> bool {
    accepts(start, &read_moves(start.board().puzzle(), moves).unwrap())
}

#[test]
fn a_relay_may_use_any_twins_in_either_order_and_no_other_pair() {
    let start = tutor("backspin", RELAY);
    let pieces = start.board().pieces();
    let rim = || (FACE_SLOTS..SLOTS).filter(|&slot| ring(slot) == Ring::Rim);
    for first in rim() {
        for second in rim().filter(|&second| second != first) {
            let relay = [first, 16, second, 4, first, 16].map(Move::Ball);
            assert_eq!(accepts(&start, &relay), pieces[first] == pieces[second], "{relay:?}");
        }
    }
}

#[test]
fn a_relay_may_carry_any_ball_that_fits_the_aim() {
    let two_greens = tutor("backspin", "111 045 222 455 333 646 777 111 888 222 999 333");
    assert!(accepts_written(&two_greens, "B3 A9 B4 A3 B3 A9"));
    assert!(accepts_written(&two_greens, "B3 A16 B4 A3 B3 A16"));
    assert!(!accepts_written(&two_greens, "B3 A10"));
}

#[test]
fn every_way_to_skip_in_eight_flips_is_accepted() {
    let start = tutor("topspin", "1..16,18,19,17,20");
    let result = start.board().at_goal();
    let flips = Vec::from_iter((8..24).map(|start| Move::Turn(start % 20)));
    let mut halves = vec![Vec::new()];
    for _ in 0..4 {
        let longer =
            |half: &Vec<Move>| Vec::from_iter(flips.iter().map(|&mv| [half, &[mv][..]].concat()));
        halves = halves.iter().flat_map(longer).collect();
    }
    // A flip is its own inverse, so the second half of a way is found backward from the result.
    let middle = |from: &Board, half: &[Move]| played(from, half).pieces().to_vec();
    let mut endings = HashMap::<_, Vec<_>>::new();
    halves.iter().for_each(|half| endings.entry(middle(&result, half)).or_default().push(half));
    let mut ways = 0;
    for half in &halves {
        for ending in endings.get(&middle(start.board(), half)).into_iter().flatten() {
            let way = Vec::from_iter(half.iter().chain(ending.iter().rev()).copied());
            assert!(accepts(&start, &way), "{way:?}");
            ways += 1;
        }
    }
    assert_eq!(ways, 8);
    assert!(!accepts_written(&start, "f13 f14"));
}
