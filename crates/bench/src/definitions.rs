//! Families of custom puzzles, as their ids.

use permuzzle_engine::{Board, Error, Goal, Puzzle, maths::Permutation, notation::write_list};

/// Places, counted from 1.
type Cycle = Vec<usize>;

/// The puzzle with a move for each list of cycles.
fn defined(moves: impl IntoIterator<Item = Vec<Cycle>>) -> String {
    let written = |(number, cycles): (usize, Vec<Cycle>)| {
        let cycles = cycles.iter().map(|cycle| format!("({})", write_list(cycle)));
        format!("M{number}={};", String::from_iter(cycles))
    };
    format!("custom:{}", String::from_iter((1..).zip(moves).map(written)))
}

/// An oval whose turntable cycles four beads.
pub fn oval(beads: usize) -> String {
    defined([vec![vec![1, 4, 3, 2]], vec![(1..=beads).collect()]])
}

/// Two rings that share two balls, three steps apart.
pub fn rings(balls: usize) -> String {
    let second = [1, balls + 1, balls + 2, 4].into_iter().chain(balls + 3..=2 * balls - 2);
    defined([vec![(1..=balls).collect()], vec![second.collect()]])
}

/// A grid in which any block of 2 by 2 turns.
pub fn twiddle(width: usize, height: usize) -> String {
    let corners = (1..width * (height - 1)).filter(|place| place % width != 0);
    defined(corners.map(|at| vec![vec![at, at + 1, at + width + 1, at + width]]))
}

/// A row in which any two neighbours swap.
pub fn neighbours(places: usize) -> String {
    defined((1..places).map(|place| vec![vec![place, place + 1]]))
}

/// A row of blocks. The blocks go in any order, and so do the pieces of each.
pub fn blocks(size: usize, count: usize) -> String {
    let of_blocks = |count: usize| {
        Vec::from_iter((1..=size).map(|first| (first..=size * count).step_by(size).collect()))
    };
    defined([vec![vec![1, 2]], vec![(1..=size).collect()], of_blocks(2), of_blocks(count)])
}

/// Moves that are seeded permutations of all the places.
pub fn jumbles(places: usize, moves: u64) -> Result<String, Error> {
    let stack = Board::solved(Puzzle::pancakes(false), Goal::Ascending, Some(places))?;
    let jumble = |seed| {
        let permutation = Permutation::between(stack.scrambled(seed).pieces(), stack.pieces());
        let cycles = permutation.into_iter().flat_map(|permutation| permutation.cycles());
        cycles.map(|cycle| cycle.places.iter().map(|place| place + 1).collect()).collect()
    };
    Ok(defined((1..=moves).map(jumble)))
}
