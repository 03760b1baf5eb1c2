use permuzzle_engine::Progress;
use permuzzle_lessons::{Attempt, Backup, Help, Lesson, LessonError, Outcome, SavedWork, Versions};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::support::*;

const LINK_1: &str = include_str!("../samples/v1/link.txt");

fn work() -> SavedWork {
    let (start, mut work) = (&lesson().challenges[0], SavedWork::default());
    work.record(start, Attempt { help: Help::Hints, ..attempts().remove(0) });
    work.record(
        start,
        Attempt {
            moves: attempts()[0].moves[..1].into(),
            calls_impossible: true,
            help: Help::Solver,
        },
    );
    work
}

/// These files are promises: add to them, and never change them.
#[test]
fn the_samples_of_version_1_open_whole() {
    assert_eq!(Lesson::from_file(include_str!("../samples/v1/lesson.json")), Ok(lesson()));
    assert_eq!(Lesson::from_link(LINK_1.trim()), Ok(lesson()));
    let [key, saved] = Vec::from_iter(include_str!("../samples/v1/work.txt").lines())[..] else {
        panic!()
    };
    assert_eq!(
        key,
        format!("permuzzle/work/{}/{}", lesson().fingerprint(), lesson().challenges[0].identity())
    );
    assert_eq!(SavedWork::read(saved, &lesson().challenges[0]), Ok(work()));
    let marks = marks(&receive(&lesson(), include_str!("../samples/v1/code.txt")));
    let row = &marks.rows[0];
    let moves = Vec::from_iter(row.answers.iter().map(|answer| answer.answer().attempt.clone()));
    assert_eq!((&*row.hand_in.name, moves), ("Student 7, 李", attempts()));
    use Outcome::*;
    assert_eq!(
        outcomes(row),
        [
            Solved(3),
            Solved(3),
            Solved(2),
            Solved(1),
            WrongCall,
            Solved(1),
            Solved(14),
            RightCall,
            Solved(1)
        ]
    );
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused_and_one_with_a_tail_is_not() {
    for link in [LINK_1.trim().into(), lesson().link()] {
        assert!((0..link.len()).all(|length| Lesson::from_link(&link[..length]).is_err()));
        for tail in [".", ")", "&utm_source=chat", "#?secret=x"] {
            assert_eq!(Lesson::from_link(&(link.clone() + tail)), Ok(lesson()), "{tail}");
        }
    }
}

#[test]
fn a_bad_lesson_is_refused_with_its_cause_and_place() {
    let link = LINK_1.trim().to_string();
    let packed = lesson().link();
    let file = lesson().file(&Versions::default());
    let with = |field: &str| {
        Lesson::from_file(&file.replacen("\"puzzle\"", &format!("{field}, \"puzzle\""), 1))
    };
    for (refusal, words) in [
        (Lesson::from_link(&link.replace("v=1", "v=4")), "format 4, from a later release"),
        (Lesson::from_link(&packed[..100]), "cut short"),
        (Lesson::from_link(&format!("{}{}", &packed[..60], &packed[64..])), "damaged"),
        (with(r#""question": "guess""#), "\"question\" in challenge 1 cannot be read"),
        (with(r#""Goals": "reversed""#), "in challenge 1, there is no field called \"Goals\""),
        (with(r#""question": {"solve": {"withn": 2}}"#), "withn"),
        (Lesson::from_file(&file.replace("\"hints\"", "\"hint\"")), "no field called \"hint\""),
        (Lesson::from_file(r#"{"permuzzle_lesson": 1, "challenges": [{"promt": ""}]}"#), "promt"),
        (Lesson::from_file(&Backup::default().write()), "it is a backup"),
        (with(r#""others": ["1,2,3"]"#), "has different pieces"),
        (with(&format!(r#""explanation": "{}""#, "a".repeat(501))), "challenge 1 is past a limit"),
        (Lesson::from_link(&link.replace("2,1,4,3", "2,x")), "in challenge 3, item 2"),
        (
            Lesson::from_link(&link[..link.find("&c=books").unwrap() + 12]),
            "has 2 of its 9 challenges",
        ),
        (Lesson::from_link(&(link.clone() + &"&c=pancakes:1".repeat(32))), "limited to 40"),
        (Lesson::from_link(&(link.clone() + &" ".repeat(1 << 20))), "limit of 1 MB"),
        (
            Lesson::from_file(&file.replace("Año", &"a".repeat(101))),
            "title is past the limit of 100",
        ),
        (
            Lesson::from_file(&file.replace("Two", &"é".repeat(500))),
            "prompt of challenge 2 is past the limit of 500",
        ),
        (
            Lesson::from_file(&file.replacen("false", "\"no\"", 1)),
            "\"hints\" must be true or false",
        ),
        (
            Lesson::from_file(&file.replace("\"1,-2\"", "{}")),
            "\"position\" in challenge 4 must be text",
        ),
        (Lesson::from_file(&file[..90]), "not valid JSON"),
        (Lesson::from_file(&"[".repeat(200_000)), "not valid JSON"),
        (Lesson::from_file(&(file.clone() + &" ".repeat(1 << 20))), "limit of 1 MB"),
        (Lesson::from_file("[1, 2]"), "not a Permuzzle lesson"),
    ] {
        let message = refusal.unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_file_written_by_hand_may_have_lists_and_leave_things_out() {
    let by_hand = r#"{"permuzzle_lesson": 1, "challenges": [{"puzzle": "Tiles-2x2", "position": [[0, 1], [3, 2]]}, {"puzzle": "pancakes", "position": [21]}]}"#;
    let identities = Vec::from_iter(
        Lesson::from_file(by_hand).unwrap().challenges.iter().map(|challenge| challenge.identity()),
    );
    assert_eq!(identities, ["tiles-2x2:0,1,3,2:1,2,3,0", "pancakes:21:21"]);
}

#[test]
fn a_file_may_have_a_byte_order_mark_capitals_and_numbers_for_text() {
    let by_hand = r#"{"Permuzzle_Lesson": 1.0, "TITLE": 7, "hints": null, "Challenges": [{"Puzzle": "pancakes", "Position": [2.0, "1"]}]}"#;
    let lesson = Lesson::from_file(&format!("\u{feff}{by_hand}")).unwrap();
    assert_eq!((&*lesson.title, lesson.allow.hints), ("7", true));
    assert_eq!(lesson.challenges[0].identity(), "pancakes:2,1:1,2");
}

#[test]
fn the_best_attempt_outlives_worse_ones_and_help_is_remembered() {
    let (start, solve) = (&lesson().challenges[0], attempts().remove(0));
    let longer = Attempt {
        moves: [&solve.moves[..], &solve.moves[2..], &solve.moves[2..]].concat(),
        ..solve.clone()
    };
    let mut work = SavedWork::default();
    work.record(start, longer.clone());
    work.record(start, Attempt { help: Help::Solver, ..Attempt::default() });
    work.record(start, solve.clone());
    assert_eq!((&work.answer(start).attempt, work.latest.help), (&longer, Help::Solver));

    let torn = work.write().replacen("moves=2", "moves=9", 1);
    assert_eq!(SavedWork::read(&torn, start).unwrap().answer(start).attempt, longer);
    assert_eq!(SavedWork::read("{}", start), Err(LessonError::Damaged));
}

#[test]
fn only_a_proved_minimum_is_praised_as_unbeatable() {
    let praise = |count, at_least, found| {
        Outcome::Solved(count)
            .praise(&"pancakes".parse().unwrap(), Some(Progress { at_least, found }))
            .unwrap()
            .heading
            .to_string()
    };
    assert_eq!(
        [praise(3, 3, 3), praise(4, 3, 3), praise(5, 3, 5), praise(4, 3, 5)],
        ["Perfect!", "Well done!", "Excellent!", "Brilliant!"]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_words_survive_the_link_the_file_and_the_code(words in "[\\x00-\\x7f é李🥞\\u{2028}]{0,40}") {
        let mut lesson = Lesson { title: words.clone(), ..lesson() };
        lesson.challenges[8].prompt.clone_from(&words);
        prop_assert_eq!(&Lesson::from_link(&lesson.link()).unwrap(), &lesson);
        prop_assert_eq!(&Lesson::from_file(&lesson.file(&Versions::default())).unwrap(), &lesson);
        prop_assert_eq!(&receive(&lesson, &code(&lesson, &words)).hand_ins[0].name, words.trim());
    }
}
