//! Named sequences, and what can be done with them.

use permuzzle_engine::{
    link,
    maths::Permutation,
    notation::{read_moves, write_list},
};

use crate::support::*;

const G: &str = "g = f0 f2 f0 f4 f2 f0";

#[test]
fn names_shift_repeat_invert_conjugate_and_commute() {
    for (id, text, moves) in [
        ("line-12-4", &*format!("{G}; g(4)"), "f4,f6,f4,f8,f6,f4"),
        ("line-12-4", "a = f1 f2\r\nb=a(3)' f0\nb^2 a(-1)", "f5,f4,f0,f5,f4,f0,f0,f1"),
        ("topspin-6-4", "a = f0 f5; a(2) a(-1)", "f2,f1,f5,f4"),
        ("topspin", "(f0 f1 f2)' (f3 f4)^-2 (f5 f6)'^-1", "f2,f1,f0,f4,f3,f4,f3,f5,f6"),
        ("topspin", "conj((f0 f1), f7)", "f0,f1,f7,f1,f0"),
        ("pancakes", "a = 2 3; A = 4 5; comm(a, A) (2)(3)", "2,3,4,5,3,2,5,4,2,3"),
        ("books", "comm(L2 conj(R3, L4))", "L2,R3,L4,R3,L2,R3,L4,R3"),
        ("topspin", "[f0, f1]", "f0,f1"),
        ("backspin", "out = A16 A15; out", "A16,A15"),
    ] {
        assert_eq!(write_list(&read_moves(&puzzle(id), text).unwrap()), moves, "{text}");
    }
}

#[test]
fn a_bad_definition_is_refused_with_its_cause() {
    let many: String = (0..21).map(|i| format!("a{i} = f0;")).collect();
    let doubling =
        (1..19).fold("a0 = f0;".into(), |text: String, i| format!("{text} a{i} = a{}^2;", i - 1));
    for (id, text, words) in [
        ("topspin", "g = g", "\"g\", is not a move"),
        ("topspin", "g = f0; g = f1", "g already means"),
        ("topspin", "f2 = f0", "f2 already means"),
        ("topspin", "<b> = f0", "\"<b>\" cannot be a name"),
        ("topspin", "= f0", "cannot be a name"),
        ("topspin", "g = ; f0", "g needs some moves"),
        ("topspin", "g = h = f0", "is not a move"),
        ("topspin", "g = (f0; f1)", "character 5 has no partner"),
        ("topspin", "f0''", "the ' at character 4"),
        ("topspin", "comm(f0 f1 f2)", "take two things"),
        ("line-12-4", &format!("{G}; g(5)"), "f0 to f8"),
        ("line-12-4", &format!("{G}; g(-1)"), "leaves the track"),
        ("pancakes", "a = 2 3; a(1)", "only beads"),
        ("backspin", "(A16 A15)'", "cannot be inverted"),
        ("topspin", &many, "limit of 20 names"),
        ("topspin", &format!("a = {}", "f0 ".repeat(700)), "2,000 characters"),
        ("topspin", &doubling, "limit of 100,000"),
        ("topspin", &format!("{}f0{}", "comm(f1 ".repeat(30), ")".repeat(30)), "limit of 100,000"),
        ("topspin", &"conj(".repeat(40), "limit of 32"),
    ] {
        let message = read_moves(&puzzle(id), text).unwrap_err().to_string();
        assert!(message.contains(words), "{text}: {message}");
    }
}

#[test]
fn definitions_travel_in_the_link() {
    let fragment =
        "line-8-4?position=0..7&goal=reversed&moves=g+=+f0 f2 f0 f4 f2 f0;h=[g']^2;g&at=6";
    let history = link::read(fragment, 0).unwrap().history;
    assert!(history.current().is_solved());
    let written = link::write(&history);
    assert!(
        written.ends_with("moves=g=f0+f2+f0+f4+f2+f0;h=%5Bg%27%5D%5E2;f0,f2,f0,f4,f2,f0&at=6"),
        "{written}"
    );
    assert_eq!(link::read(&written, 0).unwrap().history, history);
    assert_eq!(history.restarted(history.start().scrambled(1)).definitions, history.definitions);
    assert!(history.restarted(solved("line-9-4", None)).definitions.is_empty());
}

#[test]
fn the_order_of_a_sequence_is_when_it_first_comes_home() {
    for (id, size, text, order) in [
        ("line-8-4", None, "f0 f2 f0 f4 f2 f0", 2),
        ("topspin", None, "f0 f1 f2 f1", 3),
        ("topspin", None, "f0 f3 f7 f9 f12", 12),
        ("pancakes", Some(7), "3 7", 4),
        ("burnt", Some(5), "4 5", 10),
        ("burnt-books", Some(4), "L1", 2),
    ] {
        let (mut board, moves) = (solved(id, size), read_moves(&puzzle(id), text).unwrap());
        let permutation = Permutation::of_moves(&board, &moves).unwrap();
        let is_home = |_: &u128| {
            assert!(moves.iter().all(|&mv| board.play(mv).is_ok()));
            board.pieces() == board.target()
        };
        assert_eq!(Some(permutation.order()), (1..10_000).find(is_home), "{text}");
        assert_eq!(permutation.order(), order, "{text}");
    }
}
