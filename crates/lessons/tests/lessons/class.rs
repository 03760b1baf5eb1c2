//! A class's answers to questions, from their codes to the summary.

use permuzzle_lessons::{Choice, Lesson, Outcome, Question, Reply, Results, Student, Versions};

use crate::support::*;

const CHOICE: usize = 11;

/// These files are promises: add to them, and never change them.
#[test]
fn the_sample_code_of_version_2_opens_whole() {
    let received = receive(&every_kind(), include_str!("../samples/v2/code.txt"));
    let row = &marks(&received).rows[0];
    let mut expected = vec![Outcome::Right; 16];
    expected[..2].copy_from_slice(&[Outcome::Solved(2), Outcome::Solved(3)]);
    expected[13..15].copy_from_slice(&[Outcome::Answered, Outcome::NotGiven]);
    assert_eq!(outcomes(row), expected);
    assert_eq!(received.challenge(row, 1).board.pieces(), [4, 1, 3, 2]);
    let replies = row.answers.iter().map(|marked| &marked.answer().replies);
    assert!(replies.eq(every_kind_of_work().iter().map(|work| &work.replies)));
    assert_eq!(row.score.asked, 15);
}

#[test]
fn the_common_wrong_answers_count_first_tries_too() {
    let lesson = every_kind();
    let tries: [&[usize]; 4] = [&[1, 2], &[1], &[2], &[]];
    let codes = tries.iter().enumerate().map(|(student, tries)| {
        let mut work = every_kind_of_work();
        work[CHOICE].replies = replies(tries.iter().map(|&number| Reply::Choice(number)));
        code_for(&lesson.student_copy(), &format!("S{student}"), &work) + "\n"
    });
    let received = receive(&lesson, &String::from_iter(codes));
    let summary = received.summary(&marks(&received), CHOICE);
    assert_eq!([summary.right, summary.right_later, summary.wrong, summary.untried], [1; 4]);
    let wrong = summary.groups[0].wrong_answers.iter().map(|it| (it.text.to_string(), it.count));
    assert_eq!(Vec::from_iter(wrong), [("Odd".into(), 2)]);
}

#[test]
fn answers_to_different_positions_are_summed_up_apart() {
    let fields = r#""puzzle": "pancakes", "position": "2,1,3", "others": ["3,2,1"], "question": "inversions""#;
    let lesson = lesson_of([challenge(fields)]);
    let code = |seed| {
        let student = Student { seed, ..student(&format!("S{seed}")) };
        lesson.code(&student, &[numbers(&["3"])]).unwrap()
    };
    let received = receive(&lesson, &String::from_iter((0..20).map(code)));
    let groups = received.summary(&marks(&received), 0).groups;
    let shape = groups.iter().map(|group| {
        (
            group.board.as_ref().unwrap().pieces(),
            group.wrong_answers.len(),
            group.other_answers.len(),
        )
    });
    assert_eq!(Vec::from_iter(shape), [(&[2, 1, 3][..], 1, 0), (&[3, 2, 1], 0, 1)]);
}

/// What the sample student's pick of the second choice, "Even", comes to after an edit.
fn after_editing_choices(new_id: u16, texts: &[&str], new_right: usize) -> Outcome {
    let sent = every_kind();
    let mut versions = Versions::default();
    versions.add(&sent);
    let mut now: Lesson = sent.clone();
    let edited = &mut now.challenges[CHOICE];
    let Question::Choice { right, choices, .. } = &mut edited.question else { panic!() };
    *choices =
        texts.iter().map(|&text| Choice { text: text.into(), ..Choice::default() }).collect();
    *right = Some(new_right);
    edited.id = new_id;
    now.challenges.swap(CHOICE, CHOICE + 1);
    let versions = Versions::read(&versions.write()).unwrap();
    let codes = Results::found_in(&code_for(&sent, "A", &every_kind_of_work())).unwrap();
    let received = now.receive(&codes, &versions);
    assert_eq!(received.columns.len(), sent.challenges.len());
    outcomes(&marks(&received).rows[0])[CHOICE + 1]
}

#[test]
fn mending_a_key_marks_the_class_again_even_if_choices_come_and_go() {
    assert_eq!(after_editing_choices(7, &["It is odd", "Even"], 1), Outcome::Wrong);
    assert_eq!(after_editing_choices(7, &["It is odd", "Even", "Both"], 1), Outcome::Wrong);
    assert_eq!(after_editing_choices(7, &["Odd", "Even", "Both"], 3), Outcome::Wrong);
    assert_eq!(after_editing_choices(7, &["Odd", "It is even", "Both"], 2), Outcome::Right);
    // Removing a choice gives the question a new id.
    assert_eq!(after_editing_choices(99, &["Even", "Both"], 1), Outcome::Right);
    assert_eq!(after_editing_choices(99, &["Even", "Both"], 2), Outcome::Wrong);
}
