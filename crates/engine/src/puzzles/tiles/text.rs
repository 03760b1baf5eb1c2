//! Sliding tiles in words.

use permuzzle_messages::{
    Argument, Message, and_list, comma_list, message, semicolon_list, sentences,
};

use crate::{
    maths::tiles::solvability::Parity,
    puzzles::wording::{PlayedMove, Wording, parity},
    rules::{Board, Grid},
    values::{HOLE, Piece, Reason, Solvability, Step, has_repeats, hole},
};

impl Wording for Grid {
    fn board(self, _board: &Board, position: Message) -> Message {
        message!(tiles_board, width = self.width(), height = self.height(), position)
    }

    fn position(self, board: &Board) -> Message {
        let name = |&tile: &Piece| match tile {
            HOLE => Argument::from(message!(tiles_blank)),
            _ => board.name_of(tile),
        };
        let rows = board.pieces().chunks(self.width());
        let list = semicolon_list(rows.map(|row| comma_list(row.iter().map(name))));
        message!(left_to_right, list)
    }

    fn size(self, _board: &Board) -> Message {
        message!(tiles_size, width = self.width(), height = self.height())
    }

    fn reading_order(self) -> Message {
        message!(tiles_reading_order)
    }

    fn writing_moves(self) -> Message {
        message!(tiles_writing_moves)
    }

    fn goal_on_paper(self, board: &Board) -> Message {
        let goal = message!(engine_goal_on_paper, position = self.position(&board.at_goal()));
        let directions = has_repeats(board.pieces()).then(|| message!(tiles_equal_on_paper));
        sentences([goal].into_iter().chain(directions))
    }

    fn default_goal(self) -> Message {
        message!(tiles_default_goal, last = self.cells() - 1)
    }

    fn reading_moves(self, board: &Board) -> Message {
        if has_repeats(board.pieces()) {
            message!(notation_equal_tiles)
        } else {
            message!(notation_tiles)
        }
    }

    fn solvability(self, board: &Board, _found: Solvability) -> Message {
        if has_repeats(board.pieces()) {
            return message!(tiles_equal_law);
        }
        let counts = Parity::of(self, board.pieces(), board.target());
        let parities = message!(
            tiles_parities,
            swaps = message!(engine_swap_count, count = counts.swaps),
            swap_parity = parity(counts.swaps % 2 == 1),
            steps = message!(tiles_step_count, count = counts.blank_steps),
            step_parity = parity(counts.blank_steps % 2 == 1),
        );
        let conclusion = if counts.agrees() {
            message!(tiles_parities_agree)
        } else {
            message!(tiles_parities_differ)
        };
        sentences([message!(tiles_law), parities, conclusion])
    }

    fn move_sentence(self, played: &PlayedMove) -> Message {
        let from = hole(played.after.pieces());
        let to = hole(played.before.pieces());
        let is_home = played.after.pieces()[to] == played.after.target()[to];
        let tile = played.after.name_of(played.after.pieces()[to]);
        let way = match (from.abs_diff(to), to > from) {
            (1, true) => "right",
            (1, false) => "left",
            (_, true) => "down",
            (_, false) => "up",
        };
        if played.finishes() {
            message!(tiles_slide_to_finish, tile, way)
        } else if is_home {
            message!(tiles_slide_home, tile, way)
        } else {
            message!(tiles_slide, tile, way)
        }
    }

    fn step(self, step: &Step, board: &Board) -> Option<Message> {
        let name = |tile| board.name_of(tile);
        let despite_looks = |looks_right, say| match looks_right && has_repeats(board.pieces()) {
            true => sentences([message!(tiles_other_equal), say]),
            false => say,
        };
        let holds = |cell: usize, tile| board.pieces().get(cell) == Some(&tile);
        Some(match step.reason {
            Reason::PlaceTile { tile, cell } => {
                despite_looks(holds(cell, tile), message!(tiles_place, tile = name(tile)))
            }
            Reason::ParkTile { tile, cell, partner } => {
                let is_row = self.row_and_column(cell).0 + 2 < self.height();
                let first = cell.saturating_sub(if is_row { 1 } else { self.width() });
                let say = message!(tiles_park, tile = name(tile), partner = name(partner));
                despite_looks(holds(first, tile) && holds(cell, partner), say)
            }
            Reason::PairTile { tile, partner, trapped: false, .. } => {
                message!(tiles_pair, tile = name(tile), partner = name(partner))
            }
            Reason::PairTile { tile, partner, trapped: true, .. } => {
                message!(tiles_pair_trapped, tile = name(tile), partner = name(partner))
            }
            Reason::RollPair { tiles: [first, second], row, .. } => {
                message!(tiles_roll_pair, first = name(first), second = name(second), is_row = row)
            }
            Reason::TurnSquare { tiles, .. } => {
                message!(tiles_turn_square, tiles = and_list(tiles.map(name)))
            }
            Reason::WalkBlank => message!(tiles_walk_blank),
            Reason::FinishEarly => message!(tiles_finish_early),
            _ => return None,
        })
    }
}
