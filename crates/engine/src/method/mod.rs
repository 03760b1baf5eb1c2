//! Procedures that a person can learn. Each solves every solvable position of its puzzle.

mod backspin;
mod beads;
mod stacks;
mod tiles;

use alloc::vec::Vec;

use crate::{Board, Move, Piece, Puzzle, Reason, Step, rules::place_of};

/// The steps from a solvable board to its goal.
pub(crate) fn solve(board: &Board) -> Vec<Step> {
    if board.is_solved() {
        return Vec::new();
    }
    let mut work = Work::new(board);
    match board.puzzle() {
        Puzzle::Beads(track) => beads::solve(track, &mut work),
        Puzzle::Tiles(grid) => tiles::solve(grid, &mut work),
        Puzzle::Stack(stack) => stacks::solve(stack, &mut work),
        Puzzle::Backspin => backspin::solve(&mut work),
    }
    work.steps
}

pub(crate) fn moves(steps: &[Step]) -> Vec<Move> {
    steps.iter().flat_map(|step| step.moves.iter().copied()).collect()
}

/// A board part of the way through a method, and the steps so far.
#[derive(Clone)]
struct Work {
    board: Board,
    steps: Vec<Step>,
}

impl Work {
    fn new(board: &Board) -> Self {
        Self { board: board.clone(), steps: Vec::new() }
    }

    fn pieces(&self) -> &[Piece] {
        self.board.pieces()
    }

    /// Where these pieces, which are distinct, are now.
    fn places(&self, pieces: &[Piece]) -> Vec<usize> {
        pieces.iter().map(|&piece| place_of(self.pieces(), piece)).collect()
    }

    /// Plays the moves as one step, unless there are none.
    fn play(&mut self, reason: Reason, focus: Vec<usize>, moves: Vec<Move>) {
        for &mv in &moves {
            self.board.play(mv).expect("methods make only legal moves");
        }
        if !moves.is_empty() {
            self.steps.push(Step { reason, moves, focus });
        }
    }
}
