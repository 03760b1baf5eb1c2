use crate::{
    Piece,
    permutation::{homes, swaps},
    rules::{Grid, hole},
};

/// Two counts that every move changes by one each, and that are both zero at the goal.
pub(crate) struct Parity {
    pub swaps: usize,
    pub blank_steps: usize,
}

impl Parity {
    pub(crate) fn of(grid: Grid, pieces: &[Piece], target: &[Piece]) -> Self {
        Self {
            swaps: swaps(&homes(pieces, target), 0..grid.cells()),
            blank_steps: grid.distance(hole(pieces), hole(target)),
        }
    }

    pub(crate) fn agrees(&self) -> bool {
        self.swaps % 2 == self.blank_steps % 2
    }
}
