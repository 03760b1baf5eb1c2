//! The usual turntable of four has a method with no search in it. Other tracks follow the
//! `method` solver, a step at a time.

mod any_turntable;
mod turntable_of_four;

use permuzzle_messages::{Message, message};

use super::rules::Track;
use crate::{
    Board, Piece,
    teaching::{Aim, Commitment},
    traits::Teaching,
};

impl Teaching for Track {
    fn aim(self, board: &Board, commitment: Commitment) -> Aim {
        if turntable_of_four::suits(self) {
            turntable_of_four::aim(self, board, commitment)
        } else {
            any_turntable::aim(self, board, commitment)
        }
    }
}

/// The aim of adding a bead to the chain.
fn next_to(board: &Board, bead: Piece, after: Piece, chain_length: usize) -> Message {
    // On an oval a chain of one has two open sides, and the bead may be on the wrong one.
    let has_two_sides = board.puzzle().is_ring() && chain_length == 1;
    message!(
        teach_beads_next_to,
        has_two_sides,
        bead = board.name_of(bead),
        after = board.name_of(after)
    )
}
