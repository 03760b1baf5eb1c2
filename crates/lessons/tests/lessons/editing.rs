//! A lesson that changes: in two tabs at once, or after it has been sent.

use permuzzle_engine::{Move, limits::MOVES, rules::End};
use permuzzle_lessons::{Attempt, Help, Lesson, Outcome, Results, SavedWork, Student, Versions};

use crate::support::*;

fn edited(edit: impl Fn(&mut Lesson)) -> Lesson {
    let mut lesson = lesson();
    edit(&mut lesson);
    lesson
}

fn flips(sizes: &[usize]) -> Attempt {
    let moves = sizes.iter().map(|&size| Move::Flip(End::Top, size)).collect();
    Attempt { moves, ..Attempt::default() }
}

#[test]
fn edits_of_different_things_are_both_kept_in_either_order() {
    let edits: [fn(&mut Lesson); 6] = [
        |lesson| lesson.title = "New".into(),
        |lesson| lesson.allow.hints = true,
        |lesson| lesson.challenges[0].prompt = "First".into(),
        |lesson| lesson.challenges[1].prompt = "Second".into(),
        |lesson| lesson.challenges[2].explanation = "Third".into(),
        |lesson| lesson.challenges.reverse(),
    ];
    for (index, first) in edits.iter().enumerate() {
        for second in &edits[index + 1..] {
            let mut both = edited(first);
            second(&mut both);
            assert_eq!(lesson().with_both(&edited(first), &edited(second)).as_ref(), Some(&both));
            assert_eq!(lesson().with_both(&edited(second), &edited(first)), Some(both));
        }
    }
}

#[test]
fn edits_of_the_same_thing_are_not_merged() {
    let titled = |title: &str| edited(|lesson| lesson.title = title.into());
    assert_eq!(lesson().with_both(&titled("A"), &titled("B")), None);
    let prompted = edited(|lesson| lesson.challenges[0].prompt = "Mine".into());
    let removed = edited(|lesson| drop(lesson.challenges.remove(0)));
    assert_eq!(lesson().with_both(&prompted, &removed), None);
}

#[test]
fn the_sample_of_versions_opens() {
    let sample = include_str!("../samples/versions-v1.txt").trim();
    let versions = Versions::read(sample).unwrap();
    assert_eq!(Vec::from_iter(versions.lessons().map(|lesson| lesson.challenges.len())), [2, 4]);
    assert_eq!(Versions::read(&versions.write()), Ok(versions));
}

#[test]
fn a_code_is_marked_against_the_version_that_was_sent() {
    let sent = lesson();
    let mut versions = Versions::default();
    versions.add(&sent);
    let as_sent = outcomes(&marks(&receive(&sent, &code(&sent, "A"))).rows[0]);
    let now = edited(|lesson| {
        lesson.challenges.reverse();
        lesson.challenges[8].board = lesson.challenges[8].board.swapped(0, 1);
    });

    let received = now.receive(&Results::found_in(&code(&sent, "A")).unwrap(), &versions);
    let row = &marks(&received).rows[0];
    assert!(outcomes(row)[..8].iter().eq(as_sent[1..].iter().rev()));
    assert_eq!(outcomes(row)[8..], [Outcome::NotGiven, Outcome::Solved(3)]);
    assert_eq!(row.score.asked, 9);
    assert_eq!(received.column_name(9).to_string(), "10 (removed)");
}

#[test]
fn a_saved_file_marks_the_codes_of_earlier_versions_and_of_itself_once_it_is_edited() {
    let mut versions = Versions::default();
    versions.add(&lesson());
    let saved = edited(|lesson| lesson.challenges.truncate(8));
    let file = saved.file(&versions).replace("3,2,4,1", "4,2,3,1");
    let codes = Results::found_in(&(code(&lesson(), "A") + &code(&saved, "B"))).unwrap();
    let received =
        Lesson::from_file(&file).unwrap().receive(&codes, &Versions::from_file(&file).unwrap());
    assert_eq!((received.hand_ins.len(), received.refused), (2, vec![]));
}

#[test]
fn a_position_that_comes_twice_has_two_answers() {
    let twice = edited(|lesson| lesson.challenges = vec![lesson.challenges[0].clone(); 2]);
    let code = twice.code(&student("A"), &answers([flips(&[2, 3, 4]), flips(&[2])])).unwrap();
    let row = &marks(&receive(&twice, &code)).rows[0];
    assert_eq!(outcomes(row), [Outcome::Solved(3), Outcome::Unfinished(1)]);
}

#[test]
fn a_second_hand_in_joins_the_first_in_either_order() {
    let lesson = edited(|lesson| lesson.challenges.truncate(1));
    let hinted = Attempt { help: Help::Hints, ..flips(&[2, 3, 4]) };
    let retyped = Student { name: "ana  b".into(), ..student("Ana B") };
    let codes = [
        lesson.code(&student("Ana B"), &answers([flips(&[2, 2, 2, 2])])),
        lesson.code(&retyped, &answers([hinted.clone()])),
    ];
    let [first, second] = codes.map(Result::unwrap);
    for paste in [format!("{first} {second} {first}"), format!("{second} {first}")] {
        let rows = marks(&receive(&lesson, &paste)).rows;
        assert_eq!((rows.len(), rows[0].hand_in.codes.len()), (1, 2));
        assert_eq!(rows[0].answers[0].answer().attempt, hinted);
    }
}

#[test]
fn the_longest_game_can_be_saved_and_handed_in() {
    let lesson = edited(|lesson| lesson.challenges.truncate(1));
    let start = &lesson.challenges[0];
    let mut work = SavedWork::default();
    work.record(start, flips(&[vec![1; MOVES - 3], vec![2, 3, 4]].concat()));
    let work = SavedWork::read(&work.write(), start).unwrap();
    let code = lesson.code(&student("A"), &[work.answer(start)]).unwrap();
    assert_eq!(outcomes(&marks(&receive(&lesson, &code)).rows[0]), [Outcome::Solved(MOVES)]);
}
