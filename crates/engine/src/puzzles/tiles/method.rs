//! Row by row, then the last two rows column by column.

use alloc::{vec, vec::Vec};

use super::rules::Grid;
use crate::{
    Move, Piece, Reason,
    path::shortest_path,
    rules::{Direction, HOLE, hole},
    traits::{Method, Recorder},
};

impl Method for Grid {
    fn solve(self, recorder: &mut Recorder) {
        let width = self.width();
        let height = self.height();
        let (target, walk_back) = with_blank_last(self, recorder.board.target());
        let mut tiles =
            TileMethod { grid: self, target, locked: vec![false; self.cells()], recorder };
        for row in 0..height - 2 {
            (0..width - 2).for_each(|column| tiles.place(self.cell(row, column)));
            tiles.place_pair(self.cell(row, width - 2), 1, width);
        }
        for column in 0..width - 2 {
            tiles.place_pair(self.cell(height - 2, column), width, 1);
        }
        tiles.turn_square(self.cell(height - 2, width - 2));
        let focus = recorder.places(&walk_back);
        recorder.play(Reason::WalkBlank, focus, walk_back.into_iter().map(Move::Tile).collect());
    }
}

/// The goal with its blank walked to the last cell, and the tiles that slide to walk it back.
/// Rows are locked as they are finished, which cannot be done to a row that holds the blank.
fn with_blank_last(grid: Grid, goal: &[Piece]) -> (Vec<Piece>, Vec<Piece>) {
    let mut target = goal.to_vec();
    let mut slid = Vec::new();
    let mut blank = hole(goal);
    while let Some(next) =
        grid.neighbour(blank, Direction::Down).or(grid.neighbour(blank, Direction::Right))
    {
        slid.insert(0, target[next]);
        target.swap(blank, next);
        blank = next;
    }
    (target, slid)
}

struct TileMethod<'a> {
    grid: Grid,
    target: Vec<Piece>,
    /// Cells that the blank stays out of.
    locked: Vec<bool>,
    recorder: &'a mut Recorder,
}

impl TileMethod<'_> {
    fn place(&mut self, cell: usize) {
        let tile = self.target[cell];
        self.bring(Reason::PlaceTile { tile, cell }, [tile], [cell], |_| true);
        self.locked[cell] = true;
    }

    /// Finishes a line's last two cells, `first` and `first + along`. The rest of the board lies
    /// in the direction `inward`.
    fn place_pair(&mut self, first: usize, along: usize, inward: usize) {
        let cells @ [_, corner] = [first, first + along];
        let tiles @ [lead, partner] = cells.map(|cell| self.target[cell]);
        let beside = corner + inward;
        let is_near = |cell: usize| {
            (0..3).any(|depth| cell == first + depth * inward || cell == corner + depth * inward)
        };
        let one_slide_left =
            self.recorder.places(&[lead, HOLE, partner]) == [first, corner, beside];
        if self.recorder.places(&tiles) != cells && !one_slide_left {
            self.bring(
                Reason::ParkTile { tile: lead, cell: corner, partner },
                [lead],
                [corner],
                |_| true,
            );
            self.locked[corner] = true;
            let pair =
                |trapped| Reason::PairTile { tile: partner, cell: beside, partner: lead, trapped };
            let paired = self.bring(pair(false), [partner], [beside], |_| true);
            self.locked[corner] = false;
            if !paired {
                // The partner is in the dead end beside the corner, or cannot get past it.
                self.bring(pair(true), tiles, [corner, beside], is_near);
            }
        }
        self.bring(Reason::RollPair { tiles, cells, row: along == 1 }, tiles, cells, is_near);
        self.locked[first] = true;
        self.locked[corner] = true;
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
        let start: ([usize; N], usize) =
            (core::array::from_fn(|i| focus[i]), hole(self.recorder.pieces()));
        let grid = self.grid;
        let locked = &self.locked;
        let may_enter = &may_enter;
        let slides = |&(at, blank): &([usize; N], usize)| {
            let free =
                move |next: &usize| !locked[*next] && (!at.contains(next) || may_enter(blank));
            let slid =
                move |next| (next, (at.map(|cell| if cell == next { blank } else { cell }), next));
            grid.neighbours(blank).filter(free).map(slid)
        };
        let Some(path) = shortest_path(start, slides, |(at, _)| *at == cells) else { return false };
        let mut pieces = self.recorder.pieces().to_vec();
        let mut blank = start.1;
        let moves = path.into_iter().map(|next| {
            pieces.swap(blank, next);
            Move::Tile(pieces[core::mem::replace(&mut blank, next)])
        });
        self.recorder.play(reason, focus, moves.collect());
        true
    }
}
