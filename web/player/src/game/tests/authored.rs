//! An author's steps, and leaving them.

use permuzzle_engine::notation::Switches;
use permuzzle_scene::{Walkthrough, WrittenStep};

use super::*;
use crate::{AuthoredGame, SolverMoves};

const STACK: &str = "pancakes?position=3,2,4,1";

fn authored(moves_of_steps: &[&str]) -> AuthoredGame {
    let step = |moves: &&str| WrittenStep { moves: (*moves).into(), ..WrittenStep::default() };
    let steps = Vec::from_iter(moves_of_steps.iter().map(step));
    let walkthrough = Walkthrough::read(record(STACK).history, "", &steps, Switches::default());
    let walkthrough = walkthrough.unwrap();
    AuthoredGame { walkthrough, turn: None, solver_moves: None, solution: None, remark: None }
}

fn following(moves_of_steps: &[&str]) -> Game {
    let mut game = game(STACK);
    game.handle(Input::BeginAuthored(authored(moves_of_steps).into()));
    game
}

fn place(game: &Game) -> (usize, Option<usize>) {
    (game.history.at(), game.author_step())
}

#[test]
fn every_step_is_met_forwards_backwards_and_in_a_replay() {
    let mut game = following(&["", "", "2 3", "", "", "4", ""]);
    let way = [(0, 0), (0, 1), (1, 2), (2, 2), (2, 3), (2, 4), (3, 5), (3, 6)];
    let way = way.map(|(at, step)| (at, Some(step)));
    let walk = |game: &mut Game, can_go: fn(&Game) -> bool, input: Input| {
        let mut places = vec![place(game)];
        while can_go(game) {
            game.handle(input.clone());
            places.push(place(game));
        }
        places.dedup();
        places
    };
    assert_eq!(walk(&mut game, Game::can_step_forward, Input::StepForward), way);
    let back = walk(&mut game, Game::can_step_back, Input::StepBack);
    assert!(back.iter().rev().eq(&way), "{back:?}");
    for _ in 0..2 {
        game.handle(Input::Play);
        assert_eq!(walk(&mut game, Game::is_moving, Input::Tick(0.05)), way);
    }
}

#[test]
fn a_reader_can_leave_play_and_come_back_and_loses_neither() {
    let mut game = following(&["2", "3 4"]);
    send(&mut game, [Input::StepForward, Input::StepForward]);
    assert!(!game.can_rejoin() && game.is_captioned_by_author());
    tap(&mut game, 1);
    assert!(game.can_rejoin() && game.author_step().is_none());

    game.handle(Input::Rejoin);
    assert_eq!((place(&game), game.history.moves().len()), ((2, Some(1)), 3));
    send(&mut game, [Input::Undo, Input::Undo, Input::Undo]);
    assert_eq!(pieces(&game), [3, 4, 2, 1]);

    send(&mut game, [Input::Scramble(1), Input::AuthorStep(0)]);
    assert_eq!((pieces(&game), game.author_step()), (&[2, 3, 4, 1][..], Some(0)));
}

#[test]
fn a_solution_that_comes_late_waits_for_a_reader_who_is_playing() {
    let mut solving = game(STACK);
    send(&mut solving, [Input::Solver(Solver::Method), Input::Solve]);
    let Some(Input::Report(Report { finding: Finding::Solution { solution, .. }, .. })) =
        replies(&mut solving).pop()
    else {
        panic!("there is no solution");
    };
    let whole = AuthoredGame {
        walkthrough: authored(&[]).walkthrough.solved_by(&solution, Language::ENGLISH).unwrap(),
        solver_moves: Some(SolverMoves::new(Solver::Method, 0)),
        solution: Some(solution),
        ..authored(&[])
    };

    let mut game = following(&[]);
    tap(&mut game, 1);
    game.handle(Input::Amend(whole.into()));
    assert_eq!(pieces(&game), [2, 3, 4, 1]);
    game.handle(Input::Rejoin);
    assert!(game.commentary().text.to_string().contains("Pancake 4 is the largest"));
    assert!(game.take_requests().is_empty());
}
