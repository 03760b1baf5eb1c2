//! Words that both methods use for the chain of finished beads.

use permuzzle_messages::{Message, message};

use crate::{rules::Board, values::Piece};

/// The aim of adding a bead to the chain.
pub(super) fn next_to(board: &Board, bead: Piece, after: Piece, chain_length: usize) -> Message {
    // On an oval a chain of one has two open sides, and the bead may be on the wrong one.
    let has_two_sides = board.puzzle().is_ring() && chain_length == 1;
    message!(
        teach_beads_next_to,
        has_two_sides,
        bead = board.name_of(bead),
        after = board.name_of(after)
    )
}
