//! Solvers' answers, and positions made to order.

use permuzzle_engine::{
    Answer::{self, Limit, Solved, Unsolvable},
    Board, Goal, Job,
    Made::{Positions, TooDeep, Unmeetable},
    Order,
    Solver::{self, Fast, Method, Optimal},
    Tables,
    Wish::{self, Distance, Hardest, OneImpossible, Waste},
};

use crate::{Transcript, board, puzzle, solved};

pub fn write(out: &mut Transcript) {
    answers(out);
    orders(out);
}

/// A clock that gains a millisecond each time it is read, so that no result depends on the machine.
fn counting_clock() -> impl FnMut() -> f64 {
    let mut readings = 0.0;
    move || {
        readings += 1.0;
        readings / 1000.0
    }
}

fn answers(out: &mut Transcript) {
    out.heading("Answers");
    let mut tables = Tables::default();
    out.debug("solvers", (Solver::ALL, Solver::default(), "OPTIMAL".parse::<Solver>()));
    // The method is wasteful on this stack, so search has something to find.
    let stack = board("pancakes", "3,2,4,5,1");
    for solver in [Method, Fast, Optimal] {
        let mut job = Job::new(&stack, solver, solver.usual_seconds()).unwrap();
        assert!(job.advance(&mut tables, counting_clock(), f64::INFINITY));
        assert_eq!((job.board(), job.solver()), (&stack, solver));
        out.json(&solver.to_string(), &(solver, solver as usize, solver.usual_seconds()));
        out.json("progress", &(job.progress(), job.progress().is_exact()));
        out.json("answer", &job.answer(1.5));
        out.debug("focus", job.found(0.0).1);
    }
    for id in ["topspin-8-4", "tiles-3x3", "burnt", "books"] {
        let mut job = Job::new(&solved(id).scrambled(1), Optimal, 60.0).unwrap();
        job.advance(&mut tables, counting_clock(), f64::INFINITY);
        out.debug(id, job.progress());
    }

    let unsearched = Job::new(&board("pancakes", "1,3,2"), Optimal, 0.0).unwrap();
    let found = unsearched.found(0.0).0;
    out.debug("at limit", Solver::ALL.map(|solver| Answer::is_at_limit(solver, &found)));
    assert_eq!(unsearched.answer(0.0), Limit(found.clone()));
    out.json("limit", &Limit(found));
    match Job::new(&solved("books"), Fast, 1.0).unwrap().answer(0.0) {
        Solved(found) => out.debug("at the goal", found),
        other => panic!("{other:?}"),
    }
    out.debug("impossible", Job::new(&board("line-3-3", "2,1,3"), Fast, 1.0).err());
    out.json("unsolvable", &Unsolvable { reason: String::from("why") });
    out.json("error", &Answer::Error { reason: String::from("why") });
}

fn stack(id: &str, size: usize) -> Board {
    Board::solved(puzzle(id), Goal::Ascending, Some(size)).unwrap()
}

fn orders(out: &mut Transcript) {
    out.heading("Orders");
    out.say("usual seconds", Order::USUAL_SECONDS);
    out.json("wishes", &[Distance(3_u32), Waste(2_u32), Hardest, OneImpossible]);
    let why = || String::from("why");
    out.json("made", &[Positions(vec![why()], Some(why())), Unmeetable(why()), TooDeep(why())]);

    let mut tables = Tables::default();
    let orders: [(Board, Wish, usize); 16] = [
        (stack("pancakes", 5), Distance(4), 2),
        (stack("pancakes", 5), Distance(0), 2),
        (stack("pancakes", 5), Distance(9), 1),
        (stack("pancakes", 2), Distance(9), 1),
        (stack("pancakes", 4), Hardest, 5),
        (stack("pancakes", 5), Waste(2), 2),
        (stack("pancakes", 4), Waste(9), 1),
        (stack("pancakes", 4), OneImpossible, 2),
        (stack("pancakes", 15), Distance(5), 2),
        (stack("pancakes", 15), Distance(30), 1),
        (stack("pancakes", 15), Hardest, 1),
        (stack("pancakes", 15), Waste(40), 1),
        (stack("burnt", 15), Distance(50), 1),
        (solved("fifteen"), Distance(81), 1),
        (solved("fifteen"), Hardest, 1),
        (solved("tiles-3x3"), OneImpossible, 3),
    ];
    for (like, wish, count) in orders {
        let mut order = Order::new(&like, wish, count, 1);
        let mut clock = counting_clock();
        while !order.advance(&mut tables, &mut clock) {}
        out.json(&format!("{} of {}, {wish:?}", like.puzzle(), like.pieces().len()), &order.made());
    }

    // A caller whose time runs out after the first position.
    let mut order = Order::new(&stack("pancakes", 15), Distance(5), 9, 1);
    let mut clock = counting_clock();
    while matches!(order.made(), TooDeep(_)) {
        order.advance(&mut tables, &mut clock);
    }
    out.debug("cut short", order.made());
}
