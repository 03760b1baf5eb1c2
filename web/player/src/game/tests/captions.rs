//! What is said under the board is true of it.

use super::*;

fn said(game: &Game) -> String {
    let caption = game.caption(false);
    format!(
        "{} / {}",
        caption.heading.map(|heading| heading.to_string()).unwrap_or_default(),
        caption.text
    )
}

#[test]
fn enter_plays_the_hint_and_not_the_move_that_was_lined_up_before() {
    let mut game = game("burnt?position=-2,-5,1,-4,3,7,6");
    let down = Key::Arrow(Direction::Down);
    send(&mut game, [down, down, Key::Enter].map(Input::Key));
    game.handle(Input::Hint);
    answer(&mut game);
    send(&mut game, [Input::Hint, Input::Hint]);
    let hint = game.hinted_move().unwrap();
    assert_ne!(game.history.moves(), [hint]);
    game.handle(Input::Key(Key::Enter));
    assert_eq!(game.history.moves()[1], hint);
}

#[test]
fn a_solution_that_begins_in_mid_game_is_shortest_only_from_there() {
    let mut game = game("pancakes?position=2,1,3,4,5,6,7&moves=5,3,7&at=3");
    send(&mut game, [Input::Solver(Solver::Optimal), Input::Solve]);
    answer(&mut game);
    assert!(said(&game).contains("Shortest possible from here: 4 flips."), "{}", said(&game));
    game.handle(Input::Seek(5));
    assert!(said(&game).contains("Shortest possible from here: 2 flips."), "{}", said(&game));
    game.handle(Input::Seek(7));
    assert!(said(&game).ends_with("from where the solver began: 4 flips."), "{}", said(&game));
}

#[test]
fn only_ones_own_solution_is_praised_even_after_a_reload() {
    let mut solved = game("pancakes?position=2,1,3");
    solved.handle(Input::Solve);
    answer(&mut solved);
    run_out(&mut solved);
    let mut reloaded = game(&solved.record().link());
    assert!(said(&reloaded).starts_with("The solver found the way"), "{}", said(&reloaded));

    reloaded.handle(Input::Reset);
    [2, 2, 1].into_iter().for_each(|place| tap(&mut reloaded, place));
    assert!(game(&reloaded.record().link()).is_won());
}

#[test]
fn dropping_a_second_solution_leaves_the_first_ones_moves_the_solvers() {
    let mut game = game("pancakes?position=3,1,2");
    for _ in 0..2 {
        game.handle(Input::Solve);
        answer(&mut game);
        game.handle(Input::Seek(1));
    }
    [2, 2, 1].into_iter().for_each(|place| tap(&mut game, place));
    run_out(&mut game);
    assert!(said(&game).starts_with("The solver found the way"), "{}", said(&game));
}

#[test]
fn a_flip_that_changes_nothing_is_not_counted_after_solving() {
    let mut game = game("pancakes?position=2,1,3");
    [1, 0].into_iter().for_each(|place| tap(&mut game, place));
    run_out(&mut game);
    assert_eq!(game.status().to_string(), "Solved in 1 flip");
}

#[test]
fn the_coach_speaks_when_moves_lie_ahead() {
    let mut game = game("pancakes?position=3,2,4,1&moves=4,2");
    game.handle(Input::Coach(true));
    answer(&mut game);
    assert!(said(&game).starts_with("Coach: Exactly 3 flips to go. / Flip"), "{}", said(&game));
}

#[test]
fn a_link_to_the_method_is_narrated_only_if_the_moves_are_the_methods() {
    let mut solved = game("pancakes?position=4,5,3,2,1&moves=3&at=1");
    send(&mut solved, [Input::Solver(Solver::Method), Input::Solve]);
    answer(&mut solved);
    let mut shared = game(&solved.record().link());
    answer(&mut shared);
    assert!(said(&shared).contains("Pancake 5 is the largest"), "{}", said(&shared));
    assert_eq!(said(&shared), said(&solved));

    let mut forged = game("pancakes?position=3,5,4,2,1&moves=3,2,5&solution=method&from=0");
    answer(&mut forged);
    assert!(said(&forged).starts_with("Move 1 of 3"), "{}", said(&forged));
}

#[test]
fn solving_by_hand_after_reset_is_ones_own_though_the_moves_are_the_solvers() {
    for by_hand in [3, 2] {
        let mut game = game("pancakes?position=3,2,4,1");
        game.handle(Input::Solve);
        answer(&mut game);
        run_out(&mut game);
        game.handle(Input::Reset);
        for _ in 0..by_hand {
            let mv = game.history.ahead()[0];
            game = super::game(&game.record().link());
            game.handle(Input::Moves(vec![mv]));
        }
        game.handle(Input::Redo);
        run_out(&mut game);
        assert_eq!(game.is_won(), by_hand == 3);
    }
}

#[test]
fn a_hint_gives_the_idea_the_piece_and_the_move_and_only_then_makes_it() {
    let mut game = game("pancakes?position=3,2,4,1");
    game.handle(Input::Hint);
    answer(&mut game);
    for (words, ringed, is_drawn) in [
        ("Hint: the idea / Bring 3 next to 4. That can be done in 1 flip.", 0, false),
        ("Hint: the piece / Look at", 1, false),
        ("Hint: the move / Flip the top 2", 2, true),
    ] {
        assert!(said(&game).starts_with(words), "{}", said(&game));
        let sprites = game.scene(Language::ENGLISH).sprites;
        assert_eq!(
            sprites.iter().filter(|sprite| sprite.key.0 == "focus").count(),
            ringed,
            "{words}"
        );
        assert_eq!((game.hinted_move().is_some(), game.hints), (is_drawn, Hints::Seen));
        game.handle(Input::Hint);
    }
    assert_eq!(pieces(&game), [2, 3, 4, 1]);
    assert_eq!(super::game(&game.record().link()).hints, Hints::Played);
}

#[test]
fn a_review_shows_the_move_that_lost_ground_until_another_is_made() {
    let mut game = game("pancakes?position=3,2,4,1&moves=2,2,2,3,4&at=5");
    game.handle(Input::Review { index: 1, to_go: 2 });
    assert_eq!(pieces(&game), [2, 3, 4, 1]);
    assert!(
        said(&game).starts_with("Move 2 lost ground / You played “Flip the top 2"),
        "{}",
        said(&game)
    );
    tap(&mut game, 2);
    assert!(!game.is_reviewing());
    tap(&mut game, 3);
    run_out(&mut game);
    assert_eq!((game.is_won(), game.history.at(), game.hints), (true, 3, Hints::Seen));
}

#[test]
fn moves_that_were_undone_are_for_redo_and_are_never_told() {
    let mut game = game("pancakes?position=3,2,4,1");
    [3, 2].into_iter().for_each(|place| tap(&mut game, place));
    game.handle(Input::Undo);
    let before = said(&game);
    let reloaded = super::game(&game.record().link());
    send(&mut game, [Input::Scramble(1), Input::Undo]);
    assert!(reloaded.can_redo() && !before.contains("Move"), "{before}");
    assert_eq!([said(&reloaded), said(&game)], [before.clone(), before]);
    assert!(said(&super::game(&game.record().for_others().link())).starts_with("Move 2 of 2"));
}

#[test]
fn a_board_with_only_some_moves_says_which_in_place_of_the_hand() {
    let [free, restricted] = ["", "3,4"].map(|only| {
        let mut game = game(&format!("pancakes?position=4,2,1,3&only={only}"));
        game.handle(Input::Cue(true));
        game
    });
    assert!(free.shows_cue() && !restricted.shows_cue());
    assert!(restricted.caption(false).text.to_string().starts_with("Use only the moves 3 and 4."));
}
