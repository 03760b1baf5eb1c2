//! Whether a position can be solved, and each way of saying why.

use permuzzle_engine::{Board, Puzzle, maths::counting};

use crate::{Transcript, puzzle, solved};

pub fn write(out: &mut Transcript) {
    laws(out);
    obstacles(out);
    goals(out);
}

fn verdict(out: &mut Transcript, board: &Board) {
    let verdict = board.verdict();
    out.say(&format!("{} {}", board.puzzle(), verdict.solvable), verdict.reason);
}

/// A track for each wording of what flips cannot change.
fn laws(out: &mut Transcript) {
    out.heading("Bead laws");
    let lines = ["6-2", "6-4", "6-3", "8-5", "12-9", "4-4", "5-4", "6-5", "9-7"];
    let ovals = ["6-4", "7-4", "12-9", "5-4"];
    let lines = lines.map(|size| format!("line-{size}"));
    let ovals = ovals.map(|size| format!("topspin-{size}"));
    for id in lines.iter().chain(&ovals) {
        let Puzzle::Beads(track) = puzzle(id) else { panic!("{id} is a track") };
        out.say(&format!("{id}, 1 in {}", counting::one_in(track)), counting::why(track));
        verdict(out, &solved(id));
    }
}

/// Each way of breaking a law, by swapping two pieces of the goal.
fn obstacles(out: &mut Transcript) {
    out.heading("Obstacles");
    for (id, a, b) in [
        ("line-6-3", 0, 1),
        ("topspin-8-3", 0, 1),
        ("topspin-8-3", 1, 2),
        ("line-5-4", 0, 1),
        ("topspin-5-4", 0, 1),
        ("line-4-4", 0, 1),
        ("line-6-4", 0, 1),
        ("topspin-7-4", 1, 2),
        ("line-8-5", 0, 2),
        ("line-12-9", 1, 3),
        ("line-9-7", 1, 3),
        ("line-9-7", 0, 2),
        ("fifteen", 13, 14),
    ] {
        verdict(out, &solved(id).swapped(a, b));
    }
}

fn goals(out: &mut Transcript) {
    out.heading("Verdicts for each goal");
    for (id, position, goal) in [
        ("tiles-2x2", "1,2,0,3", ""),
        ("tiles-2x2", "1,2,3,0", "blank-first"),
        ("tiles-2x2", "1,2,3,0", "spiral"),
        ("line-6-4", "1..6", "reversed"),
        ("burnt", "2,-1", "-1,2"),
        ("books", "1..26", "26..1"),
    ] {
        verdict(out, &Board::read(puzzle(id), position, goal).unwrap());
    }
    verdict(out, &solved("backspin"));
}
