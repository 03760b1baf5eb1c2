//! What every registered puzzle must do.

use std::collections::HashMap;

use permuzzle_engine::{
    Board, Goal, History, Move, link,
    notation::{read_moves, write_list, write_position},
    registry::{TOYS, toy_of},
    text,
};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use crate::{claims::*, support::*};

fn registered() -> Vec<Board> {
    let puzzles = TOYS.iter().flat_map(|toy| toy.variants).map(|variant| variant.puzzle());
    let at_goals = |puzzle| {
        Goal::named(&puzzle)
            .iter()
            .map(move |goal| Board::solved(puzzle.clone(), goal.clone(), None).unwrap())
    };
    puzzles.flat_map(at_goals).collect()
}

/// A scrambled board of any registered puzzle and goal, and a legal walk from it.
fn games() -> impl Strategy<Value = (Board, Vec<Move>)> {
    (prop::sample::select(registered()), any::<u64>(), prop::collection::vec(any::<Index>(), 0..30))
        .prop_map(|(solved, seed, choices)| {
            let start = solved.scrambled(seed);
            let mut board = start.clone();
            let mut step = |choice: &Index| {
                let mv = *choice.get(&board.legal_moves());
                board.play(mv).unwrap();
                mv
            };
            let walk = choices.iter().map(&mut step).collect();
            (start, walk)
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_move_has_an_inverse_and_a_sentence((mut board, walk) in games()) {
        for mv in walk {
            let before = board.clone();
            prop_assert!(text::move_sentence(&board, mv).to_string().ends_with('.'));
            let back = board.play(mv).unwrap();
            let mut undone = board.clone();
            undone.play(back).unwrap();
            prop_assert_eq!(undone, before);
        }
    }

    #[test]
    fn text_reads_back_as_it_was_written((board, walk) in games(), at in any::<Index>()) {
        let id = board.puzzle().to_string();
        let read = Board::read(puzzle(&id), &write_position(board.pieces()), &board.goal().to_string());
        prop_assert_eq!(read.as_ref(), Ok(&board));
        prop_assert_eq!(read_moves(board.puzzle(), &write_list(&walk)), Ok(walk.clone()));

        let mut history = History::new(board);
        history.plan(&walk).unwrap();
        history.seek(at.index(walk.len() + 1));
        prop_assert_eq!(link::read(&link::write(&history), 0), Ok(link::LinkedGame { history, error: None, note: None }));
    }

    #[test]
    fn scrambles_are_unsolved_and_the_method_solves_any_walk_from_them((mut board, walk) in games()) {
        prop_assert!(!board.is_solved());
        for mv in walk {
            board.play(mv).unwrap();
        }
        prop_assert!(board.is_solvable());
        checked_method(&board);
    }
}

#[test]
fn each_variant_belongs_to_its_toy_under_its_own_id() {
    for toy in TOYS {
        for variant in toy.variants {
            assert_eq!(variant.puzzle().to_string(), variant.id);
            assert_eq!(toy_of(&variant.puzzle()), toy);
        }
    }
}

#[test]
fn each_board_is_described_with_its_position() {
    for board in registered() {
        let position = text::position(&board).to_string();
        assert!(text::board(&board).to_string().ends_with(&position), "{board:?}");
        assert_ne!(text::position(&board.scrambled(1)).to_string(), position);
    }
}

#[test]
fn verdicts_and_methods_agree_with_exhaustive_search() {
    for goal in small_boards() {
        let distances = distances(&goal);
        for board in arrangements(&goal) {
            let is_solvable = distances.contains_key(board.pieces());
            assert_eq!(board.is_solvable(), is_solvable, "{board:?}");
            assert_eq!(text::verdict(&board).to_string().contains("cannot reach"), !is_solvable);
            if is_solvable {
                checked_method(&board);
            }
        }
    }
}

#[test]
fn scrambles_are_uniform_over_the_unsolved_solvable_positions() {
    const DRAWS_EACH: usize = 40;
    for goal in
        small_boards().into_iter().chain([solved("topspin-8-5", None), solved("line-9-7", None)])
    {
        let mut tally: HashMap<_, f64> =
            distances(&goal).into_iter().filter(|(_, d)| *d > 0).map(|(p, _)| (p, 0.0)).collect();
        for seed in 0..tally.len() * DRAWS_EACH {
            *tally.get_mut(goal.scrambled(seed as u64).pieces()).expect("solvable and unsolved") +=
                1.0;
        }
        let chi_square: f64 =
            tally.values().map(|seen| (seen - DRAWS_EACH as f64).powi(2) / DRAWS_EACH as f64).sum();
        let freedom = (tally.len() - 1) as f64;
        assert!(
            chi_square < freedom + 5.0 * (2.0 * freedom).sqrt(),
            "{goal:?}: {chi_square} on {freedom}"
        );
    }
}

#[test]
fn a_stack_with_one_arrangement_scrambles_to_it() {
    assert_eq!(board("pancakes", "4,4,4", "").scrambled(1).pieces(), [4, 4, 4]);
    assert_eq!(board("burnt", "5", "").scrambled(1).pieces(), [-5]);
}

#[test]
fn a_scramble_with_repeats_uses_each_size() {
    let mut pieces =
        solved("pancakes", Some(7)).scrambled_with_sizes(5, 3).unwrap().target().to_vec();
    assert_eq!(pieces.len(), 7);
    pieces.dedup();
    assert_eq!(pieces, [1, 2, 3, 4, 5]);
}
