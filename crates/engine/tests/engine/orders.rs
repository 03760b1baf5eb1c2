//! Positions made to order, against exhaustive search.

use permuzzle_engine::{
    Board, Job, Made, Order, Solver, Tables, Wish, maths::counting::has_impossible_positions,
};

use crate::support::*;

/// With a clock that moves on by `tick` whenever it is read.
fn order_at(like: &Board, wish: Wish, count: usize, seed: u64, tick: f64) -> Made {
    let (mut order, mut tables, mut now) =
        (Order::new(like, wish, count, seed), Tables::default(), 0.0);
    let mut clock = || {
        now += tick;
        now
    };
    while !order.advance(&mut tables, &mut clock) && clock() < 40_000.0 * tick {}
    order.made()
}

fn boards(like: &Board, wish: Wish, count: usize) -> Result<Vec<Board>, Made> {
    match order_at(like, wish, count, 7, 1e-4) {
        Made::Positions(positions, _) => Ok(positions
            .iter()
            .map(|position| Board::read(like.puzzle(), position, &like.goal().to_string()).unwrap())
            .collect()),
        refusal => Err(refusal),
    }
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
        for (wish, wanted) in (0..=worst)
            .map(|moves| (Wish::Distance(moves as u32), moves))
            .chain([(Wish::Hardest, worst)])
        {
            assert!(
                boards(&goal, wish, 3)
                    .unwrap()
                    .iter()
                    .all(|board| distances[board.pieces()] == wanted),
                "{goal:?} {wish:?}"
            );
        }
        assert!(matches!(
            boards(&goal, Wish::Distance(worst as u32 + 1), 1),
            Err(Made::Unmeetable(_))
        ));

        let waste = |board: &Board| length(board, Solver::Method) - distances[board.pieces()];
        let most = distances.keys().map(|pieces| waste(&arranged(&goal, pieces))).max().unwrap();
        assert_eq!(
            waste(&boards(&goal, Wish::Waste(most as u32), 1).unwrap()[0]),
            most,
            "{goal:?}"
        );
        assert!(
            matches!(boards(&goal, Wish::Waste(most as u32 + 1), 1), Err(Made::Unmeetable(_))),
            "{goal:?}"
        );

        let set = boards(&goal, Wish::OneImpossible, 4);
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
    let Made::Positions(mut positions, remark) =
        order_at(&solved("pancakes", Some(4)), Wish::Hardest, 6, 1, 1e-4)
    else {
        panic!()
    };
    positions.sort();
    assert_eq!(
        (positions.join(" "), remark),
        ("2,4,1,3 3,1,4,2 4,2,3,1".into(), Some("there are no more".into()))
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
        let (like, wish) = (solved(id, size), Wish::Distance(moves));
        assert!(
            boards(&like, wish, 2)
                .unwrap()
                .iter()
                .all(|board| length(board, Solver::Optimal) == moves as usize),
            "{id}"
        );
        assert_eq!(order_at(&like, wish, 1, 3, 1e-5), order_at(&like, wish, 1, 3, 1e-2), "{id}");
    }
    let wasteful = &boards(&solved("pancakes", Some(12)), Wish::Waste(7), 1).unwrap()[0];
    assert!(length(wasteful, Solver::Method) >= length(wasteful, Solver::Optimal) + 7);
}

#[test]
fn running_out_of_time_is_never_called_impossible() {
    let unworked = |id, size, wish| Order::new(&solved(id, size), wish, 1, 0).made();
    assert!(
        matches!(unworked("pancakes", Some(19), Wish::Hardest), Made::Positions(_, Some(why)) if why.contains("published"))
    );
    assert!(matches!(unworked("topspin", None, Wish::Distance(40)), Made::TooDeep(_)));
    assert!(matches!(unworked("pancakes", Some(30), Wish::Hardest), Made::TooDeep(_)));
    assert!(
        matches!(unworked("pancakes", Some(30), Wish::Distance(58)), Made::Unmeetable(why) if why.contains("57 flips"))
    );
    assert!(
        matches!(unworked("fifteen", None, Wish::Distance(81)), Made::Unmeetable(why) if why.contains("published"))
    );
}
