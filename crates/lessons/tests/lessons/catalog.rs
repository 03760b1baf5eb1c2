use permuzzle_engine::{Board, Job, Progress, Puzzle, Solver, Tables, registry::TOYS};
use permuzzle_lessons::catalog::KnownMinimum;
use permuzzle_lessons::{Attempt, Outcome, catalog};

fn shortest(board: &Board, solver: Solver) -> Progress {
    let (mut job, mut slices) = (Job::new(board, solver, 60.0).unwrap(), 0..);
    job.advance(&mut Tables::default(), || 2e-4 * f64::from(slices.next().unwrap()), f64::INFINITY);
    job.progress()
}

#[test]
fn every_stated_minimum_is_proved_and_every_best_known_way_solves() {
    for entry in [catalog::sets(), catalog::lessons()].concat() {
        for challenge in entry.lesson().challenges {
            let board = &challenge.board;
            match catalog::minimum(board) {
                None => assert!(!board.verdict().solvable, "{board:?}"),
                Some(KnownMinimum { length: minimum, moves: None }) => {
                    assert_eq!(shortest(board, Solver::Optimal), minimum, "{board:?}")
                }
                Some(KnownMinimum { length: minimum, moves: Some(moves) }) => {
                    assert!(!minimum.is_exact());
                    assert_eq!(
                        Attempt { moves, ..Attempt::default() }.replay(board),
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
        let challenges = set.lesson().challenges;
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
    assert_eq!(lessons.len(), TOYS.len());
    assert!(
        lessons
            .iter()
            .all(|entry| entry.notes_html.is_some_and(|notes| notes.contains("<h3>Finish"))
                && entry.name.parse::<Puzzle>().is_err())
    );
    let board =
        |lesson: usize, number: usize| lessons[lesson].lesson().challenges.remove(number - 1).board;
    for (lesson, number, method, least) in [(0, 4, 6, 3), (2, 5, 6, 6), (2, 6, 21, 15)] {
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
        [(1, 2), (1, 4), (1, 6), (2, 3), (2, 4)]
            .map(|(lesson, number)| board(lesson, number).verdict().solvable),
        [false, false, false, false, true]
    );
    assert_eq!(
        (
            permuzzle_engine::maths::pancakes::gaps(&board(0, 6)).len(),
            shortest(&board(0, 6), Solver::Optimal).found
        ),
        (6, 7)
    );
}
