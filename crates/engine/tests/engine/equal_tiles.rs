//! Boards with repeated tiles. The smallest are also in `small_boards.txt`, which every puzzle's
//! rules, method, scrambles and provers are checked on by exhaustive search.

use permuzzle_engine::{
    Analysis, Answer, Board, Error, Goal, History, Job, Language, Move, Piece, Solver, Tables,
    link,
    maths::counting,
    notation::{ParsedMoves, Switches, read_moves, read_sequence, write_list},
    rules::{Direction, IllegalMove},
    teaching::Tutor,
    text,
};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use crate::{claims::*, support::*};

/// A scramble of a board of this shape, with tiles of up to `kinds` numbers and any goal.
pub fn random_board(width: usize, height: usize, kinds: Piece, seed: u64) -> Board {
    let mut rng = Pcg32::seed_from_u64(seed);
    let mut goal = Vec::from_iter((2..width * height).map(|_| rng.random_range(1..=kinds)));
    goal.extend([goal[0], 0]);
    goal.shuffle(&mut rng);
    let puzzle = puzzle(&format!("tiles-{width}x{height}"));
    Board::solved(puzzle, Goal::Listed(goal), None).unwrap().scrambled(seed)
}

fn shortest(board: &Board) -> Vec<Move> {
    let mut job = Job::new(board, Solver::Optimal, 60.0).unwrap();
    job.advance(&mut Tables::default(), || 0.0, f64::INFINITY);
    assert!(job.progress().is_exact());
    job.solution().moves().collect()
}

#[test]
fn a_goal_with_the_same_repeats_makes_tiles_equal() {
    let equal = board("tiles-2x2", "1 2/0 1", "1 1/2 0");
    assert_eq!(shortest(&equal).len(), 5);
    assert!(
        text::verdict(&equal)
            .to_string()
            .contains("Every arrangement can, because some tiles are equal")
    );
    assert_eq!(counting::reachable(&equal).to_u64(), Some(12));
    let analysis = Analysis::of(&equal, Language::ENGLISH);
    assert_eq!((analysis.inversions, analysis.swaps, analysis.repair), (None, None, None));
    assert_eq!(board("tiles-2x2", "1201", "1120"), equal);
}

#[test]
fn a_repeat_in_only_one_list_is_a_mistake() {
    for (position, goal, words) in [
        ("1 2 0 1", "", "1 appears twice and 3 is missing"),
        ("1 2 0 1", "reversed", "1 appears twice and 3 is missing"),
        ("1 2 0 1", "1 2 3 0", "1 appears twice and 3 is missing"),
        ("1 2 3 0", "1 1 2 0", "in the goal, 1 appears twice and 3 is missing"),
        ("1 2 0 1", "1 2 2 0", "in the goal, 2 appears twice and 1 appears once instead of twice"),
        ("1 0 0 2", "1 2 0 0", "0 appears twice"),
        ("1 1 2 2", "2 2 1 1", "0 is missing"),
    ] {
        let error = Board::read(puzzle("tiles-2x2"), position, goal).unwrap_err().to_string();
        assert!(error.contains(words), "{position} to {goal}: {error}");
    }
}

#[test]
fn a_move_is_a_direction_just_where_its_number_could_be_two_tiles() {
    let start = board("tiles-2x2", "1 2/0 1", "1 1/2 0");
    assert_eq!(start.legal_moves(), [Direction::Down, Direction::Left].map(Move::Slide));
    assert_eq!(start.action(Move::Tile(1)), Err(IllegalMove::EqualTiles));

    let moves = read_sequence(&start, "left down", &mut Vec::new(), Switches::default()).unwrap();
    assert_eq!(write_list(&moves), "L,2");
    assert_eq!(read_moves(start.puzzle(), "L,2"), Ok(moves.clone()));

    let mut history = History::new(start.clone());
    moves.iter().for_each(|&mv| history.play(mv).unwrap());
    assert_eq!(link::read(&link::write(&history), 0).unwrap().history, history);
    history.seek(0);
    assert_eq!(history.current(), &start);
    assert!(matches!(history.check(&[Move::Tile(1)]), Err(Error::IllegalMove { number: 1, .. })));
}

#[test]
fn moves_that_are_written_for_a_reader_are_the_ones_that_it_reads() {
    for letters in ["tile", "blank"] {
        let switches = Switches::read("", letters).unwrap();
        let mut lettered = 0;
        for seed in 0..50 {
            let start = random_board(3, 3, 2, seed);
            let solution = Job::new(&start, Solver::Method, 0.0).unwrap().solution();
            let answer = solution.answer(switches, &start, Solver::Method, 0.0, Language::ENGLISH);
            let Answer::Solved(found) = answer else { panic!("{answer:?}") };
            let text = found.moves.join(" ");
            let read = ParsedMoves::read(&start, &text, &mut Vec::new(), switches).unwrap();
            assert_eq!(read.moves, Vec::from_iter(solution.moves()), "{text}");
            assert!(found.steps.iter().flat_map(|step| &step.moves).eq(&found.moves));
            let listed = found.moves[..found.length.min(24)].join(" ");
            assert!(read.explanation().to_string().contains(&listed));
            lettered += usize::from(text.contains(char::is_alphabetic));
        }
        assert!(lettered > 25);
    }
}

#[test]
fn the_method_solves_any_shape_and_stops_at_the_goal() {
    for seed in 0..1_500 {
        let [width, height] = [2 + seed % 5, 2 + seed / 5 % 5].map(|side| side as usize);
        let mut board = random_board(width, height, [1, 2, 3, 6, 40][seed as usize / 25 % 5], seed);
        for mv in checked_method(&board).into_iter().flat_map(|step| step.moves) {
            assert!(!board.is_solved() && board.legal_moves().contains(&mv), "{board:?}");
            board.play(mv).unwrap();
        }
    }
    for kinds in [2, 12, 5_000] {
        checked_method(&random_board(12, 12, kinds, 1));
    }
}

/// "Rate your mind, pal": the last two tiles can only be exchanged if two equal ones are too.
#[test]
fn a_tile_that_looks_home_is_explained_when_it_has_to_move() {
    let start = board("tiles-3x3", "1 2 3/1 5 6/8 7 0", "1 2 3/1 5 6/7 8 0");
    let words = "Two equal tiles have to change places.";
    assert!(text::step(&checked_method(&start)[0], &start).to_string().contains(words));
    assert!(Tutor::new(&start).unwrap().say().unwrap().to_string().contains(words));
}

#[test]
fn the_shortest_solution_is_that_of_exhaustive_search() {
    for seed in 0..24 {
        let [width, height] = [[3, 3], [4, 2], [2, 4]][seed % 3];
        let start = random_board(width, height, 2 + seed as Piece / 3, seed as u64);
        let distances = distances(&start);
        assert_eq!(counting::arrangements(&start).to_u64(), Some(distances.len() as u64));
        for board in (0..8).map(|seed| start.scrambled(seed)) {
            assert_eq!(shortest(&board).len(), distances[board.pieces()], "{board:?}");
        }
    }
}
