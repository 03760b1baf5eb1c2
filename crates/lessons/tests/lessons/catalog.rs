use permuzzle_engine::{
    Board, Job, Progress, Puzzle, Solver, Tables,
    notation::read_moves,
    registry::{TOYS, toy_of},
};
use permuzzle_lessons::{
    Allow, Attempt, Need, Outcome, Question, Reply,
    catalog::{self, KnownMinimum},
};
use permuzzle_messages::Language;

use crate::support::*;

fn shortest(board: &Board, solver: Solver) -> Progress {
    let (mut job, mut slices) = (Job::new(board, solver, 60.0).unwrap(), 0..);
    job.advance(&mut Tables::default(), || 2e-4 * f64::from(slices.next().unwrap()), f64::INFINITY);
    job.progress()
}

#[test]
fn every_stated_minimum_is_proved_and_every_best_known_way_solves() {
    for entry in [catalog::sets(), catalog::lessons()].concat() {
        for challenge in entry.lesson(Language::ENGLISH).challenges {
            let board = &challenge.board;
            match catalog::minimum(board) {
                None if challenge.question != Question::default() => {}
                None => assert!(!board.is_solvable(), "{board:?}"),
                Some(KnownMinimum { length: minimum, moves: None }) => {
                    assert_eq!(shortest(board, Solver::Optimal), minimum, "{board:?}")
                }
                Some(KnownMinimum { length: minimum, moves: Some(moves) }) => {
                    assert!(!minimum.is_exact());
                    assert_eq!(
                        Attempt { moves, ..Attempt::default() }.replay(&challenge),
                        Some(Outcome::Solved(minimum.found))
                    );
                }
            }
        }
    }
}

#[test]
fn each_set_is_graded_from_one_move_and_some_have_impossible_positions() {
    let names = Vec::from_iter(catalog::sets().iter().map(|set| set.name));
    assert_eq!(names, ["topspin", "tiles", "pancakes", "burnt", "books", "repeats", "backspin"]);
    for set in catalog::sets() {
        let challenges = set.lesson(Language::ENGLISH).challenges;
        let minimums = Vec::from_iter(
            challenges
                .iter()
                .filter_map(|challenge| Some(catalog::minimum(&challenge.board)?.length.found)),
        );
        assert!(
            minimums.len() >= 10
                && minimums[0] == 1
                && minimums.is_sorted()
                && minimums.last() > Some(&12),
            "{}: {minimums:?}",
            set.name
        );
        assert_eq!(
            challenges.len() - minimums.len(),
            if matches!(set.name, "topspin" | "tiles") { 2 } else { 0 }
        );
    }
}

#[test]
fn each_toy_has_a_ready_lesson_whose_notes_tell_the_truth() {
    let lessons = catalog::lessons();
    let toys = lessons
        .iter()
        .map(|entry| toy_of(entry.lesson(Language::ENGLISH).challenges[0].board.puzzle()));
    assert!(TOYS.iter().all(|toy| toys.clone().any(|taught| taught == toy)));
    assert!(
        lessons.iter().all(|entry| entry
            .notes()
            .is_some_and(|notes| notes.to_string().contains("<h3>Finish"))
            && entry.name.parse::<Puzzle>().is_err())
    );
    let board = |lesson: usize, number: usize| {
        lessons[lesson].lesson(Language::ENGLISH).challenges.remove(number - 1).board
    };
    for (lesson, number, method, least) in [(0, 6, 6, 3), (2, 9, 6, 6), (2, 10, 21, 15)] {
        assert_eq!(
            [Solver::Method, Solver::Optimal].map(|solver| shortest(
                &board(lesson, number),
                solver
            )
            .found),
            [method, least]
        );
    }
    assert_eq!(
        [(1, 2), (1, 6), (1, 10), (1, 11), (2, 6), (2, 7)]
            .map(|(lesson, number)| board(lesson, number).is_solvable()),
        [false, false, false, false, false, true]
    );
    assert_eq!(
        (
            permuzzle_engine::maths::pancakes::gaps(&board(0, 12)).len(),
            shortest(&board(0, 12), Solver::Optimal).found
        ),
        (6, 7)
    );
}

#[test]
fn every_ready_question_can_be_answered_at_each_of_its_positions() {
    for entry in catalog::lessons() {
        for challenge in entry
            .lesson(Language::ENGLISH)
            .challenges
            .iter()
            .filter(|it| it.question != Question::default())
        {
            for seed in if challenge.others.is_empty() { 0..1 } else { 0..30 } {
                let key = settled(|findings| challenge.for_seed(seed).key(Need::Moves, findings));
                assert!(
                    key.as_ref().is_some_and(|key| !key.is_unanswerable),
                    "{challenge:?}: {key:?}"
                );
            }
        }
    }
}

#[test]
fn the_explanations_in_the_ready_lessons_tell_the_truth() {
    let lessons = catalog::lessons();
    let moves = |text| Reply::Moves(read_moves(&"line-8-4".parse().unwrap(), text).unwrap());
    let number = |digits| Reply::number(digits).unwrap();
    for (lesson, challenge, reply) in [
        (0, 9, Reply::Position(vec![4, 2, 3, 1])),
        (0, 9, Reply::Position(vec![3, 1, 4, 2])),
        (1, 3, number("12")),
        (2, 4, number("5")),
        (3, 5, number("5")),
        (4, 4, number("360")),
        (4, 8, moves("f0 f3 f0 f3")),
        (4, 9, moves("f4 f0 f3 f0 f3 f4")),
        (5, 6, number("24")),
        (5, 7, Reply::Notation("S12 S23 S45".into())),
        (5, 8, Reply::Notation("(1 2 3 4 5), (2 5)(3 4)".into())),
        (5, 10, Reply::Moves(read_moves(&"twiddle".parse().unwrap(), "A' D' A D").unwrap())),
        (5, 11, number("3")),
    ] {
        let challenge = lessons[lesson].lesson(Language::ENGLISH).challenges.remove(challenge - 1);
        let mark = settled(|findings| challenge.mark(&reply, findings));
        assert_eq!(mark.outcome, Outcome::Right, "{}: {}", challenge.prompt, mark.feedback);
    }
}

#[test]
fn no_lesson_shows_a_hardest_stack_as_one_to_solve_before_it_asks_for_one() {
    for entry in catalog::lessons() {
        let challenges = entry.lesson(Language::ENGLISH).challenges;
        for (index, asked) in challenges.iter().enumerate() {
            if !matches!(asked.question, Question::BuildHardest | Question::Wall { .. }) {
                continue;
            }
            let hardest = settled(|findings| findings.census(&asked.board).map(|it| it.len() - 1));
            let solves = challenges[..index].iter().filter(|it| it.question.is_solve());
            for earlier in solves.filter(|it| it.board.target() == asked.board.target()) {
                let minimum = shortest(&earlier.board, Solver::Optimal).found;
                assert!(Some(minimum) < hardest, "{}: {}", entry.name, earlier.prompt);
            }
        }
    }
}

#[test]
fn the_open_lesson_gives_students_no_help_and_its_notes_tell_the_truth() {
    let entry = catalog::lessons().into_iter().find(|entry| entry.name == "worst").unwrap();
    let lesson = entry.lesson(Language::ENGLISH);
    assert_eq!(lesson.allow, Allow { hints: false, solver: false, minimum: false });
    let notes = entry.notes().unwrap().to_string();
    let hardest = |number: usize| {
        let levels =
            settled(|it| it.census(&lesson.challenges[number - 1].board).map(<[_]>::to_vec));
        let mut levels = levels.unwrap();
        (levels.len() - 1, levels.pop().unwrap())
    };
    assert_eq!(
        [5, 6, 7, 8].map(hardest).map(|(flips, it)| (flips, it.count)),
        [(7, 2), (3, 1), (4, 3), (5, 20)]
    );
    let mut named = [6, 7].into_iter().flat_map(|number| hardest(number).1.examples);
    assert!(named.all(|stack| notes.contains(&stack.replace(',', ""))));
}
