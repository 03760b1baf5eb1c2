//! A challenge with equal tiles, whose moves are sometimes directions.

use permuzzle_engine::notation::read_moves;
use permuzzle_lessons::{Attempt, Challenge, Lesson, SavedWork};

use crate::support::*;

fn asking_of_equal_tiles(question: &str) -> Challenge {
    challenge(&format!(r#""puzzle": "tiles-2x2", "position": "AB/_A", "goal": "AA/B_"{question}"#))
}

#[test]
fn its_link_its_saved_work_and_its_code_all_read_back() {
    let challenge = asking_of_equal_tiles("");
    let lesson = Lesson { challenges: vec![challenge.clone()], ..lesson() };
    assert_eq!(Lesson::from_link(&lesson.link()).as_ref(), Ok(&lesson));

    let moves = read_moves(challenge.board.puzzle(), "L 2 1 U 2").unwrap();
    let attempt = Attempt { moves, ..Attempt::default() };
    let mut work = SavedWork::default();
    work.record(&challenge, attempt.clone());
    assert_eq!(SavedWork::read(&work.write(), &challenge).unwrap().latest, attempt);

    let code = lesson.code(&student("Ada"), &answers([attempt.clone()])).unwrap();
    assert_eq!(*marks(&receive(&lesson, &code)).rows[0].answers[0].answer(), attempt.into());
}

#[test]
fn questions_that_need_distinct_tiles_say_so() {
    for question in [r#""inversions""#, r#"{"solve": {"only": "1"}}"#] {
        let fault = asking_of_equal_tiles(&format!(r#", "question": {question}"#)).fault();
        assert!(fault.unwrap().to_string().contains("all different"), "{question}");
    }
    assert!(!asking_of_equal_tiles("").may_be_called_impossible());
}
