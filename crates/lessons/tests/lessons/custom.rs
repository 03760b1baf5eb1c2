//! Lessons on custom puzzles, and the questions about cycles and subgroups.

use permuzzle_engine::{link, notation::read_moves, registry::gallery, text};
use permuzzle_lessons::{
    Attempt, Challenge, Lesson, Need, Outcome, Question, Reply, SavedWork, Why,
};

use crate::{marking::assert_told, support::*};

fn notation(typed: &str) -> Reply {
    Reply::Notation(typed.into())
}

fn key(challenge: &Challenge) -> String {
    settled(|findings| challenge.key(Need::Moves, findings)).unwrap().text.to_string()
}

fn sample_lesson() -> Lesson {
    Lesson::from_file(include_str!("../samples/v3/custom-lesson.json")).unwrap()
}

fn sample_work() -> Vec<SavedWork> {
    let lesson = sample_lesson();
    let mut solved = SavedWork::default();
    let moves = read_moves(lesson.challenges[0].board.puzzle(), "L").unwrap();
    solved.record(&lesson.challenges[0], Attempt { moves, ..Attempt::default() });
    let own = key(&lesson.challenges[1].for_seed(SEED));
    let typed = [&*own, "(3 6 5 4 1)", "2 4", "(1 2 3 4 5), (2 5)(3 4)"];
    let replied =
        typed.map(|it| SavedWork { replies: replies([notation(it)]), ..SavedWork::default() });
    [solved].into_iter().chain(replied).collect()
}

/// These files are promises: add to them, and never change them.
#[test]
fn the_samples_open_whole_and_have_every_kind_of_question() {
    let lesson = sample_lesson();
    let from_link =
        Lesson::from_link(include_str!("../samples/v3/custom-link.txt").trim()).unwrap();
    assert_eq!(from_link, lesson);
    let puzzle = from_link.challenges[0].board.puzzle();
    assert_eq!(text::name(puzzle).to_string(), "Bow & tie");
    assert!(link::write_puzzle(puzzle).contains("layout=0,0;0,110;"));
    for code in
        [include_str!("../samples/v3/custom-code.txt"), &code_for(&lesson, "A", &sample_work())]
    {
        let outcomes = outcomes(&marks(&receive(&lesson, code)).rows[0]);
        assert_eq!(outcomes, [&[Outcome::Solved(1)][..], &[Outcome::Right; 4]].concat());
    }

    let walls = Lesson::from_file(include_str!("../samples/v3/wall-lesson.json")).unwrap();
    let link = include_str!("../samples/v3/wall-link.txt").trim();
    assert_eq!(Lesson::from_link(link).as_ref(), Ok(&walls));
    assert_eq!(walls.challenges[1].question, Question::Wall { possible: true });
    assert!(walls.challenges.iter().all(|it| !it.question.is_marked() && it.shows_board()));

    let all = [every_kind().challenges, lesson.challenges, walls.challenges].concat();
    let kinds = Vec::from_iter(all.iter().map(|challenge| challenge.question.kind_name()));
    assert!(Question::kinds().iter().all(|kind| kinds.contains(&kind.kind_name())));
}

#[test]
fn cycles_count_in_any_spelling_and_a_slip_is_named() {
    let position = asking("swap", "3,1,2,5,4,6", r#"{"cycles": {}}"#);
    assert_eq!(key(&position), "(1 2 3)(4 5)");
    assert_told(
        &position,
        &[
            (notation("(54)(231)(6)"), ""),
            (notation("(1,2)(1,3)(4,5)"), ""),
            (notation("(1 3)(1 2)(4 5)"), "from right to left"),
            (notation("(1 3 2)(4 5)"), "the inverse"),
            (notation("(1 2 3)"), "from place 4"),
        ],
    );
    let flips = asking("pancakes", "2,2,1,3", r#"{"cycles": {"moves": "2 4"}}"#);
    assert_told(&flips, &[(notation("(1 3 2 4)"), ""), (notation("e"), "from place 1")]);
    let work = SavedWork { draft: Some(notation("(1 9)")), ..SavedWork::default() };
    assert_eq!(work.reply_to_check(&position), None);
    assert!(position.notation_error("(1 9)").unwrap().to_string().contains("no place 9"));
}

#[test]
fn any_moves_that_reach_the_count_are_right() {
    let invented =
        asking("pancakes", "1..5", r#"{"build_moves": {"count": "20", "invented": true}}"#);
    let example = key(&invented).replace("One answer is", "");
    assert_told(
        &invented,
        &[
            (notation(&example), ""),
            (notation("(1 2 3 4 5), (2 3 5 4)"), ""),
            (notation("<a1 = (12345); B:=(2,3,5,4)>"), ""),
            (notation("(1 2 3 4 5) and (2 5) (3 4)"), "is 10. Add"),
            (notation("(1 2 3 4 5), (1 2)"), "is 120. Try"),
        ],
    );
    assert!(["1 2", "(1 2), 3 4", "two"].iter().all(|it| invented.notation_error(it).is_some()));
    let chosen = asking("pancakes", "1..7", r#"{"build_moves": {"count": "48"}}"#);
    assert_told(
        &chosen,
        &[(notation("2, 4, 6"), ""), (notation("2 4"), "is 8."), (notation("1"), "is 1.")],
    );
    assert!(chosen.notation_error("9").is_some());
    for (question, words) in [
        (r#"{"count": "7", "invented": true}"#, "does not divide 120"),
        (r#"{"count": "many"}"#, "needs a number"),
        (r#"{"count": "15", "invented": true}"#, "No answer was found"),
    ] {
        let challenge = asking("pancakes", "1..5", &format!(r#"{{"build_moves": {question}}}"#));
        assert!(key(&challenge).contains(words), "{}", key(&challenge));
    }
}

#[test]
fn a_verdict_on_a_custom_puzzle_needs_the_reason_that_decides_it() {
    let verdict =
        |is_possible, why| Reply::Verdict { is_possible: Some(is_possible), why: Some(why) };
    let ask = |id, position| asking(id, position, r#""possible""#);
    assert_told(
        &ask("custom:L=(1,2,3);R=(3,4,5)", "2,1,3,4,5"),
        &[(verdict(false, Why::OddCount), ""), (verdict(true, Why::EvenCount), "no move changes")],
    );
    assert_told(&ask("swap", "2,1,3..6"), &[(verdict(true, Why::EveryPosition), "")]);
    assert_told(
        &ask("m12", "2,3,1,4..12"),
        &[(verdict(false, Why::BreaksLaw), ""), (verdict(false, Why::KeepsLaw), "other verdict")],
    );
}

#[test]
fn each_puzzle_of_the_gallery_has_own_positions_and_a_sequence_may_move_eight_pieces() {
    for puzzle in gallery().filter(|puzzle| puzzle.own_goals().is_empty()) {
        let position = format!("2,1,3..{}", puzzle.places().unwrap());
        for question in [r#""possible""#, r#"{"cycles": {}}"#, r#""inversions""#] {
            let mut challenge = asking(&puzzle.to_string(), &position, question);
            challenge.others = settled(|findings| challenge.make_others(1, findings)).unwrap();
            assert!(
                challenge.others.len() > 3 && challenge.for_seed(5).fault().is_none(),
                "{puzzle}"
            );
        }
    }
    let eight = asking("m12", "1..12", r#"{"build_sequence": {"pieces": "3 4 5 6 7 8 10 11"}}"#);
    let moves = settled(|findings| eight.key(Need::Moves, findings)).unwrap().moves;
    assert_told(&eight, &[(Reply::Moves(moves), "")]);
}
