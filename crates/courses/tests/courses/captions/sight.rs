//! What a learner sees beside a caption, and what following the hints from there would do.

use permuzzle_engine::{
    Board, Move, Piece, Puzzle,
    rules::{Grid, HOLE, hole, place_of},
    teaching::{Relocation, Tutor},
};

use crate::recipes::is_oval;

pub struct Sight<'a> {
    /// The tutor that set the aim.
    pub as_set: &'a Tutor,
    /// The tutors from the present one to the one that follows the aim's last move.
    pub tutors: &'a [Tutor],
}

/// The last two cells of the line of tiles that is being filled.
pub struct LineEnd {
    pub first: usize,
    pub corner: usize,
    /// The step toward the rest of the board.
    pub inward: usize,
    pub is_row: bool,
}

impl Sight<'_> {
    pub fn tutor(&self) -> &Tutor {
        &self.tutors[0]
    }

    pub fn now(&self) -> &Board {
        self.tutor().board()
    }

    /// The board once the aim's moves have been played.
    pub fn end(&self) -> &Board {
        self.tutors.last().unwrap().board()
    }

    /// The present board, and each one up to the end.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.tutors.iter().map(Tutor::board)
    }

    pub fn moves(&self) -> Vec<Move> {
        self.tutors[..self.tutors.len() - 1].iter().filter_map(Tutor::next_move).collect()
    }

    /// The places of the hole, from now to the end.
    pub fn holes(&self) -> Vec<usize> {
        self.boards().map(|board| hole(board.pieces())).collect()
    }

    pub fn mark(&self) -> Relocation {
        self.tutor().relocations()[0]
    }

    pub fn marked_piece(&self) -> Piece {
        self.now().pieces()[self.mark().from]
    }

    /// Whether this piece is the marked one, and ends in the marked place.
    pub fn delivers(&self, piece: Piece) -> bool {
        self.marked_piece() == piece && self.end().pieces()[self.mark().to] == piece
    }

    pub fn stays(&self, piece: Piece, place: usize) -> bool {
        self.boards().all(|board| board.pieces()[place] == piece)
    }

    pub fn leaves_finished_alone(&self) -> bool {
        self.tutor()
            .finished()
            .into_iter()
            .all(|place| self.stays(self.now().pieces()[place], place))
    }

    pub fn unfinished_count(&self) -> usize {
        self.now().pieces().len() - self.tutor().finished_count()
    }

    /// The unfinished part of a stack or shelf, from the end at which it is flipped.
    pub fn pile(&self, pieces: &[Piece]) -> Vec<Piece> {
        let mut pile = pieces.to_vec();
        if self.moves()[0].to_string().starts_with('R') {
            pile.reverse();
        }
        pile[..self.unfinished_count()].to_vec()
    }

    pub fn grid(&self) -> Grid {
        let Puzzle::Tiles(grid) = *self.now().puzzle() else { panic!("these are not tiles") };
        grid
    }

    /// Whether a tile belongs in a cell, or waits there for a gap whose own place is not last.
    pub fn belongs(&self, tile: Piece, cell: usize) -> bool {
        let target = self.now().target();
        let may_wait = target.last() != Some(&HOLE);
        target[cell] == tile
            || may_wait && self.grid().neighbours(cell).any(|next| target[next] == tile)
    }

    pub fn line_end(&self) -> LineEnd {
        let grid = self.grid();
        let finished = self.tutor().finished();
        let first = (0..).find(|cell| !finished.contains(cell)).unwrap();
        let is_row = first < grid.cell(grid.height() - 2, 0);
        let (along, inward) = if is_row { (1, grid.width()) } else { (grid.width(), 1) };
        LineEnd { first, corner: first + along, inward, is_row }
    }

    /// How many places a bead is beyond its home, now and at the end.
    pub fn distances(&self, bead: Piece) -> [isize; 2] {
        [self.now(), self.end()].map(|board| {
            let (pieces, target) = (board.pieces(), board.target());
            let origin = if is_oval(board) { place_of(pieces, target[0]) } else { 0 };
            let place = (place_of(pieces, bead) + pieces.len() - origin) % pieces.len();
            place as isize - place_of(target, bead) as isize
        })
    }
}
