//! How many flips a stack can need.

use crate::{
    maths::pancakes::HARDEST,
    puzzles::expert::Records,
    rules::{Board, Stack},
    values::has_repeats,
};

pub(super) fn of(stack: Stack, goal: &Board) -> Records {
    let target = goal.target();
    let count = target.len();
    // Repeated sizes and a second end to flip at can only shorten a solution.
    let published = HARDEST.get(count - 1).filter(|_| !stack.burnt);
    let hardest = published.filter(|_| !stack.shelf && !has_repeats(target));
    let piece = |rank: &str| Some(target[rank.parse::<usize>().ok()? - 1]);
    Records {
        most_method_moves: Some(if stack.burnt {
            3 * count
        } else {
            (2 * count).saturating_sub(3)
        }),
        published_bound: published.map(|&(flips, _)| flips),
        published_hardest: hardest.and_then(|(_, ranks)| ranks.split(',').map(piece).collect()),
    }
}
