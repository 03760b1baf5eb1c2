//! Reversing 4k beads on a line with a turntable of four, a block of four at a time.

use alloc::{format, vec, vec::Vec};

use crate::{
    rules::{Board, Puzzle},
    values::{Move, Piece, Reason, Step, place_of},
};

pub use crate::rules::labels::Whole;

/// The beads in a block.
pub const BLOCK: usize = 4;
/// `g`: reverses eight beads, which swaps two blocks and turns each round.
pub const SWAP_BLOCKS: [usize; 6] = [0, 2, 0, 4, 2, 0];

/// Whether a board is a line of whole blocks, standing as the reverse of its goal.
pub fn applies(board: &Board) -> bool {
    let is_line_of_blocks = matches!(board.puzzle(), Puzzle::Beads(track)
        if !track.is_oval() && track.window() == BLOCK && track.beads().is_multiple_of(BLOCK));
    is_line_of_blocks && board.pieces().iter().rev().eq(board.target())
}

/// The steps that reverse this many blocks.
pub fn steps(blocks: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    // Each block in turn bubbles to the right end, so every pair of blocks swaps once.
    for first in (0..blocks - 1).rev() {
        steps.extend((first..blocks - 1).map(|block| block * BLOCK).map(|start| Step {
            reason: Reason::SwapBlocks { start },
            moves: SWAP_BLOCKS.iter().map(|offset| Move::Turn(start + offset)).collect(),
            focus: Vec::from_iter(start..start + 2 * BLOCK),
        }));
    }
    // That turned each block k-1 times, and it needs an odd number of turns.
    if blocks % 2 == 1 {
        steps.extend((0..blocks).map(|block| block * BLOCK).map(|start| Step {
            reason: Reason::TurnBlock { start },
            moves: vec![Move::Turn(start)],
            focus: Vec::from_iter(start..start + BLOCK),
        }));
    }
    steps
}

/// 3k(k-1) flips, and k more when k is odd.
///
/// ```
/// assert_eq!(permuzzle_engine::maths::blocks::formula(3), 21);
/// ```
pub fn formula(blocks: usize) -> usize {
    3 * blocks * (blocks - 1) + blocks % 2 * blocks
}

/// The block, from 0, that a bead is in when the row is the reverse of its goal.
pub fn block_of(board: &Board, bead: Piece) -> usize {
    (board.target().len() - 1 - place_of(board.target(), bead)) / BLOCK
}

/// The blocks that are whole, from the left.
pub fn whole(board: &Board) -> Vec<Whole> {
    let named = |(start, beads): (usize, &[Piece])| {
        let block = block_of(board, beads[0]);
        let in_goal = board.target().rchunks(BLOCK).nth(block)?;
        let prime = match beads == in_goal {
            true => "′",
            false => beads.iter().rev().eq(in_goal).then_some("")?,
        };
        Some(Whole { start, block, name: format!("{}{prime}", char::from(b'A' + block as u8)) })
    };
    board.pieces().windows(BLOCK).enumerate().filter_map(named).collect()
}
