use std::collections::BTreeSet;

use permuzzle_engine::{Board, notation::read_moves};
use permuzzle_lessons::{Challenge, Need, Question, limits};

use crate::support::*;

fn varied(puzzle: &str, position: &str, question: &str) -> Challenge {
    let challenge = asking(puzzle, position, question);
    let others = settled(|findings| challenge.make_others(7, findings)).unwrap();
    Challenge { others, ..challenge }
}

#[test]
fn each_position_to_solve_is_as_far_from_the_goal_as_the_teachers() {
    for (puzzle, position) in [("pancakes", "3,5,4,2,6,1"), ("tiles-3x3", "1,0,3,7,2,5,8,4,6")] {
        let challenge = varied(puzzle, position, r#"{"solve": {}}"#);
        assert_eq!(challenge.others.len(), limits::OTHER_POSITIONS);
        let length = |board: &Board| {
            let request = Challenge::from(board.clone()).shortest(Need::Length);
            settled(|findings| findings.solution(&request).length())
        };
        assert!(challenge.others.iter().all(|other| length(other) == length(&challenge.board)));
    }
}

#[test]
fn an_impossible_solve_stays_impossible_but_a_verdict_goes_both_ways() {
    let solvable = |question| {
        let others = varied("fifteen", "1..13,15,14,0", question).others;
        BTreeSet::from_iter(others.iter().map(Board::is_solvable))
    };
    assert_eq!(solvable(r#"{"solve": {}}"#), [false].into());
    assert_eq!(solvable(r#""possible""#), [false, true].into());
}

#[test]
fn a_prediction_on_other_tiles_names_those_tiles() {
    let challenge = varied("tiles-3x3", "1..8,0", r#"{"predict": {"moves": "8 5 6"}}"#);
    for seed in 1..20 {
        let own = challenge.for_seed(seed);
        let Question::Predict { moves } = &own.question else { panic!() };
        let tiles = [7, 4, 5].map(|place| own.board.pieces()[place].to_string()).join(" ");
        assert_eq!((moves, own.fault()), (&tiles, None));
        assert!(read_moves(own.board.puzzle(), moves).is_ok());
    }
}

#[test]
fn students_who_share_one_position_seldom_share_the_next() {
    let pair = ["3,5,4,2,6,1", "3,5,4,2,1,6"]
        .map(|position| varied("pancakes", position, r#""inversions""#));
    let dealt =
        |seed| pair.each_ref().map(|challenge| challenge.for_seed(seed).board.pieces().to_vec());
    assert_eq!(dealt(0)[0], pair[0].board.pieces());
    assert_eq!(BTreeSet::from_iter((1..=2_000).map(dealt)).len(), 12 * 12);
}

#[test]
fn the_fewest_moves_differ_from_student_to_student_by_a_move_at_most() {
    let challenge = varied("pancakes", "3,5,4,2,6,1", r#""fewest_moves""#);
    let length = |board: &Board| {
        let request = Challenge::from(board.clone()).shortest(Need::Length);
        settled(|findings| findings.solution(&request).length()).unwrap().found
    };
    let own = length(&challenge.board);
    assert_eq!(
        BTreeSet::from_iter(challenge.others.iter().map(length)),
        [own - 1, own, own + 1].into()
    );
}

#[test]
fn words_that_name_the_teachers_position_are_caught_and_name_each_students_own() {
    for (puzzle, position, other, prompt, expected) in [
        (
            "pancakes",
            "3,2,4,1",
            "1,4,2,3",
            "Sort 3, 2, 4, 1. 5 flips?",
            "Sort 1, 4, 2, 3. 5 flips?",
        ),
        ("pancakes", "3,2,4,1", "1,4,2,3", "Is 3241 hard? (٣ ٢ ٤ ١)", "Is 1423 hard? (1 4 2 3)"),
        ("pancakes", "3,2,4,1", "1,4,2,3", "13241, or 5 3 2 4 1", "13241, or 5 3 2 4 1"),
        ("burnt", "-2,1,-3", "3,-1,2", "Try −2, 1, −3", "Try 3, -1, 2"),
        ("tiles-2x2", "1,2,0,3", "0,1,3,2", "From 1 2 / _ 3", "From 0 1 / 3 2"),
    ] {
        let fields = format!(
            r#""puzzle": "{puzzle}", "position": "{position}", "others": ["{other}"], "prompt": "{prompt}""#
        );
        let set = challenge(&fields);
        let own = (1..).map(|seed| set.for_seed(seed)).find(|own| own.board != set.board).unwrap();
        assert_eq!((&*own.prompt, set.names_varied_position()), (expected, expected != prompt));
    }
}
