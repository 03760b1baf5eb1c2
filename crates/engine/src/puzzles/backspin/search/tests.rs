//! The disk has too many positions to list, so each claim is checked against a search that tries
//! everything, on positions where that can finish.

use permuzzle_engine::Job;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{
    bound::Heights,
    position::{Balls, balls_of, key},
    spokes_game::SpokesGame,
};
use crate::{
    rules::{
        Board, Puzzle,
        backspin::{SLOTS, colour, is_rim, is_spoke, neighbours},
    },
    search::Tables,
    values::{Goal, Solver, hole, shortest_path},
};

fn solved() -> Board {
    Board::solved(Puzzle::Backspin, Goal::Ascending, None).unwrap()
}

fn hole_of(balls: &Balls) -> usize {
    balls.iter().position(|&ball| ball == 0).unwrap()
}

/// The fewest moves that take these balls to as many of the homes, trying every way to pair them.
fn cheapest_matching(balls: &[usize], homes: &[usize]) -> usize {
    let Some((&ball, rest)) = balls.split_first() else { return 0 };
    let with_home = |&home: &usize| {
        let steps = |&slot: &usize| neighbours(slot).map(|next| (next, next));
        let way = shortest_path(ball, steps, |&slot| slot == home).unwrap();
        let others = Vec::from_iter(homes.iter().copied().filter(|&other| other != home));
        way.len() + cheapest_matching(rest, &others)
    };
    homes.iter().map(with_home).min().unwrap()
}

#[test]
fn the_bound_is_the_cheapest_matching() {
    for seed in 0..12 {
        let board = solved().scrambled(seed);
        let matching = |ball| {
            let balls = Vec::from_iter((0..SLOTS).filter(|&slot| board.pieces()[slot] == ball));
            let homes = Vec::from_iter((0..SLOTS).filter(|&slot| colour(slot) == ball));
            cheapest_matching(&balls, &homes)
        };
        let bound = Heights::new().excess(&balls_of(board.pieces())).bound();
        assert_eq!(bound, (1..=9).map(matching).sum::<usize>(), "{board:?}");
    }
}

/// Tries every legal move, arcs' own included, and prunes by the matching bound alone.
struct Exhaustive {
    heights: Heights,
    neighbours: Vec<Vec<usize>>,
    failed: hashbrown::HashSet<(u128, usize)>,
}

impl Exhaustive {
    fn new() -> Self {
        let neighbours = (0..SLOTS).map(|slot| neighbours(slot).collect()).collect();
        Self { heights: Heights::new(), neighbours, failed: Default::default() }
    }

    fn can_solve(&mut self, balls: Balls, moves: usize) -> bool {
        let bound = self.heights.excess(&balls).bound();
        if bound == 0 || bound > moves || !self.failed.insert((key(&balls), moves)) {
            return bound == 0;
        }
        let hole = hole_of(&balls);
        self.neighbours[hole].clone().into_iter().any(|from| {
            let mut next = balls;
            next.swap(hole, from);
            self.can_solve(next, moves - 1)
        })
    }
}

/// Balls that are swapped in the spokes are in each other's way, so these need waste.
#[test]
fn the_prover_agrees_with_exhaustive_search() {
    /// Trying everything takes minutes beyond this.
    const MOST_WASTE: usize = 6;
    let mut random = Pcg32::seed_from_u64(1);
    let spokes = Vec::from_iter((0..SLOTS).filter(|&slot| is_spoke(slot)));
    let mut wastes = Vec::new();
    for swaps in [1, 2, 3].repeat(12) {
        let mut board = solved();
        for _ in 0..swaps {
            let in_spoke = spokes[random.random_range(0..spokes.len())];
            board = board.swapped(in_spoke, random.random_range(0..SLOTS));
        }
        let mut job = Job::new(&board, Solver::Optimal, 1.0).unwrap();
        job.advance(&mut Tables::default(), || 0.0, f64::INFINITY);
        assert!(job.progress().is_exact());
        let balls = balls_of(board.pieces());
        let bound = Heights::new().excess(&balls).bound();
        let found = job.progress().found;
        for moves in bound..=found.min(bound + MOST_WASTE) {
            assert_eq!(Exhaustive::new().can_solve(balls, moves), moves == found, "{board:?}");
        }
        wastes.push(found - bound);
    }
    assert!([0, 2, 4].iter().all(|waste| wastes.contains(waste)), "{wastes:?}");
}

/// A walk away from the goal is a solution when it is played backwards, and the game must allow
/// the waste that it has. The walks mostly raise the bound, so they leave the game no slack.
#[test]
fn the_spokes_game_allows_the_waste_of_every_real_solution() {
    let heights = Heights::new();
    let mut random = Pcg32::seed_from_u64(2);
    let mut game = SpokesGame::new(heights.clone());
    for _ in 0..6_000 {
        let mut balls = balls_of(solved().pieces());
        let mut hole = hole(solved().pieces());
        let mut waste = 0;
        let allowed = 2 * random.random_range(0..3);
        for _ in 0..600 {
            let choices = Vec::from_iter(neighbours(hole));
            let from = choices[random.random_range(0..choices.len())];
            let change = heights.change(&heights.excess(&balls), balls[from], from, hole);
            let is_worth_it = change == 1 || (change == -1 && waste < allowed && !is_rim(from));
            if !is_worth_it || (!is_spoke(from) && !is_spoke(hole) && random.random_bool(0.8)) {
                continue;
            }
            waste += (1 - change) as usize;
            balls.swap(hole, from);
            hole = from;
            if is_rim(hole) {
                game.ask(&balls, heights.excess(&balls), waste);
                assert_eq!(core::iter::repeat_with(|| game.step()).flatten().next(), Some(true));
            }
        }
    }
}
