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
