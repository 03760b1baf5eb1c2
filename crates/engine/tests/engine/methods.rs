use permuzzle_engine::{
    Board, Goal, Job, Reason, Solver, notation::write_list, rules::backspin, text,
};

use crate::{claims::*, support::*};

#[test]
fn pancakes_go_largest_first_in_at_most_2n_minus_3_flips() {
    let steps = checked_method(&board("pancakes", "3,5,4,2,1", ""));
    assert_eq!(
        write_list(&Vec::from_iter(steps.iter().flat_map(|step| &step.moves))),
        "2,5,3,4,3,2"
    );
    for n in 2..=7 {
        let longest = arrangements(&solved("pancakes", Some(n)))
            .iter()
            .map(|board| length(&checked_method(board)))
            .max();
        assert_eq!(longest, Some(2 * n - 3));
    }
}

#[test]
fn a_shelf_is_flipped_at_whichever_end_helps() {
    assert_eq!(checked_method(&board("books", "1,2,5,4,3", ""))[0].moves[0].to_string(), "R3");
    assert_eq!(checked_method(&board("books", "3,2,1,4,5", ""))[0].moves[0].to_string(), "L3");
}

#[test]
fn the_largest_stacks_are_solved() {
    for (id, most) in [("pancakes", 997), ("burnt", 1500), ("books", 997), ("burnt-books", 1500)] {
        let stack = solved(id, Some(500));
        assert!(length(&checked_method(&stack.scrambled(1))) <= most);
        assert!(length(&checked_method(&stack.scrambled_with_sizes(9, 1).unwrap())) <= most);
    }
}

#[test]
fn tiles_of_every_shape_reach_every_kind_of_goal() {
    for (width, height) in (2..=12).flat_map(|width| (2..=12).map(move |height| (width, height))) {
        let usual = solved(&format!("tiles-{width}x{height}"), None);
        let listed = Goal::Listed(usual.scrambled(1).swapped(0, 1).pieces().to_vec());
        for goal in Goal::named(usual.puzzle()).iter().cloned().chain([listed]) {
            checked_method(
                &Board::solved(usual.puzzle().clone(), goal, None).unwrap().scrambled(2),
            );
        }
    }
}

#[test]
fn tiles_one_move_from_home_take_one_move() {
    for position in ["1..14,0,15", "1..11,0,13,14,15,12"] {
        assert_eq!(length(&checked_method(&board("fifteen", position, ""))), 1);
    }
}

#[test]
fn the_14_15_swap_is_explained() {
    let board = board("fifteen", "1, 2, 3 .. 13, 15, 14, 0", "");
    assert!(Job::new(&board, Solver::Method, 0.0).is_err());
    let verdict = text::verdict(&board).to_string();
    assert!(
        verdict.contains("1 swap (odd) and the blank is 0 steps from home (even)"),
        "{verdict}"
    );
    assert!(verdict.contains("default goal"));
}

#[test]
fn backspin_does_centres_then_middles_then_the_rim() {
    let goal = solved("backspin", None);
    for seed in 0..400 {
        let phase = |step: &permuzzle_engine::Step| match step.reason {
            Reason::GatherBall { slot, .. } | Reason::SlideBallHome { slot, .. } => {
                u8::from(backspin::ring(slot) == backspin::Ring::Middle)
            }
            _ => 2,
        };
        assert!(checked_method(&goal.scrambled(seed)).iter().map(phase).is_sorted());
    }
}

/// Swapping A0 and A3 is among these, on which the bare order of preference loops.
#[test]
fn backspin_ends_after_any_single_swap() {
    let goal = solved("backspin", None);
    for a in 0..36 {
        for b in 0..a {
            checked_method(&goal.swapped(a, b));
        }
    }
}

#[test]
fn backspin_is_solved_with_the_hole_anywhere_in_its_arc() {
    let goal = solved("backspin", None);
    assert!(goal.swapped(17, 15).is_solved() && goal.swapped(17, 16).is_solved());
    assert!(!goal.swapped(17, 12).is_solved());
}
