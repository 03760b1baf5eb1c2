//! A class's answers to questions, from their codes to the summary and the spreadsheet.

use permuzzle_lessons::{Lesson, Outcome, Question, Received, Reply, Versions, results_csv};

use crate::support::*;

const CHOICE: usize = 11;

fn outcomes(received: &Received, student: usize) -> Vec<Outcome> {
    let marks = settled(|findings| received.marks(findings));
    marks.scores[student].iter().map(|score| score.outcome).collect()
}

/// These files are promises: add to them, and never change them.
#[test]
fn the_sample_code_of_version_2_opens_whole() {
    let received =
        every_kind().receive(include_str!("../samples/v2/code.txt"), &Versions::default());
    let received = received.unwrap();
    let mut expected = vec![Outcome::Right; 16];
    expected[..2].copy_from_slice(&[Outcome::Solved(2), Outcome::Solved(3)]);
    expected[13..15].copy_from_slice(&[Outcome::Answered, Outcome::Untried]);
    assert_eq!(outcomes(&received, 0), expected);
    assert_eq!(received.challenge(0, 1).board.pieces(), [4, 1, 3, 2]);
    let replies = received.hand_ins[0].answers.iter().map(|handed| &handed.answer.replies);
    assert!(replies.eq(every_kind_of_work().iter().map(|work| &work.replies)));
    assert_eq!(received.given_count(0), 15);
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
    let received = lesson.receive(&String::from_iter(codes), &Versions::default()).unwrap();
    let summary = received.summary(&settled(|findings| received.marks(findings)), CHOICE);
    assert_eq!([summary.right, summary.right_later, summary.wrong, summary.untried], [1; 4]);
    let wrong = summary.wrong_answers.iter().map(|answer| (answer.text.text(), answer.count));
    assert_eq!(Vec::from_iter(wrong), [("Odd".into(), 2)]);
}

#[test]
fn mending_a_key_marks_the_class_again_and_moving_a_question_keeps_its_answers() {
    let sent = every_kind();
    let mut versions = Versions::default();
    versions.add(&sent);
    let mut now = sent.clone();
    let Question::Choice { right, choices, .. } = &mut now.challenges[CHOICE].question else {
        panic!()
    };
    *right = Some(1);
    choices[0].text = "It is odd".into();
    now.challenges.swap(CHOICE, CHOICE + 1);
    let versions = Versions::read(&versions.write()).unwrap();
    let received = now.receive(&code_for(&sent, "A", &every_kind_of_work()), &versions).unwrap();
    assert_eq!(received.columns.len(), sent.challenges.len());
    assert_eq!(outcomes(&received, 0)[CHOICE..][..2], [Outcome::Right, Outcome::Wrong]);
}

#[test]
fn codes_are_found_in_the_csv_of_a_form_and_replies_stay_text_in_ours() {
    let lesson: Lesson = every_kind();
    let [a, b] = ["A", "B"].map(|name| code_for(&lesson, name, &every_kind_of_work()));
    let form = format!(
        "\u{feff}\"Timestamp\",\"Code\",\"Class\"\r\n\"9:01\",\"{a}\",7B\r\n9:02;{b};7B\r\n"
    );
    let received = lesson.receive(&form, &Versions::default()).unwrap();
    assert_eq!((received.hand_ins.len(), received.refused.len()), (2, 0));
    let csv = results_csv(&received, &settled(|findings| received.marks(findings)), b',');
    assert!(csv.contains(r#""answered","'=Потому что, ""so""","""#), "{csv}");
    assert!(csv.contains(r#""right","Even","2 tries""#) && !csv.contains("Result 15"), "{csv}");
}
