//! Which codes are one student's.

use permuzzle_lessons::{Lesson, Outcome, Reply, Results, Student, Submission, Versions};

use crate::support::*;

/// Its answer is 1.
fn inversions() -> Lesson {
    lesson_of([asking("pancakes", "2,1,3", r#""inversions""#)])
}

fn code_of(name: &str, id: u32, answer: Submission) -> String {
    inversions().code(&Student { id, name: name.into(), seed: 0 }, &[answer]).unwrap() + "\n"
}

fn rows(results: &Results) -> Vec<(String, Outcome)> {
    let marks = marks(&inversions().receive(results, &Versions::default()));
    marks.rows.iter().map(|row| (row.hand_in.label().to_string(), outcomes(row)[0])).collect()
}

/// Takes the offer that the second row makes.
fn join_offered(results: &mut Results) {
    let row = &inversions().receive(results, &Versions::default()).hand_ins[1];
    results.join(&row.senders | &row.look_alike.as_ref().unwrap().senders);
}

#[test]
fn two_students_of_one_name_have_two_rows_that_can_be_joined_and_split() {
    let paste = code_of("Sam", 9, numbers(&["1"])) + &code_of("sam", 2, numbers(&["2"]));
    let mut results = Results::found_in(&paste).unwrap();
    let apart = [("Sam (1)".into(), Outcome::Right), ("sam (2)".into(), Outcome::Wrong)];
    assert_eq!(rows(&results), apart);
    join_offered(&mut results);
    results = Results::read(&results.write()).unwrap();
    assert_eq!(rows(&results), [("Sam".into(), Outcome::Right)]);
    results.split(&inversions().receive(&results, &Versions::default()).hand_ins[0].senders);
    assert_eq!(rows(&results), apart);
}

#[test]
fn two_unicode_forms_are_one_name() {
    let names = |second_id| {
        let paste =
            code_of("Zo\u{e9}", 1, numbers(&[])) + &code_of("Zoe\u{301}", second_id, numbers(&[]));
        let rows = receive(&inversions(), &paste).hand_ins;
        Vec::from_iter(rows.iter().map(|row| (row.number, row.look_alike.is_some())))
    };
    assert_eq!(names(1), [(None, false)]);
    assert_eq!(names(2), [(Some(1), false), (Some(2), true)]);
}

#[test]
fn work_that_is_handed_in_under_two_names_stays_two_rows_and_says_so() {
    let paste = code_of("Ana", 1, numbers(&["1"])) + &code_of("Ben", 1, numbers(&["1"]));
    let rows = receive(&inversions(), &paste).hand_ins;
    assert_eq!(
        rows[1].look_alike.as_ref().unwrap().why.to_string(),
        "same work as Ana, under another name"
    );
}

#[test]
fn a_right_answer_from_a_second_device_beats_more_tries_on_the_first() {
    let wrong = code_of("Sam", 1, numbers(&["2", "3", "4"]));
    let right = code_of("Sam", 2, numbers(&["1"]));
    for paste in [wrong.clone() + &right, right + &wrong] {
        let mut results = Results::found_in(&paste).unwrap();
        join_offered(&mut results);
        assert_eq!(rows(&results), [("Sam".into(), Outcome::Right)]);
    }
}

#[test]
fn a_secret_choice_counts_as_it_was_left_and_not_at_its_best() {
    let lesson = lesson_of([every_kind().challenges.remove(12)]);
    let [early, late] = [&[1][..], &[1, 2]].map(|tries| {
        let picks = replies(tries.iter().map(|&number| Reply::Choice(number)));
        lesson.code(&student("A"), &[picks.into()]).unwrap()
    });
    for paste in [format!("{early} {late}"), format!("{late} {early}")] {
        assert_eq!(outcomes(&marks(&receive(&lesson, &paste)).rows[0]), [Outcome::Wrong]);
    }
}

#[test]
fn codes_of_versions_1_and_2_merge_by_name_and_are_offered_to_a_later_one() {
    let old = include_str!("../samples/v1/code.txt").trim();
    // The version is not under a code's check, and version 2 only added to version 1.
    let paste = format!("{old} {} {}", old.replace("PZ1", "PZ2"), code(&lesson(), "Student 7, 李"));
    let rows = receive(&lesson(), &paste).hand_ins;
    let shape = rows.iter().map(|row| (row.codes.len(), row.look_alike.is_some()));
    assert_eq!(Vec::from_iter(shape), [(2, false), (1, true)]);
}
