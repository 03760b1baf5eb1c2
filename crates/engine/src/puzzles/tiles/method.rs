//! Row by row, then the last two rows column by column.
//!
//! A tile is known here by its home, since its number may not be its own.

use alloc::{vec, vec::Vec};

use super::walks::{Pair, Walks, cell_of, follow, with_blank_last};
use crate::{
    maths::tiles::equal::choose_homes,
    puzzles::recorder::Recorder,
    rules::{Board, Grid},
    values::{Move, Piece, Reason, has_repeats, hole},
};

pub(super) fn solve(grid: Grid, recorder: &mut Recorder) {
    let width = grid.width();
    let height = grid.height();
    let (target, walk_back) = with_blank_last(grid, recorder.board.target());
    let mut tiles = TileMethod { grid, target, homes: Vec::new(), locked: Vec::new(), recorder };
    for row in 0..height - 2 {
        (0..width - 2).for_each(|column| tiles.place(grid.cell(row, column)));
        tiles.place_pair(Pair { first: grid.cell(row, width - 2), along: 1, inward: width });
    }
    for column in 0..width - 2 {
        tiles.place_pair(Pair { first: grid.cell(height - 2, column), along: width, inward: 1 });
    }
    tiles.turn_square(grid.cell(height - 2, width - 2));
    if !tiles.is_finished_early() {
        tiles.play(Reason::WalkBlank, walk_back.clone(), &walk_back);
    }
}

struct TileMethod<'a> {
    grid: Grid,
    /// The goal with its blank last.
    target: Vec<Piece>,
    /// For each cell, where its tile is going.
    homes: Vec<usize>,
    /// Cells that the blank stays out of.
    locked: Vec<usize>,
    recorder: &'a mut Recorder,
}

impl TileMethod<'_> {
    /// Which of some equal tiles is nearest changes as the others are placed.
    fn choose_homes(&mut self) {
        self.homes = choose_homes(self.grid, self.recorder.pieces(), &self.target, &[]);
    }

    fn place(&mut self, cell: usize) {
        self.choose_homes();
        self.bring(Reason::PlaceTile { tile: self.target[cell], cell }, [cell], [cell], |_| true);
        self.locked.push(cell);
    }

    fn place_pair(&mut self, pair: Pair) {
        self.choose_homes();
        let cells @ [first, corner] = pair.cells();
        let tiles @ [lead, partner] = cells.map(|cell| self.target[cell]);
        let beside = corner + pair.inward;
        let is_near = |cell: usize| pair.is_within(3, cell);
        let now = cells.map(|home| cell_of(&self.homes, home));
        let one_slide_left = now == [first, beside] && hole(self.recorder.pieces()) == corner;
        if now != cells && !one_slide_left {
            let reason = Reason::ParkTile { tile: lead, cell: corner, partner };
            self.bring(reason, [first], [corner], |_| true);
            self.locked.push(corner);
            let reason =
                |trapped| Reason::PairTile { tile: partner, cell: beside, partner: lead, trapped };
            let paired = self.bring(reason(false), [corner], [beside], |_| true);
            self.locked.pop();
            if !paired {
                // The partner is in the dead end beside the corner, or cannot get past it.
                self.bring(reason(true), cells, [corner, beside], is_near);
            }
        }
        self.bring(Reason::RollPair { tiles, cells, row: pair.along == 1 }, cells, cells, is_near);
        self.locked.extend(cells);
    }

    fn turn_square(&mut self, first: usize) {
        self.choose_homes();
        let cells = [first, first + 1, first + self.grid.width()];
        let tiles = cells.map(|cell| self.target[cell]);
        self.bring(Reason::TurnSquare { tiles, cells }, cells, cells, |_| true);
    }

    /// Slides the tiles with these `homes` to `cells`, by the shortest way that keeps them where
    /// `may_enter` allows. Returns whether there is one.
    fn bring<const N: usize>(
        &mut self,
        reason: Reason,
        homes: [usize; N],
        cells: [usize; N],
        may_enter: impl Fn(usize) -> bool,
    ) -> bool {
        if self.is_finished_early() {
            return true;
        }
        let from = homes.map(|home| cell_of(&self.homes, home));
        let walks = Walks { grid: self.grid, pieces: self.recorder.pieces(), locked: &self.locked };
        let Some(path) = walks.shortest(from, cells, may_enter) else { return false };
        self.play(reason, from.into(), &path);
        true
    }

    /// Walks the blank along a path, as one step.
    fn play(&mut self, reason: Reason, focus: Vec<usize>, path: &[usize]) {
        let board = &self.recorder.board;
        let moves = self.grid.slides_along(board.pieces(), path);
        follow(&mut self.homes, hole(board.pieces()), path);
        match early_finish(board, &moves) {
            Some(count) => {
                self.recorder.play(Reason::FinishEarly, vec![path[0]], moves[..count].into())
            }
            None => self.recorder.play(reason, focus, moves),
        }
    }

    fn is_finished_early(&self) -> bool {
        self.recorder.board.is_solved() && has_repeats(&self.target)
    }
}

/// After how many moves the goal turns up in the middle of a step, as it can with equal tiles.
fn early_finish(start: &Board, moves: &[Move]) -> Option<usize> {
    let mut board = has_repeats(start.pieces()).then(|| start.clone())?;
    (1..moves.len()).find(|count| board.play(moves[count - 1]).is_ok() && board.is_solved())
}
