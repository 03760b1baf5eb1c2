//! Walking away from the goal until a position is proved to be a given distance from it.
//!
//! A walk takes only as many steps as are missing, so it never overshoots. Where the proof shows
//! that it fell short, it goes on from there.

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::{
    front::solving::{Job, experts::first_bound},
    rules::Board,
    search::Tables,
    values::Solver,
};

pub(super) struct Walk {
    wanted: usize,
    /// Where this attempt set out from, and the proved distance of that position.
    base: Board,
    base_distance: usize,
    here: Board,
    /// The position before this one, so as not to go straight back.
    previous: Board,
    /// The length of a known solution from `here`.
    length: usize,
    proof: Option<Job>,
}

pub(super) enum WalkResult {
    Working,
    /// This position is proved to be at the distance. The walk has begun again from the goal.
    Arrived(Board),
    /// A proof ran out of memory.
    CannotProve,
}

impl Walk {
    pub fn new(goal: &Board, wanted: usize) -> Self {
        Self {
            wanted,
            base: goal.clone(),
            base_distance: 0,
            here: goal.clone(),
            previous: goal.clone(),
            length: 0,
            proof: None,
        }
    }

    #[inline]
    pub fn advance(
        &mut self,
        rng: &mut Pcg32,
        tables: &mut Tables,
        clock: &mut dyn FnMut() -> f64,
    ) -> WalkResult {
        if self.length < self.wanted {
            self.step(rng);
            return WalkResult::Working;
        }
        let Some(proof) = &mut self.proof else {
            self.proof = Job::new(&self.here, Solver::Optimal, 1e6).ok();
            return if self.proof.is_some() {
                WalkResult::Working
            } else {
                WalkResult::CannotProve
            };
        };
        let is_over = proof.advance(tables, clock, 0.0);
        let progress = proof.progress();
        if progress.at_least >= self.wanted {
            let fresh = Self::new(&self.here.at_goal(), self.wanted);
            return WalkResult::Arrived(core::mem::replace(self, fresh).here);
        }
        if progress.is_exact() {
            // A nearer base is sometimes accepted, in case no move from this one leads farther.
            if progress.found >= self.base_distance || rng.random_range(0..6u32) == 0 {
                self.base = self.here.clone();
                self.base_distance = progress.found;
            }
            self.here = self.base.clone();
            self.length = self.base_distance;
            self.proof = None;
        } else if is_over {
            return WalkResult::CannotProve;
        }
        WalkResult::Working
    }

    /// A proof costs more the farther the way is above the plain lower bound. So steps are random
    /// while there is slack, and after that chosen to raise the bound.
    #[inline(never)]
    fn step(&mut self, rng: &mut Pcg32) {
        const CHOICES: usize = 12;
        let slack = if self.here.pieces().len() > 40 { 0 } else { 4 };
        let moves = self.here.legal_moves();
        let mut best: Option<(usize, Board)> = None;
        for _ in 0..CHOICES {
            let mut next = self.here.clone();
            let _ = next.play(moves[rng.random_range(0..moves.len() as u32) as usize]);
            let is_new = next != self.here && next != self.previous;
            let bound = if is_new { 1 + first_bound(&next) } else { 0 };
            if best.as_ref().is_none_or(|(highest, _)| bound > *highest) {
                best = Some((bound, next));
            }
            if is_new && bound + slack > self.length + 1 {
                break;
            }
        }
        if let Some((_, next)) = best {
            self.previous = core::mem::replace(&mut self.here, next);
            self.length += 1;
        }
    }
}
