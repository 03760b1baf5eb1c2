//! Row by row, then column by column, and last the square that is left. A line's last two tiles go
//! in together.
//!
//! A tile is known here by its home, since its number may not be its own.

use alloc::{vec, vec::Vec};

use permuzzle_messages::{Argument, Message, and_list, message, sentences};

use super::walks::{Pair, Walks, cell_of, follow, with_blank_last};
use crate::{
    maths::tiles::equal::{Underway, choose_homes},
    puzzles::{
        aim::{Aim, Commitment, MethodStage, Relocation},
        sequence::Sequence,
    },
    rules::{Board, Grid},
    values::{Piece, hole},
};

#[derive(Clone, Copy)]
enum Stage {
    Rows,
    Columns,
    Square,
    Blank,
}

pub(super) fn aim(grid: Grid, board: &Board, commitment: Commitment) -> Aim {
    let width = grid.width();
    let height = grid.height();
    let (target, walk_back) = with_blank_last(grid, board.target());
    let homes = choose_homes(grid, board.pieces(), &target, &[]);
    let mut work = Work { grid, board, target, homes, finished: Vec::new() };
    if let Some(aim) = work.walk_blank(&walk_back) {
        return aim;
    }
    for row in 0..height - 2 {
        for cell in (0..width - 2).map(|column| grid.cell(row, column)) {
            if !work.finish(&[cell]) {
                return work.place(cell);
            }
        }
        let pair = Pair { first: grid.cell(row, width - 2), along: 1, inward: width };
        if !work.finish(&pair.cells()) {
            return work.place_pair(Stage::Rows, pair, commitment);
        }
    }
    for column in 0..width - 2 {
        let pair = Pair { first: grid.cell(height - 2, column), along: width, inward: 1 };
        if !work.finish(&pair.cells()) {
            return work.place_pair(Stage::Columns, pair, commitment);
        }
    }
    work.turn_square(grid.cell(height - 2, width - 2))
}

/// A board, and how much of it is finished.
struct Work<'a> {
    grid: Grid,
    board: &'a Board,
    /// The goal with its blank last.
    target: Vec<Piece>,
    /// For each cell, where its tile is going.
    homes: Vec<usize>,
    finished: Vec<usize>,
}

/// One of the aims by which a pair goes in.
struct PairStep {
    say: Message,
    idea: Message,
    sequence: Sequence,
    relocations: Vec<Relocation>,
    /// The cells that the blank goes through.
    path: Vec<usize>,
}

impl Work<'_> {
    /// Counts these cells as finished if they all have their tiles. Returns whether they do.
    fn finish(&mut self, cells: &[usize]) -> bool {
        let are_right = cells.iter().all(|&cell| self.homes[cell] == cell);
        self.finished.extend(cells.iter().filter(|_| are_right));
        are_right
    }

    fn place(&self, home: usize) -> Aim {
        let path = self.walk(home, home, &[]).expect("two free rows leave room to go round a tile");
        let tile = &self.name(home);
        let say = self.unless_waiting(message!(teach_tiles_place, tile), &[home], &[home]);
        Aim {
            remark: self.despite_looks(&[home]),
            sequence: Some(Sequence::Circle),
            relocations: vec![self.relocation(home, home)],
            ..self.aim(Stage::Rows, say, message!(teach_tiles_place_idea, tile), &path)
        }
    }

    /// The aim for the last two tiles of a line. Of equal tiles, the two that have been begun with
    /// are kept to. Otherwise whichever is nearest could take over at every aim, and the pair would
    /// never go in.
    fn place_pair(&mut self, stage: Stage, pair: Pair, commitment: Commitment) -> Aim {
        let mut is_rescuing = false;
        if let Commitment::TilePair { first, cells, is_rescue } = commitment
            && first == pair.first
        {
            let underway = [0, 1].map(|i| Underway { cell: cells[i], home: pair.cells()[i] });
            self.homes = choose_homes(self.grid, self.board.pieces(), &self.target, &underway);
            is_rescuing = is_rescue;
        }
        let step = self.pair_step(pair, is_rescuing);
        let mut homes = self.homes.clone();
        follow(&mut homes, hole(self.board.pieces()), &step.path);
        let cells = pair.cells().map(|home| cell_of(&homes, home));
        let is_rescue = step.sequence == Sequence::Rescue;
        let [_, corner] = pair.cells();
        let trapped = (is_rescue && cell_of(&self.homes, pair.first) == corner)
            .then(|| message!(teach_tiles_trapped, partner = self.name(corner)));
        Aim {
            remark: self.despite_looks(&pair.cells()).or(trapped),
            sequence: Some(step.sequence),
            relocations: step.relocations,
            commitment: Commitment::TilePair { first: pair.first, cells, is_rescue },
            ..self.aim(stage, step.say, step.idea, &step.path)
        }
    }

    fn pair_step(&self, pair: Pair, is_rescuing: bool) -> PairStep {
        let cells @ [first, corner] = pair.cells();
        let now @ [lead_cell, partner_cell] = cells.map(|home| cell_of(&self.homes, home));
        let [lead, partner] = &cells.map(|home| self.name(home));
        let beside = corner + pair.inward;
        let is_row = pair.along == 1;
        let is_parked = lead_cell == corner;
        let is_rolling = lead_cell == first && hole(self.board.pieces()) == corner;

        if partner_cell == beside && (is_parked || is_rolling) {
            let path =
                self.walks(&self.finished).shortest(now, cells, |cell| pair.is_within(3, cell));
            return PairStep {
                say: self.unless_waiting(
                    message!(teach_tiles_roll, lead, partner, is_row),
                    &cells,
                    &cells,
                ),
                idea: message!(teach_tiles_roll_idea, lead, partner),
                sequence: Sequence::Corner,
                relocations: vec![self.relocation(first, first), self.relocation(corner, corner)],
                path: path.expect("the blank can go round the two tiles"),
            };
        }
        if is_parked && let Some(path) = self.walk(corner, beside, &[corner]) {
            return PairStep {
                say: message!(teach_tiles_pair, lead, partner, is_row),
                idea: message!(teach_tiles_pair_idea, lead, partner),
                sequence: Sequence::Corner,
                relocations: vec![self.relocation(corner, beside)],
                path,
            };
        }
        if (is_parked || is_rescuing)
            && let Some(step) = self.rescue(pair)
        {
            return step;
        }
        PairStep {
            say: self.unless_waiting(
                message!(teach_tiles_park, lead, partner),
                &[corner],
                &[first],
            ),
            idea: message!(teach_tiles_park_idea, lead, partner),
            sequence: Sequence::Corner,
            relocations: vec![self.relocation(first, corner)],
            path: self.walk(first, corner, &[]).expect("there is room to go round a tile"),
        }
    }

    /// The partner is in the dead end beside the corner, or cannot get past it. It is taken well
    /// away, and the lead is parked again without it.
    fn rescue(&self, pair: Pair) -> Option<PairStep> {
        let [first, corner] = pair.cells();
        let [lead, partner] = &pair.cells().map(|home| self.name(home));
        let partner_cell = cell_of(&self.homes, corner);
        let away = first + 2 * pair.inward;
        let step = |say, idea, relocation, path| PairStep {
            say,
            idea,
            sequence: Sequence::Rescue,
            relocations: vec![relocation],
            path,
        };
        Some(if pair.is_within(2, partner_cell) {
            let say = message!(teach_tiles_rescue, lead, partner);
            let idea = message!(teach_tiles_rescue_idea, lead, partner);
            step(say, idea, self.relocation(corner, away), self.walk(corner, away, &[])?)
        } else {
            let say = message!(teach_tiles_park_again, lead, partner);
            // Here it is the partner that has to be left alone.
            let idea = message!(teach_tiles_pair_idea, lead = partner, partner = lead);
            step(
                say,
                idea,
                self.relocation(first, corner),
                self.walk(first, corner, &[partner_cell])?,
            )
        })
    }

    fn turn_square(&self, first: usize) -> Aim {
        let cells = [first, first + 1, first + self.grid.width()];
        let now = cells.map(|home| cell_of(&self.homes, home));
        let path = self.walks(&self.finished).shortest(now, cells, |_| true);
        let say = message!(teach_tiles_square, tiles = self.names(&cells));
        let aim = self.aim(
            Stage::Square,
            self.unless_waiting(say, &cells, &cells),
            message!(teach_tiles_square_idea),
            &path.expect("a board that can be solved has its last three tiles in order"),
        );
        let marked = if self.is_waiting(&cells) { &cells[..] } else { &cells[..1] };
        Aim { relocations: marked.iter().map(|&home| self.relocation(home, home)).collect(), ..aim }
    }

    /// The aim if all is in order, with the blank on its way from the last cell to its own.
    fn walk_blank(&self, walk_back: &[usize]) -> Option<Aim> {
        let is_walked = |steps: &usize| {
            let mut pieces = self.target.clone();
            follow(&mut pieces, hole(&self.target), &walk_back[..*steps]);
            pieces == self.board.pieces()
        };
        let path = &walk_back[(0..walk_back.len()).find(is_walked)?..];
        let blank = hole(self.board.pieces());
        let is_finished = |cell: &usize| *cell != blank && !path.contains(cell);
        let say = message!(teach_tiles_blank);
        Some(Aim {
            relocations: vec![Relocation { from: path[0], to: blank }],
            finished: (0..self.grid.cells()).filter(is_finished).collect(),
            ..self.aim(Stage::Blank, say, message!(teach_tiles_blank_idea), path)
        })
    }

    /// Explains why cells that seem to be finished are not.
    fn despite_looks(&self, cells: &[usize]) -> Option<Message> {
        let look_right = cells.iter().all(|&cell| self.board.pieces()[cell] == self.target[cell]);
        look_right.then(|| message!(tiles_other_equal))
    }

    /// Whether any of these cells is for a tile that will move on when the blank goes to its place.
    fn is_waiting(&self, cells: &[usize]) -> bool {
        cells.iter().any(|&cell| self.target[cell] != self.board.target()[cell])
    }

    /// `say` calls `cells` homes. Where they are not, the tiles to move are sent to their marks.
    fn unless_waiting(&self, say: Message, cells: &[usize], tiles: &[usize]) -> Message {
        match self.is_waiting(cells) {
            true => message!(teach_tiles_to_marks, tiles = self.names(tiles), count = tiles.len()),
            false => say,
        }
    }

    fn names(&self, homes: &[usize]) -> Message {
        and_list(homes.iter().map(|&home| self.name(home)))
    }

    fn name(&self, home: usize) -> Argument {
        self.board.name_of(self.target[home])
    }

    fn relocation(&self, home: usize, to: usize) -> Relocation {
        Relocation { from: cell_of(&self.homes, home), to }
    }

    fn walks<'a>(&'a self, locked: &'a [usize]) -> Walks<'a> {
        Walks { grid: self.grid, pieces: self.board.pieces(), locked }
    }

    /// A way for one tile that leaves alone what is finished, and the `spared` cells too.
    fn walk(&self, home: usize, to: usize, spared: &[usize]) -> Option<Vec<usize>> {
        let from = cell_of(&self.homes, home);
        self.walks(&[&self.finished, spared].concat()).shortest([from], [to], |_| true)
    }

    fn aim(&self, stage: Stage, say: Message, idea: Message, path: &[usize]) -> Aim {
        let has_blank_stage = self.target != self.board.target();
        let names = [
            (self.grid.height() > 2).then(|| message!(teach_tiles_stage_rows)),
            (self.grid.width() > 2).then(|| message!(teach_tiles_stage_columns)),
            Some(message!(teach_tiles_stage_square)),
            has_blank_stage.then(|| message!(teach_tiles_stage_blank)),
        ];
        let caveat = has_blank_stage && !matches!(stage, Stage::Blank);
        let idea = if caveat { sentences([idea, message!(teach_tiles_blank_later)]) } else { idea };
        let stage = MethodStage::among(names, stage as usize);
        let moves = self.grid.slides_along(self.board.pieces(), path);
        Aim { finished: self.finished.clone(), ..Aim::new(stage, say, idea, moves) }
    }
}
