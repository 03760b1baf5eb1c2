use alloc::{format, string::String};

use crate::{
    Board,
    permutation::{homes, swaps},
    rules::{Grid, hole},
    words::{counted, parity},
};

/// Two counts that every move changes by one each, and that are both zero at the goal.
pub(super) struct Parity {
    swaps: usize,
    blank_steps: usize,
}

impl Parity {
    pub(super) fn of(grid: Grid, board: &Board) -> Self {
        Self {
            swaps: swaps(&homes(board.pieces(), board.target()), 0..grid.cells()),
            blank_steps: grid.distance(hole(board.pieces()), hole(board.target())),
        }
    }

    pub(super) fn agrees(&self) -> bool {
        self.swaps % 2 == self.blank_steps % 2
    }

    pub(super) fn explain(&self) -> String {
        let ending = if self.agrees() {
            "They agree, and that is all it takes."
        } else {
            "No move can mend that, but swapping any two tiles would."
        };
        format!(
            "Each move is one swap and one step of the blank, so the swaps and steps still needed \
             must be both even or both odd: the same parity. Here it takes {} ({}) and the blank \
             is {} from home ({}). {ending}",
            counted(self.swaps, "swap"),
            parity(self.swaps % 2 == 1),
            counted(self.blank_steps, "step"),
            parity(self.blank_steps % 2 == 1),
        )
    }
}
