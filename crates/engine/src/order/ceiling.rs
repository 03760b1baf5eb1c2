//! Distances that no position of a large puzzle is past.

use alloc::{string::String, vec::Vec};

use crate::{
    Board, Goal, Puzzle,
    maths::pancakes::HARDEST,
    notation::{read_position, write_position},
    rules::Stack,
};

/// With whether that is a published result.
pub(super) fn most_moves(goal: &Board) -> Option<(usize, bool)> {
    let count = goal.pieces().len();
    match goal.puzzle() {
        // Repeated sizes and a second end to flip at can only shorten the way.
        Puzzle::Stack(Stack { burnt: false, .. }) if count <= HARDEST.len() => {
            Some((HARDEST[count - 1].0, true))
        }
        Puzzle::Tiles(grid)
            if (grid.width(), grid.height()) == (4, 4) && *goal.goal() == Goal::Ascending =>
        {
            Some((80, true))
        }
        _ => Some((of_method(goal)?, false)),
    }
}

/// The most that the method takes on a stack or shelf.
pub(super) fn of_method(goal: &Board) -> Option<usize> {
    let (Puzzle::Stack(stack), count) = (goal.puzzle(), goal.pieces().len()) else { return None };
    Some(if stack.burnt { 3 * count } else { (2 * count).saturating_sub(3) })
}

/// For distinct plain pancakes, the published worst case: its flips and its position.
pub(super) fn hardest_stack(goal: &Board) -> Option<(usize, String)> {
    let (puzzle, target) = (goal.puzzle(), goal.target());
    let is_classic = puzzle == Puzzle::Stack(Stack { shelf: false, burnt: false })
        && goal.sizes().len() == target.len();
    let &(flips, ranks) = HARDEST.get(target.len() - 1).filter(|_| is_classic)?;
    let pieces =
        read_position(puzzle, ranks).ok()?.into_iter().map(|rank| target[rank as usize - 1]);
    Some((flips, write_position(&Vec::from_iter(pieces))))
}
