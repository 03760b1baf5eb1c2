//! The disk for the finder, and for the bound that needs no search.

use alloc::vec::Vec;

use super::{
    bound::Heights,
    position::{balls_of, key, useful_neighbours},
};
use crate::{
    rules::Board,
    search::{Code, Space},
    values::hole,
};

#[derive(Clone)]
pub(crate) struct DiskSpace {
    start: Vec<i16>,
    neighbours: Vec<Vec<usize>>,
    heights: Heights,
}

impl DiskSpace {
    pub(super) fn new(board: &Board) -> Self {
        let start = board.pieces().to_vec();
        Self { start, neighbours: useful_neighbours(), heights: Heights::new() }
    }
}

impl Space for DiskSpace {
    fn start(&self) -> Vec<i16> {
        self.start.clone()
    }

    fn apply(&self, state: &mut [i16], code: Code) -> Code {
        let hole = hole(state);
        state.swap(hole, code.into());
        hole as Code
    }

    fn bound(&mut self, state: &[i16]) -> u32 {
        self.heights.excess(&balls_of(state)).bound() as u32
    }

    fn bounds(&mut self, state: &[i16], bound: u32, back: Code, mut report: impl FnMut(Code, u32)) {
        let balls = balls_of(state);
        let excess = self.heights.excess(&balls);
        let hole = hole(state);
        for &from in self.neighbours[hole].iter().filter(|&&from| from != usize::from(back)) {
            let change = self.heights.change(&excess, balls[from], from, hole);
            report(from as Code, bound.wrapping_add_signed(change.into()));
        }
    }

    fn cost(&self) -> usize {
        200
    }

    fn key(&self, state: &[i16]) -> Option<u128> {
        Some(key(&balls_of(state)))
    }

    fn stride(&self) -> usize {
        2
    }
}
