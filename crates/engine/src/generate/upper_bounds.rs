//! What is known, without a census, about how many moves a position can need.

use crate::{
    Board,
    puzzles::dispatch,
    traits::{Counting, HardestPosition, Method},
};

/// A number of moves that is enough for every solvable position.
#[derive(Clone, Copy)]
pub(super) struct UpperBound {
    pub moves: usize,
    /// Whether it is quoted from a publication. If not, it is the most that the method takes.
    pub is_published: bool,
}

pub(super) fn of_shortest_solution(goal: &Board) -> Option<UpperBound> {
    let published = dispatch!(goal.puzzle(), kind => kind.published_upper_bound(goal));
    let moves = published.or_else(|| of_method(goal))?;
    Some(UpperBound { moves, is_published: published.is_some() })
}

pub(super) fn of_method(goal: &Board) -> Option<usize> {
    dispatch!(goal.puzzle(), kind => kind.most_method_moves(goal.pieces().len()))
}

pub(super) fn hardest_position(goal: &Board) -> Option<HardestPosition> {
    dispatch!(goal.puzzle(), kind => kind.published_hardest(goal))
}
