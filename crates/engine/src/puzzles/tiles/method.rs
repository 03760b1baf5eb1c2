//! Row by row, then the last two rows column by column.

use alloc::vec::Vec;

use super::{
    rules::Grid,
    walks::{Pair, Walks, with_blank_last},
};
use crate::{
    Move, Piece, Reason,
    rules::HOLE,
    traits::{Method, Recorder},
};

impl Method for Grid {
    fn solve(self, recorder: &mut Recorder) {
        let width = self.width();
        let height = self.height();
        let (target, walk_back) = with_blank_last(self, recorder.board.target());
        let mut tiles = TileMethod { grid: self, target, locked: Vec::new(), recorder };
        for row in 0..height - 2 {
            (0..width - 2).for_each(|column| tiles.place(self.cell(row, column)));
            tiles.place_pair(Pair { first: self.cell(row, width - 2), along: 1, inward: width });
        }
        for column in 0..width - 2 {
            tiles.place_pair(Pair {
                first: self.cell(height - 2, column),
                along: width,
                inward: 1,
            });
        }
        tiles.turn_square(self.cell(height - 2, width - 2));
        let focus = recorder.places(&walk_back);
        recorder.play(Reason::WalkBlank, focus, walk_back.into_iter().map(Move::Tile).collect());
    }
}

struct TileMethod<'a> {
    grid: Grid,
    target: Vec<Piece>,
    /// Cells that the blank stays out of.
    locked: Vec<usize>,
    recorder: &'a mut Recorder,
}

impl TileMethod<'_> {
    fn place(&mut self, cell: usize) {
        let tile = self.target[cell];
        self.bring(Reason::PlaceTile { tile, cell }, [tile], [cell], |_| true);
        self.locked.push(cell);
    }

    fn place_pair(&mut self, pair: Pair) {
        let cells @ [first, corner] = pair.cells();
        let tiles @ [lead, partner] = cells.map(|cell| self.target[cell]);
        let beside = corner + pair.inward;
        let is_near = |cell: usize| pair.is_within(3, cell);
        let one_slide_left =
            self.recorder.places(&[lead, HOLE, partner]) == [first, corner, beside];
        if self.recorder.places(&tiles) != cells && !one_slide_left {
            self.bring(
                Reason::ParkTile { tile: lead, cell: corner, partner },
                [lead],
                [corner],
                |_| true,
            );
            self.locked.push(corner);
            let reason =
                |trapped| Reason::PairTile { tile: partner, cell: beside, partner: lead, trapped };
            let paired = self.bring(reason(false), [partner], [beside], |_| true);
            self.locked.pop();
            if !paired {
                // The partner is in the dead end beside the corner, or cannot get past it.
                self.bring(reason(true), tiles, [corner, beside], is_near);
            }
        }
        self.bring(Reason::RollPair { tiles, cells, row: pair.along == 1 }, tiles, cells, is_near);
        self.locked.extend(cells);
    }

    fn turn_square(&mut self, first: usize) {
        let cells = [first, first + 1, first + self.grid.width()];
        let tiles = cells.map(|cell| self.target[cell]);
        self.bring(Reason::TurnSquare { tiles, cells }, tiles, cells, |_| true);
    }

    /// Slides `tiles` to `cells` by the shortest way that keeps them where `may_enter` allows.
    /// Returns whether there is one.
    fn bring<const N: usize>(
        &mut self,
        reason: Reason,
        tiles: [Piece; N],
        cells: [usize; N],
        may_enter: impl Fn(usize) -> bool,
    ) -> bool {
        let focus = self.recorder.places(&tiles);
        let walks = Walks { grid: self.grid, pieces: self.recorder.pieces(), locked: &self.locked };
        let Some(moves) = walks.shortest(tiles, cells, may_enter) else { return false };
        self.recorder.play(reason, focus, moves);
        true
    }
}
