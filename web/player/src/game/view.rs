//! How a game's board is laid out, and what the page has asked to see on it.

use permuzzle_engine::Board;
use permuzzle_scene::{Marks, Point, Stage};

pub(super) struct View {
    pub stage: Stage,
    /// The board's space, in pixels.
    pub space: Point,
    pub is_playable: bool,
    pub marks: Marks,
    pub cue: Cue,
    /// Whether a close-up should turn to the next move, once the picture is still.
    pub wants_next_move: bool,
}

/// The hand that shows a newcomer how to move.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cue {
    Unwanted,
    Wanted,
    /// The player has shown that they know how.
    Understood,
}

impl View {
    pub fn new(board: &Board) -> Self {
        const USUAL_SPACE: Point = Point { x: 1000.0, y: 500.0 };
        Self {
            stage: Stage::for_screen(board, USUAL_SPACE),
            space: USUAL_SPACE,
            is_playable: true,
            marks: Marks::None,
            cue: Cue::Unwanted,
            wants_next_move: true,
        }
    }

    pub fn lay_out(&mut self, board: &Board) {
        self.stage = match self.is_playable {
            true => Stage::for_screen(board, self.space),
            false => Stage::for_looking(board, self.space.x / self.space.y),
        };
        self.wants_next_move = true;
    }

    pub fn want_cue(&mut self, is_wanted: bool) {
        if self.cue != Cue::Understood {
            self.cue = if is_wanted { Cue::Wanted } else { Cue::Unwanted };
        }
    }
}
