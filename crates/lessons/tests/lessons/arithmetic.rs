//! Numbers written as factorials, products, powers and quotients.

use permuzzle_lessons::{Findings, Outcome, Reply};

use crate::support::*;

fn outcome(puzzle: &str, position: &str, typed: &str) -> Option<Outcome> {
    let challenge = asking(puzzle, position, r#""reachable""#);
    let reply = replies([Reply::number(typed)?]).last?;
    Some(challenge.mark(&reply, &Findings::default()).outcome)
}

#[test]
fn a_count_may_be_written_as_a_textbook_would() {
    for typed in [
        "9!/2",
        " 9! ÷ 2",
        "1/2 * 9!",
        "(1/2)(9!)",
        "9×8×7×6×5×4×3",
        "10!/(2·10)",
        "2^6 x 2,835",
        "2**6*2835",
        "٩!/٢",
    ] {
        assert_eq!(outcome("tiles-3x3", "1..8,0", typed), Some(Outcome::Right), "{typed}");
    }
    assert_eq!(outcome("tiles-3x3", "1..8,0", "9!"), Some(Outcome::Wrong));
    assert_eq!(outcome("burnt", "1..12", "2¹²·12!"), Some(Outcome::Right));
    assert_eq!(outcome("pancakes", "1,1,2,2,2,3", "6!/2!3!"), Some(Outcome::Right));
    let disk = permuzzle_engine::notation::write_list(lesson().challenges[8].board.pieces());
    assert_eq!(outcome("backspin", &disk, "36!/(6!^3 3!^5 2)"), Some(Outcome::Right));
    // Its digits would be past the limit on a reply.
    assert_eq!(outcome("burnt", "1..500", "2^500 500!"), Some(Outcome::Right));
}

#[test]
fn the_teacher_reads_it_as_it_was_written() {
    assert_eq!(Reply::number(" 9!/2 "), Some(Reply::Number("9!/2".into())));
    assert_eq!(Reply::number("0181 440"), Some(Reply::Number("181440".into())));
}

#[test]
fn what_is_not_whole_or_not_clear_or_too_large_is_no_number() {
    let deep = format!("{}1{}", "(".repeat(33), ")".repeat(33));
    for typed in
        ["7/2", "1/0", "12 5", "9!!", "2^3^2", "(9!", "9!/", "1001!", "9^99999", "999!*999!", &deep]
    {
        assert_eq!(Reply::number(typed), None, "{typed}");
    }
}
