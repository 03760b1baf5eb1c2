//! Row by row, then column by column, and last the square that is left. A line's last two tiles go
//! in together.

use alloc::{vec, vec::Vec};

use permuzzle_messages::{Message, and_list, message, sentences};

use super::{
    rules::Grid,
    walks::{Pair, Walks, with_blank_last},
};
use crate::{
    Board, Move, Piece,
    rules::{HOLE, hole, place_of},
    teaching::{Aim, Commitment, MethodStage, Relocation, Sequence},
    traits::Teaching,
};

#[derive(Clone, Copy)]
enum Stage {
    Rows,
    Columns,
    Square,
    Blank,
}

impl Teaching for Grid {
    fn aim(self, board: &Board, commitment: Commitment) -> Aim {
        let width = self.width();
        let height = self.height();
        let (target, walk_back) = with_blank_last(self, board.target());
        let mut work = Work { grid: self, board, target, finished: Vec::new() };
        if let Some(aim) = work.walk_blank(&walk_back) {
            return aim;
        }
        for row in 0..height - 2 {
            for cell in (0..width - 2).map(|column| self.cell(row, column)) {
                if !work.finish(&[cell]) {
                    return work.place(cell);
                }
            }
            let pair = Pair { first: self.cell(row, width - 2), along: 1, inward: width };
            if !work.finish(&pair.cells()) {
                return work.place_pair(Stage::Rows, pair, commitment);
            }
        }
        for column in 0..width - 2 {
            let pair = Pair { first: self.cell(height - 2, column), along: width, inward: 1 };
            if !work.finish(&pair.cells()) {
                return work.place_pair(Stage::Columns, pair, commitment);
            }
        }
        work.turn_square(self.cell(height - 2, width - 2))
    }
}

/// A board, and how much of it is finished.
struct Work<'a> {
    grid: Grid,
    board: &'a Board,
    /// The goal with its blank last.
    target: Vec<Piece>,
    finished: Vec<usize>,
}

impl Work<'_> {
    /// Counts these cells as finished if they all have their tiles. Returns whether they do.
    fn finish(&mut self, cells: &[usize]) -> bool {
        let are_right = cells.iter().all(|&cell| self.board.pieces()[cell] == self.target[cell]);
        self.finished.extend(cells.iter().filter(|_| are_right));
        are_right
    }

    fn place(&self, cell: usize) -> Aim {
        let tile = self.target[cell];
        let moves =
            self.walk(tile, cell, &[]).expect("two free rows leave room to go round a tile");
        let name = &self.board.name_of(tile);
        let say = message!(teach_tiles_place, tile = name);
        let aim = self.aim(Stage::Rows, say, message!(teach_tiles_place_idea, tile = name), moves);
        Aim {
            sequence: Some(Sequence::Circle),
            relocations: vec![self.relocation(tile, cell)],
            ..aim
        }
    }

    fn place_pair(&self, stage: Stage, pair: Pair, commitment: Commitment) -> Aim {
        let cells @ [first, corner] = pair.cells();
        let tiles @ [lead_tile, partner_tile] = cells.map(|cell| self.target[cell]);
        let [lead, partner] = &tiles.map(|tile| self.board.name_of(tile));
        let beside = corner + pair.inward;
        let is_row = pair.along == 1;
        let is_parked = self.cell_of(lead_tile) == corner;
        let is_rolling = [lead_tile, HOLE].map(|tile| self.cell_of(tile)) == [first, corner];
        let corner_aim = |say, idea, relocations, moves| Aim {
            sequence: Some(Sequence::Corner),
            relocations,
            ..self.aim(stage, say, idea, moves)
        };

        if self.cell_of(partner_tile) == beside && (is_parked || is_rolling) {
            let moves =
                self.walks(&self.finished).shortest(tiles, cells, |cell| pair.is_within(3, cell));
            return corner_aim(
                message!(teach_tiles_roll, lead, partner, is_row),
                message!(teach_tiles_roll_idea, lead, partner),
                vec![self.relocation(lead_tile, first), self.relocation(partner_tile, corner)],
                moves.expect("the blank can go round the two tiles"),
            );
        }
        if is_parked && let Some(moves) = self.walk(partner_tile, beside, &[corner]) {
            return corner_aim(
                message!(teach_tiles_pair, lead, partner, is_row),
                message!(teach_tiles_pair_idea, lead, partner),
                vec![self.relocation(partner_tile, beside)],
                moves,
            );
        }
        if (is_parked || commitment == Commitment::Rescue(partner_tile))
            && let Some(aim) = self.rescue(stage, pair)
        {
            return aim;
        }
        corner_aim(
            message!(teach_tiles_park, lead, partner),
            message!(teach_tiles_park_idea, lead, partner),
            vec![self.relocation(lead_tile, corner)],
            self.walk(lead_tile, corner, &[]).expect("there is room to go round a tile"),
        )
    }

    /// The partner is in the dead end beside the corner, or cannot get past it. It is taken well
    /// away, and the lead is parked again without it.
    fn rescue(&self, stage: Stage, pair: Pair) -> Option<Aim> {
        let tiles @ [lead_tile, partner_tile] = pair.cells().map(|cell| self.target[cell]);
        let [lead, partner] = &tiles.map(|tile| self.board.name_of(tile));
        let corner = pair.cells()[1];
        let away = pair.first + 2 * pair.inward;
        let idea = message!(teach_tiles_rescue_idea, lead, partner);
        let aim = if pair.is_within(2, self.cell_of(partner_tile)) {
            let say = message!(teach_tiles_rescue, lead, partner);
            let moves = self.walk(partner_tile, away, &[])?;
            Aim {
                relocations: vec![self.relocation(partner_tile, away)],
                ..self.aim(stage, say, idea, moves)
            }
        } else {
            let say = message!(teach_tiles_park_again, lead, partner);
            let moves = self.walk(lead_tile, corner, &[self.cell_of(partner_tile)])?;
            Aim {
                relocations: vec![self.relocation(lead_tile, corner)],
                ..self.aim(stage, say, idea, moves)
            }
        };
        Some(Aim {
            sequence: Some(Sequence::Rescue),
            commitment: Commitment::Rescue(partner_tile),
            ..aim
        })
    }

    fn turn_square(&self, first: usize) -> Aim {
        let cells = [first, first + 1, first + self.grid.width()];
        let tiles = cells.map(|cell| self.target[cell]);
        let moves = self.walks(&self.finished).shortest(tiles, cells, |_| true);
        let aim = self.aim(
            Stage::Square,
            message!(teach_tiles_square, tiles = and_list(self.board.names_of(&tiles))),
            message!(teach_tiles_square_idea),
            moves.expect("a board that can be solved has its last three tiles in order"),
        );
        Aim { relocations: vec![self.relocation(tiles[0], first)], ..aim }
    }

    /// The aim if all is in order, with the blank on its way from the last cell to its own.
    fn walk_blank(&self, walk_back: &[Piece]) -> Option<Aim> {
        let mut pieces = self.target.clone();
        let blank = hole(self.board.pieces());
        for (index, &tile) in walk_back.iter().enumerate() {
            if pieces == self.board.pieces() {
                let left = &walk_back[index..];
                let moves = left.iter().copied().map(Move::Tile).collect();
                let say = message!(teach_tiles_blank);
                let is_finished = |&cell: &usize| cell != blank && !left.contains(&pieces[cell]);
                return Some(Aim {
                    relocations: vec![self.relocation(tile, blank)],
                    finished: (0..self.grid.cells()).filter(is_finished).collect(),
                    ..self.aim(Stage::Blank, say, message!(teach_tiles_blank_idea), moves)
                });
            }
            let cell = place_of(&pieces, tile);
            let gap = hole(&pieces);
            pieces.swap(cell, gap);
        }
        None
    }

    fn cell_of(&self, tile: Piece) -> usize {
        place_of(self.board.pieces(), tile)
    }

    fn relocation(&self, tile: Piece, to: usize) -> Relocation {
        Relocation { from: self.cell_of(tile), to }
    }

    fn walks<'a>(&'a self, locked: &'a [usize]) -> Walks<'a> {
        Walks { grid: self.grid, pieces: self.board.pieces(), locked }
    }

    /// A way for one tile that leaves alone what is finished, and the `spared` cells too.
    fn walk(&self, tile: Piece, cell: usize, spared: &[usize]) -> Option<Vec<Move>> {
        self.walks(&[&self.finished, spared].concat()).shortest([tile], [cell], |_| true)
    }

    fn aim(&self, stage: Stage, say: Message, idea: Message, moves: Vec<Move>) -> Aim {
        let has_blank_stage = self.target != self.board.target();
        let names = [
            (self.grid.height() > 2).then(|| message!(teach_tiles_stage_rows)),
            (self.grid.width() > 2).then(|| message!(teach_tiles_stage_columns)),
            Some(message!(teach_tiles_stage_square)),
            has_blank_stage.then(|| message!(teach_tiles_stage_blank)),
        ];
        let caveat = has_blank_stage && !matches!(stage, Stage::Blank);
        Aim {
            stage: MethodStage::among(names, stage as usize),
            say,
            idea: if caveat { sentences([idea, message!(teach_tiles_blank_later)]) } else { idea },
            sequence: None,
            relocations: Vec::new(),
            finished: self.finished.clone(),
            moves,
            commitment: Commitment::None,
        }
    }
}
