//! Whether a goal can be reached. "No" rests on a quantity that no move changes; "yes" rests on
//! the method, which solves every position that has the right value of it.

pub(crate) mod bead_reasons;
pub(crate) mod beads;
mod tiles;

use alloc::{format, string::String};

use crate::{Board, Goal, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub solvable: bool,
    /// Why, in plain words.
    pub reason: String,
}

pub(crate) fn verdict(board: &Board) -> Verdict {
    let (solvable, why) = match board.puzzle() {
        Puzzle::Beads(track) => {
            let obstacle = beads::obstacle(track, board.pieces(), board.target());
            (obstacle.is_none(), bead_reasons::explain(track, board, obstacle))
        }
        Puzzle::Tiles(grid) => {
            let parity = tiles::Parity::of(grid, board);
            (parity.agrees(), parity.explain())
        }
        Puzzle::Stack(stack) => {
            let flips = if stack.burnt {
                "three flips put any piece in its place, right way up,"
            } else {
                "two flips put any piece in its place"
            };
            (true, format!("Every arrangement can: {flips} and leave those beyond it alone."))
        }
        Puzzle::Backspin => {
            let why = "Every arrangement can: any ball can be brought to any slot, and three moves \
                       swap two balls of an arc and leave the rest alone.";
            (true, why.into())
        }
    };
    let can = if solvable { "can" } else { "cannot" };
    Verdict { solvable, reason: format!("This position {can} reach {}. {why}", goal_phrase(board)) }
}

/// The verdict without its wording.
pub(crate) fn is_solvable(board: &Board) -> bool {
    match board.puzzle() {
        Puzzle::Beads(track) => beads::obstacle(track, board.pieces(), board.target()).is_none(),
        Puzzle::Tiles(grid) => tiles::Parity::of(grid, board).agrees(),
        Puzzle::Stack(_) | Puzzle::Backspin => true,
    }
}

fn goal_phrase(board: &Board) -> String {
    match (board.goal(), board.puzzle()) {
        (Goal::Ascending, Puzzle::Backspin) => "the goal".into(),
        (Goal::Ascending, Puzzle::Tiles(grid)) => {
            format!("the default goal (1 to {} in order, blank last)", grid.cells() - 1)
        }
        (Goal::Ascending, _) => "the default goal (ascending order)".into(),
        (Goal::Listed(pieces), _) if pieces.len() > 25 => "the goal that was given".into(),
        (goal @ Goal::Listed(_), _) => format!("the goal {goal}"),
        (goal, _) => format!("the {goal} goal"),
    }
}
