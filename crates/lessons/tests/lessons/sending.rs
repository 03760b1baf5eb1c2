//! What goes out to students, and what an LMS keeps for them.

use permuzzle_lessons::{
    Bookmark, Challenge, Findings, Grade, Lesson, Outcome, Question, Reply, SavedWork, Versions,
    catalog,
};

use crate::support::*;

fn bookmark() -> Bookmark {
    Bookmark { seed: SEED, index: 4, work: every_kind_of_work() }
}

/// These files are promises: add to them, and never change them.
#[test]
fn the_samples_of_version_2_open_whole() {
    let lesson = every_kind();
    let kinds = lesson.challenges.iter().map(|challenge| challenge.question.kind_name());
    assert!(
        Question::kinds().iter().all(|kind| kinds.clone().any(|name| name == kind.kind_name()))
    );
    assert_eq!(
        Lesson::from_link(include_str!("../samples/v2/link.txt").trim()),
        Ok(lesson.clone())
    );
    let for_students = Lesson::from_file(include_str!("../samples/v2/student-file.json"));
    assert_eq!(for_students, Ok(lesson.student_copy()));

    let saved =
        include_str!("../samples/v2/work.txt").lines().map(|line| line.split_once(' ').unwrap());
    let (keys, records): (Vec<_>, Vec<_>) = saved.unzip();
    let folder = format!("permuzzle/work/{}/", lesson.fingerprint());
    assert_eq!(
        keys,
        Vec::from_iter(lesson.challenge_keys().iter().map(|key| format!("{folder}{key}")))
    );
    let read = |(record, challenge): (&&str, &Challenge)| {
        SavedWork::read(record, &challenge.for_seed(SEED))
    };
    let work: Result<_, _> = records.iter().zip(&lesson.challenges).map(read).collect();
    assert_eq!(work, Ok(every_kind_of_work()));

    let suspended = include_str!("../samples/v2/suspend-data.txt").trim();
    assert_eq!(Bookmark::resume(suspended, &lesson), Ok(bookmark()));
    let versions = Versions::read(include_str!("../samples/v2/versions.txt").trim()).unwrap();
    assert_eq!(versions.lessons().next().unwrap().challenges, lesson.challenges);
}

#[test]
fn every_lesson_survives_its_link_and_its_file() {
    let ready = catalog::lessons().into_iter().map(|entry| entry.lesson());
    for lesson in ready.chain([every_kind(), every_kind().student_copy()]) {
        assert_eq!(Lesson::from_link(&lesson.link()).as_ref(), Ok(&lesson));
        assert_eq!(Lesson::from_file(&lesson.file()), Ok(lesson));
    }
}

#[test]
fn six_sentences_of_russian_leave_room_for_an_address_in_800_characters() {
    let mut lesson =
        Lesson { title: "Блины и пятнашки, 7 класс".into(), ..lesson() };
    lesson.challenges.truncate(6);
    let prompts = [
        "Расставьте блины по порядку так, чтобы самый маленький оказался сверху, а самый большой снизу.",
        "Сколько переворотов понадобится, если каждый раз сначала поднимать наверх самый большой блин?",
        "Попробуйте найти более короткое решение и объясните соседу, почему быстрее уже не получится.",
        "Можно ли собрать эту головоломку, передвигая только те плитки, которые стоят рядом с пустой клеткой?",
        "Посчитайте число инверсий до и после каждого хода и запишите, какую закономерность вы заметили.",
        "Придумайте правило, которое позволит вашему другу отсортировать любую стопку из семи блинов.",
    ];
    for (challenge, prompt) in lesson.challenges.iter_mut().zip(prompts) {
        challenge.prompt = prompt.into();
    }
    let length = lesson.student_copy().link().len();
    assert!(length <= 800 - 60, "{length}");
}

#[test]
fn the_students_copy_has_no_secret_answer_and_no_model_answer() {
    let copy = Lesson::from_link(&every_kind().student_copy().link()).unwrap();
    let everything = format!("{copy:?}");
    assert!(!["hidden", "model answer"].iter().any(|words| everything.contains(words)));
    let outcome =
        |number| copy.challenges[12].mark(&Reply::Choice(number), &Findings::default()).outcome;
    assert_eq!([outcome(1), outcome(2)], [Outcome::Answered; 2]);
    assert_eq!(copy.fingerprint(), every_kind().fingerprint());
    assert!(!copy.file().contains("Count the swaps"));
}

#[test]
fn work_that_outgrows_the_lms_loses_its_longest_answers_and_says_which() {
    let mut lesson = every_kind();
    let mut bookmark = bookmark();
    // Nothing can compress these.
    let mut random = 1_u32;
    let mut character = || {
        random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        char::from_u32(0x4e00 + (random >> 18)).unwrap()
    };
    for id in 100..110 {
        lesson.challenges.push(challenge(&format!(r#""question": "text", "id": {id}"#)));
        let text = Reply::Text((0..500).map(|_| character()).collect());
        bookmark.work.push(SavedWork { replies: replies([text]), ..SavedWork::default() });
    }
    let suspended = bookmark.clone().suspend(&lesson);
    assert!(suspended.data.len() <= 4_096 && (1..10).contains(&suspended.left_out.len()));
    let resumed = Bookmark::resume(&suspended.data, &lesson).unwrap();
    for (index, challenge) in lesson.challenges.iter().enumerate() {
        let is_kept =
            resumed.work[index].answer(challenge) == bookmark.work[index].answer(challenge);
        assert_eq!(is_kept, !suspended.left_out.contains(&index));
    }
}

#[test]
fn the_grade_halves_a_second_guess_and_waits_for_every_answer() {
    let grade = |bookmark: &Bookmark| {
        settled(|findings| bookmark.grade(&every_kind().student_copy(), findings))
    };
    let mut bookmark = bookmark();
    // Of 13 marked questions, the verdict and the multiple choice each took two tries.
    assert_eq!(grade(&bookmark), Grade { percent: Some(100 * 12 / 13), is_complete: true });
    bookmark.work[0] = SavedWork::default();
    assert_eq!(grade(&bookmark), Grade { percent: Some(100 * 11 / 13), is_complete: false });
}
