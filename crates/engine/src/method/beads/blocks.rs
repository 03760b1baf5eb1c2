//! Reversing 4k beads on a line with a turntable of four, in 3k(k-1) flips plus k when k is odd.

use alloc::{vec, vec::Vec};

use super::Work;
use crate::{Board, Move, Reason, rules::Track};

const BLOCK: usize = 4;
/// `g`: reverses eight beads, which swaps two blocks and turns each round.
const SWAP_BLOCKS: [usize; 6] = [0, 2, 0, 4, 2, 0];

pub(super) fn applies(track: Track, board: &Board) -> bool {
    !track.is_oval()
        && track.window() == BLOCK
        && track.beads().is_multiple_of(BLOCK)
        && board.pieces().iter().rev().eq(board.target())
}

pub(super) fn reverse(track: Track, work: &mut Work) {
    let blocks = track.beads() / BLOCK;
    // Each block in turn bubbles to the right end, so every pair of blocks swaps once.
    for first in (0..blocks - 1).rev() {
        for start in (first..blocks - 1).map(|block| block * BLOCK) {
            let moves = SWAP_BLOCKS.iter().map(|offset| Move::Turn(start + offset)).collect();
            work.play(
                Reason::SwapBlocks { start },
                Vec::from_iter(start..start + 2 * BLOCK),
                moves,
            );
        }
    }
    // That turned each block k-1 times, and it needs an odd number of turns.
    if blocks % 2 == 1 {
        for start in (0..track.beads()).step_by(BLOCK) {
            work.play(
                Reason::TurnBlock { start },
                Vec::from_iter(start..start + BLOCK),
                vec![Move::Turn(start)],
            );
        }
    }
}
