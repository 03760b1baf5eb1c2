//! Generated positions, against exhaustive search.

use permuzzle_engine::{
    Board, Constraint, Generated, Generator, Job, Remark, Solver, Tables,
    maths::counting::has_impossible_positions,
};

use crate::support::*;

/// With a clock that moves on by `tick` whenever it is read.
fn generate(like: &Board, constraint: Constraint, count: usize, seed: u64, tick: f64) -> Generated {
    let mut generator = Generator::new(like, constraint, count, seed);
    let mut tables = Tables::default();
    let mut now = 0.0;
    let mut clock = || {
        now += tick;
        now
    };
    while !generator.advance(&mut tables, &mut clock) && clock() < 40_000.0 * tick {}
    generator.generated()
}

/// The generated boards, or why there are none.
fn boards(like: &Board, constraint: Constraint, count: usize) -> Result<Vec<Board>, Remark> {
    let Generated { positions, remark } = generate(like, constraint, count, 7, 1e-4);
    if positions.is_empty() {
        return Err(remark.unwrap());
    }
    let goal = like.goal().to_string();
    Ok(positions
        .iter()
        .map(|text| Board::read(like.puzzle().clone(), text, &goal).unwrap())
        .collect())
}

fn length(board: &Board, solver: Solver) -> usize {
    let mut job = Job::new(board, solver, 1.0).unwrap();
    job.advance(&mut Tables::default(), || 0.0, f64::INFINITY);
    job.progress().found
}

#[test]
fn small_puzzles_get_exactly_what_is_asked_or_a_true_refusal() {
    for goal in small_boards() {
        let distances = distances(&goal);
        let worst = *distances.values().max().unwrap();
        for (constraint, wanted) in (0..=worst)
            .map(|moves| (Constraint::Distance(moves as u32), moves))
            .chain([(Constraint::Hardest, worst)])
        {
            assert!(
                boards(&goal, constraint, 3)
                    .unwrap()
                    .iter()
                    .all(|board| distances[board.pieces()] == wanted),
                "{goal:?} {constraint:?}"
            );
        }
        assert_eq!(
            boards(&goal, Constraint::Distance(worst as u32 + 1), 1),
            Err(Remark::PastHardest(worst))
        );

        let waste = |board: &Board| length(board, Solver::Method) - distances[board.pieces()];
        let most = distances.keys().map(|pieces| waste(&arranged(&goal, pieces))).max().unwrap();
        assert_eq!(
            waste(&boards(&goal, Constraint::Waste(most as u32), 1).unwrap()[0]),
            most,
            "{goal:?}"
        );
        assert_eq!(
            boards(&goal, Constraint::Waste(most as u32 + 1), 1),
            Err(Remark::PastMostWaste(most)),
            "{goal:?}"
        );

        let set = boards(&goal, Constraint::OneImpossible, 4);
        let has_some = arrangements(&goal).len() > distances.len();
        assert_eq!(
            (set.is_ok(), has_impossible_positions(&goal)),
            (has_some, has_some),
            "{goal:?}"
        );
        assert!(
            set.iter().all(|set| set
                .iter()
                .filter(|board| !distances.contains_key(board.pieces()))
                .count()
                == 1)
        );
    }
}

#[test]
fn the_hardest_stacks_of_four_are_three() {
    let Generated { mut positions, remark } =
        generate(&solved("pancakes", Some(4)), Constraint::Hardest, 6, 1, 1e-4);
    positions.sort();
    assert_eq!(
        (positions.join(" "), remark),
        ("2,4,1,3 3,1,4,2 4,2,3,1".into(), Some(Remark::NoMore))
    );
}

#[test]
fn large_puzzles_get_proved_distances_that_do_not_depend_on_the_clock() {
    for (id, size, moves) in [
        ("pancakes", Some(14), 15),
        ("pancakes", Some(17), 19),
        ("burnt", Some(10), 12),
        ("books", Some(200), 60),
        ("fifteen", None, 36),
        ("topspin", None, 7),
        ("line-12-4", None, 9),
        ("backspin", None, 14),
    ] {
        let (like, constraint) = (solved(id, size), Constraint::Distance(moves));
        assert!(
            boards(&like, constraint, 2)
                .unwrap()
                .iter()
                .all(|board| length(board, Solver::Optimal) == moves as usize),
            "{id}"
        );
        assert_eq!(
            generate(&like, constraint, 1, 3, 1e-5),
            generate(&like, constraint, 1, 3, 1e-2),
            "{id}"
        );
    }
    let wasteful = &boards(&solved("pancakes", Some(12)), Constraint::Waste(7), 1).unwrap()[0];
    assert!(length(wasteful, Solver::Method) >= length(wasteful, Solver::Optimal) + 7);
}

#[test]
fn running_out_of_time_is_never_called_impossible() {
    let remark_at_once = |id, size, constraint| {
        Generator::new(&solved(id, size), constraint, 1, 0).generated().remark.unwrap()
    };
    assert_eq!(remark_at_once("pancakes", Some(19), Constraint::Hardest), Remark::Published);
    assert_eq!(remark_at_once("topspin", None, Constraint::Distance(40)), Remark::TooDeep);
    assert_eq!(remark_at_once("pancakes", Some(30), Constraint::Hardest), Remark::TooDeep);
    assert_eq!(
        remark_at_once("pancakes", Some(30), Constraint::Distance(58)),
        Remark::PastUpperBound { moves: 57, is_published: false }
    );
    assert_eq!(
        remark_at_once("fifteen", None, Constraint::Distance(81)),
        Remark::PastUpperBound { moves: 80, is_published: true }
    );
}
