//! A question's figures and verdicts are those of the moves that it names.

use permuzzle_lessons::{Challenge, Lesson, Need, Outcome, Reply};

use crate::support::*;

fn reachable(puzzle: &str, position: &str, only: &str) -> Challenge {
    asking(puzzle, position, &format!(r#"{{"reachable_with": {{"only": "{only}"}}}}"#))
}

fn outcome(challenge: &Challenge, typed: &str) -> Outcome {
    settled(|findings| challenge.mark(&Reply::number(typed).unwrap(), findings)).outcome
}

fn key(challenge: &Challenge) -> String {
    settled(|findings| challenge.key(Need::Moves, findings)).unwrap().text.to_string()
}

#[test]
fn only_the_positions_that_the_allowed_moves_reach_are_counted() {
    for (puzzle, position, only, count) in [
        // The three pairs go in any order, and each either way up.
        ("pancakes", "2,1,3,4,5,6", "2 4 6", "3! * 2^3"),
        // Two flips whose product has order 5 make a dihedral group.
        ("pancakes", "1..5", "4 5", "2 * 5"),
        ("pancakes", "1,1,2,3", "2 3", "3"),
        ("burnt", "1,2,3", "1 2", "2! * 2^2"),
        ("line-6-2", "1..6", "f0 f1 f4", "3! * 2"),
        ("pancakes", "1..100", "2 3 4 5 6 7 8 9 10 11 12 13 14 15", "15!"),
        ("custom:L=(1,2,3);R=(3,4,5);S=(1,2)", "1..5", "L R", "5!/2"),
        ("tiles-3x3", "1..8,0", "5 6 8", "4!/2"),
    ] {
        let challenge = reachable(puzzle, position, only);
        assert_eq!(outcome(&challenge, count), Outcome::Right, "{puzzle} {only}");
    }
    let pairs = reachable("pancakes", "1..6", "2 4 6");
    assert_eq!(outcome(&pairs, "720"), Outcome::Wrong);
    assert_eq!(key(&pairs), "48, out of 720 arrangements.");
    assert!(pairs.asks().unwrap().to_string().contains("Use only the moves 2, 4"));
    let lesson = lesson_of([pairs]);
    assert_eq!(Lesson::from_link(&lesson.link()), Ok(lesson));
}

#[test]
fn a_question_with_only_some_moves_has_a_minimum_by_those_moves() {
    // No table of positions could hold the 20! that these flips reach.
    let challenge = asking("pancakes", "2,1,3..18,20,19", r#"{"solve": {"only": "2 19 20"}}"#);
    assert!(challenge.unenforced_moves().is_empty());
    let key = settled(|findings| challenge.key(Need::Moves, findings)).unwrap();
    assert!(key.text.to_string().contains("4 flips"), "{}", key.text);
    assert_eq!(challenge.played_board().legal_moves().len(), 3);
}

#[test]
fn a_count_that_cannot_be_known_exactly_is_not_given() {
    for (challenge, words) in [
        (reachable("pancakes", "1..200", "2 3 4 5 50"), "Too many positions"),
        (reachable("topspin-8-4", "1..8", "f0 f1"), "straight track"),
        (reachable("pancakes", "1..6", "7"), "no move 7"),
    ] {
        assert!(key(&challenge).contains(words), "{}", key(&challenge));
        assert_eq!(outcome(&challenge, "48"), Outcome::Unchecked);
    }
}

#[test]
fn nobody_is_asked_for_a_verdict_that_the_allowed_moves_do_not_let_them_give() {
    let lesson = lesson_of([
        asking("tiles-2x2", "2,1,3,0", r#"{"solve": {}}"#),
        asking("tiles-2x2", "1,2,0,3", r#"{"solve": {"only": "3"}}"#),
    ]);
    assert_eq!(lesson.minimums_reveal_solvability(), [true, false]);
}

#[test]
fn the_order_of_a_sequence_counts_its_slides() {
    for (moves, order, without_slides) in [("(TR^-1)^17", "2", "42"), ("R", "20", "1")] {
        let challenge =
            asking("topspin", "1..20", &format!(r#"{{"order": {{"moves": "{moves}"}}}}"#));
        assert_eq!(key(&challenge), format!("The order is {order}."));
        assert_eq!(outcome(&challenge, order), Outcome::Right);
        assert_eq!(outcome(&challenge, without_slides), Outcome::Wrong);
    }
}
