//! Plays every level of every course through.

use std::collections::HashSet;

use permuzzle_courses::{COURSES, Help, Level, Standing, Step, Task};
use permuzzle_engine::{Board, History, teaching::Tutor};
use permuzzle_messages::Language;

pub fn tasks() -> impl Iterator<Item = (&'static Level, &'static Task)> {
    let levels = COURSES.iter().flat_map(|course| course.levels);
    levels.flat_map(|level| {
        level.steps.iter().filter_map(move |step| match step {
            Step::Play(task) => Some((level, task)),
            Step::Why(_) => None,
        })
    })
}

/// Tries every sequence of up to this many moves.
fn can_be_solved_within(board: &Board, moves: usize) -> bool {
    let helps = |mv| {
        let mut next = board.clone();
        next.play(mv).unwrap();
        can_be_solved_within(&next, moves - 1)
    };
    board.is_solved() || (moves > 0 && board.legal_moves().into_iter().any(helps))
}

#[test]
fn teach_me_finishes_every_task_that_can_be_done() {
    for (level, task) in
        tasks().filter(|(_, task)| task.within.is_none() && task.impossible.is_none())
    {
        for seed in 0..if task.is_fresh() { 20 } else { 1 } {
            let mut game = History::new(task.board(level, seed));
            let mut tutor = Tutor::new(game.start()).unwrap();
            assert_eq!(task.standing(level, &game), Standing::Going, "{}", level.id);
            while task.standing(level, &game) != Standing::Done {
                let mv = tutor.next_move().unwrap();
                game.play(mv).unwrap();
                tutor = tutor.after(mv);
            }
        }
    }
}

#[test]
fn a_task_is_called_impossible_exactly_when_it_is() {
    for (level, task) in tasks() {
        let board = task.board(level, 0);
        let is_possible =
            task.within.map_or(board.is_solvable(), |most| can_be_solved_within(&board, most));
        assert_eq!(task.impossible.is_none(), is_possible, "{}", task.say.text(Language::ENGLISH));
    }
}

#[test]
fn solving_in_too_many_moves_is_not_done() {
    let (level, task) = tasks().find(|(_, task)| task.within.is_some()).unwrap();
    let mut game = History::new(task.board(level, 0));
    let waste = game.current().legal_moves()[1];
    let mut moves = vec![waste; 2];
    moves.extend(permuzzle_engine::notation::read_moves(game.start().puzzle(), "2 3 4").unwrap());
    moves.into_iter().for_each(|mv| game.play(mv).unwrap());
    assert!(game.current().is_solved());
    assert_eq!(task.standing(level, &game), Standing::OutOfMoves);
}

#[test]
fn practice_positions_differ() {
    for (level, task) in tasks().filter(|(_, task)| task.is_fresh()) {
        let positions = (0..10).map(|seed| task.board(level, seed).pieces().to_vec());
        assert!(HashSet::<Vec<_>>::from_iter(positions).len() > 1, "{}", level.id);
    }
}

#[test]
fn a_demonstration_ends_where_its_level_does() {
    for (level, task) in tasks().filter(|(_, task)| !task.may_claim) {
        let mut game = level.demonstration();
        game.seek(usize::MAX);
        assert_eq!(task.standing(level, &game), Standing::Done, "{}", level.id);
    }
}

#[test]
fn each_course_meets_the_impossible_and_ends_with_a_scramble_solved_alone() {
    for course in COURSES {
        let ids = HashSet::<&str>::from_iter(course.levels.iter().map(|level| level.id));
        assert_eq!(ids.len(), course.levels.len(), "{}", course.id);
        let mut steps = course.levels.iter().flat_map(|level| level.steps);
        let Some(Step::Play(last)) = steps.next_back() else { panic!("{}", course.id) };
        assert!(last.is_fresh() && last.help == Help::Alone, "{}", course.id);
        assert!(steps.any(|step| matches!(step, Step::Play(task) if task.impossible.is_some())));
    }
}
