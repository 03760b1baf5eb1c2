//! Depth-first search of the real puzzle, which goes on only from positions where the
//! [spokes game](super::spokes_game) can still be won.
//!
//! Most such positions do have a solution, but a search that takes an early wrong turn can spend
//! long under it. So it begins again from time to time, trying the moves in another order.

use alloc::vec::Vec;

use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{
    bound::{Excess, Heights},
    depth_first::{DepthFirst, Visit},
    position::{Balls, balls_of, key, useful_neighbours},
    spokes_game::SpokesGame,
};
use crate::{
    rules::{
        Board,
        backspin::{is_rim, is_spoke},
    },
    search::{Code, Prover, SliceResult, Tables},
    values::hole,
};

/// The work of looking at one state of either search.
const STEP_COST: usize = 150;
/// The steps that the first attempt at a length is given.
const FIRST_ATTEMPT: usize = 20_000;

#[derive(Clone, Copy)]
struct Position {
    balls: Balls,
    hole: usize,
    excess: Excess,
}

pub(super) struct DiskProver {
    heights: Heights,
    neighbours: Vec<Vec<usize>>,
    start: Position,
    search: DepthFirst<Position>,
    game: SpokesGame,
    /// The position that the game is being played from.
    waiting: Option<Visit<Position>>,
    attempt: Option<Attempt>,
    random: Pcg32,
}

#[derive(Clone, Copy)]
struct Attempt {
    waste: usize,
    steps_allowed: usize,
    steps_taken: usize,
}

impl DiskProver {
    pub fn new(board: &Board) -> Self {
        let heights = Heights::new();
        let balls = balls_of(board.pieces());
        Self {
            start: Position { balls, hole: hole(board.pieces()), excess: heights.excess(&balls) },
            neighbours: useful_neighbours(),
            search: DepthFirst::new(),
            game: SpokesGame::new(heights.clone()),
            heights,
            waiting: None,
            attempt: None,
            random: Pcg32::seed_from_u64(0),
        }
    }

    /// Each attempt is longer than the last, so in the end one is long enough to try everything.
    fn begin_attempt_if_due(&mut self, waste: usize) -> &mut Attempt {
        let steps_allowed = match self.attempt.filter(|attempt| attempt.waste == waste) {
            Some(attempt) if attempt.steps_taken < attempt.steps_allowed => {
                return self.attempt.insert(attempt);
            }
            Some(attempt) => attempt.steps_allowed.saturating_add(attempt.steps_allowed / 16),
            None => FIRST_ATTEMPT,
        };
        self.search.begin(Visit { state: self.start, key: key(&self.start.balls), spare: waste });
        self.waiting = None;
        self.attempt.insert(Attempt { waste, steps_allowed, steps_taken: 0 })
    }

    /// Moves that waste nothing are tried first, and among those, the ones nearest the centre: the
    /// rim's moves are best saved, since the hole needs them to get from spoke to spoke.
    fn expand(&mut self, Visit { state, spare, .. }: Visit<Position>) {
        let hole = state.hole;
        let waste = |from: usize| {
            (1 + self.heights.change(&state.excess, state.balls[from], from, hole)) as usize
        };
        let mut moves = self.neighbours[hole].clone();
        moves.retain(|&from| waste(from) <= spare);
        moves.shuffle(&mut self.random);
        moves.sort_by_key(|&from| {
            (waste(from) == 0, !is_rim(from) || !is_rim(hole), is_spoke(from) || is_spoke(hole))
        });
        for from in moves {
            let mut child = Position { hole: from, ..state };
            child.balls.swap(from, hole);
            self.heights.shift(&mut child.excess, state.balls[from], from, hole);
            let spare = spare - waste(from);
            self.search.push(Visit { state: child, key: key(&child.balls), spare });
        }
    }
}

impl Prover for DiskProver {
    #[inline]
    fn advance(&mut self, _: &mut Tables, at_least: usize, work: usize) -> SliceResult {
        let bound = self.start.excess.bound();
        let waste = at_least.saturating_sub(bound).next_multiple_of(2);
        if bound + waste > at_least {
            return SliceResult::AtLeast(bound + waste);
        }
        let steps = work / STEP_COST + 1;
        self.begin_attempt_if_due(waste).steps_taken += steps;
        for _ in 0..steps {
            if let Some(visit) = self.waiting {
                let Some(can_be_won) = self.game.step() else { continue };
                self.waiting = None;
                if can_be_won {
                    self.expand(visit);
                }
                continue;
            }
            let Some(visit) = self.search.next_visit() else {
                return SliceResult::AtLeast(at_least + 2);
            };
            let Position { balls, hole, excess } = visit.state;
            if excess.bound() == 0 {
                let holes = self.search.path().skip(1).map(|visit| visit.state.hole as Code);
                return SliceResult::Found(holes.collect());
            }
            if is_rim(hole) {
                self.game.ask(&balls, excess, visit.spare);
                self.waiting = Some(visit);
            } else {
                self.expand(visit);
            }
        }
        SliceResult::Working
    }
}
