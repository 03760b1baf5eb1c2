//! What is said of a move, and of each kind of step.

use std::{collections::HashSet, mem::discriminant};

use permuzzle_engine::{
    Board, Job, Move, Piece, Reason, Solver, Step, describe_move, notation::read_moves, rules::End,
};

use crate::{Transcript, board, solved};

pub fn write(out: &mut Transcript) {
    single_moves(out);
    reasons(out);
    methods(out);
}

fn single_moves(out: &mut Transcript) {
    out.heading("Single moves");
    let tiles = board("tiles-3x3", "1,2,3,5,0,4,6,7,8");
    for (board, moves) in [
        (tiles, "2 7 5 4 1"),
        (board("line-6-4", "4,3,2,1,5,6"), "f0 f1 f2"),
        (board("line-8-7", "1..8"), "f0"),
        (board("topspin-8-4", "1,5,4,3,2,7,6,8"), "f1 f6"),
        (board("burnt", "2,-1,4,3"), "1 2 4"),
        (board("books", "2,1,4,3"), "L1 L2 R2"),
    ] {
        for mv in read_moves(board.puzzle(), moves).unwrap() {
            out.say(&format!("{} {mv}", board.puzzle()), describe_move(&board, mv));
        }
    }
}

/// Every variant, with each value that changes its wording.
fn reasons(out: &mut Transcript) {
    use Reason::*;

    out.heading("Reasons");
    let mut say = |board: &Board, moves: &str, reason: Reason| {
        let moves = read_moves(board.puzzle(), moves).unwrap();
        let step = Step { reason, moves, focus: Vec::new() };
        out.say(&format!("{:?}", step.reason), step.say(board));
    };
    let (one, two, three): (Piece, Piece, Piece) = (1, 2, 3);
    let place: usize = 2;

    let stack = board("burnt", "2,3,1");
    let shelf = board("books", "2,3,1");
    say(&stack, "2", Searched);
    say(&stack, "2", Fetch { size: three, end: End::Top });
    say(&shelf, "R2", Fetch { size: one, end: End::Right });
    say(&shelf, "L2", Fetch { size: two, end: End::Left });
    say(&stack, "1", TurnOver { size: two, home: true });
    say(&shelf, "L1", TurnOver { size: two, home: false });
    say(&stack, "3", Deliver { piece: -three, place });
    say(&shelf, "R3", Deliver { piece: one, place });
    say(&solved("topspin"), "f0", Deliver { piece: one, place });

    let line = solved("line-12-4");
    let beads = [one, two, three];
    say(&line, "f0", PlaceBead { bead: two, place, after: Some(one) });
    say(&line, "f0", PlaceBead { bead: one, place, after: None });
    say(&solved("topspin"), "f0", PlaceBead { bead: one, place, after: None });
    say(&line, "f0", FixParity);
    say(&line, "f0", SettleInnerRing);
    say(&line, "f0", TurnRing);
    say(&line, "f0", SetUpCycle { beads });
    say(&line, "f0 f1 f0 f1", Cycle { beads });
    say(&line, "f0", UndoSetUp { placed: vec![one, two] });
    say(&line, "f0", SwapBlocks { start: 0_usize });
    for start in [8_usize, 12, 40, 80] {
        say(&line, "f0", TurnBlock { start });
    }

    let tiles = solved("fifteen");
    say(&tiles, "15", PlaceTile { tile: one, cell: place });
    say(&tiles, "15", ParkTile { tile: one, cell: place, partner: two });
    for flag in [false, true] {
        say(&tiles, "15", PairTile { tile: two, cell: place, partner: one, trapped: flag });
        say(&tiles, "15", RollPair { tiles: [one, two], cells: [place; 2], row: flag });
    }
    say(&tiles, "15", TurnSquare { tiles: [one, two, three], cells: [place; 3] });
    say(&tiles, "15", WalkBlank);

    let disk = solved("backspin");
    say(&disk, "A16", GatherBall { colour: one, slot: place });
    say(&disk, "A16", SlideBallHome { colour: one, slot: 1_usize });
    for preference in 1..=5_u8 {
        say(&disk, "A16", PushBall { colour: two, preference });
    }
    say(&disk, "A16", HoleHome);
    say(&disk, "A16", SwapBalls { slots: [0, 3_usize] });
}

/// The length of each method's solution, and the first step of each kind in any of them.
fn methods(out: &mut Transcript) {
    out.heading("Methods");
    let mut kinds_seen = HashSet::new();
    let tracks = ["topspin", "line-12-4", "line-9-7", "line-12-9", "topspin-6-5", "line-9-6"];
    let others = ["fifteen", "pancakes", "burnt", "books", "burnt-books", "backspin"];
    for id in tracks.into_iter().chain(others) {
        let mut board = solved(id).scrambled(1);
        let solution = Job::new(&board, Solver::Method, 0.0).unwrap().solution();
        let moves: Vec<Move> = solution.moves().collect();
        out.say(id, format!("{} moves in {} steps", moves.len(), solution.steps.len()));
        for step in &solution.steps {
            if kinds_seen.insert(discriminant(&step.reason)) {
                out.say(&format!("{:?} at {:?}", step.reason, step.focus), step.say(&board));
            }
            for &mv in &step.moves {
                board.play(mv).unwrap();
            }
        }
        assert!(board.is_solved());
    }
}
