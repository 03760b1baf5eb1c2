//! Walking away from the goal until a position is proved to be a given distance from it.
//!
//! A walk takes only as many steps as are missing, so it never overshoots. Where the proof shows
//! that it fell short, it goes on from there.

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::{Board, Job, Solver, Tables, search::first_bound};

pub(super) struct Walk {
    wanted: usize,
    /// Where this attempt set out from, with its proved distance.
    base: (Board, usize),
    here: Board,
    /// The step before, so as not to go straight back.
    behind: Board,
    /// The length of a known way home from `here`.
    length: usize,
    proof: Option<Job>,
}

impl Walk {
    pub fn new(goal: &Board, wanted: usize) -> Self {
        Self {
            wanted,
            base: (goal.clone(), 0),
            here: goal.clone(),
            behind: goal.clone(),
            length: 0,
            proof: None,
        }
    }

    /// Gives a position when one is proved, and then starts afresh. Fails if memory runs out.
    #[inline]
    pub fn advance(
        &mut self,
        rng: &mut Pcg32,
        tables: &mut Tables,
        clock: &mut dyn FnMut() -> f64,
    ) -> Result<Option<Board>, ()> {
        if self.length < self.wanted {
            self.step(rng);
            return Ok(None);
        }
        let Some(proof) = &mut self.proof else {
            self.proof = Some(Job::new(&self.here, Solver::Optimal, 1e6).map_err(drop)?);
            return Ok(None);
        };
        let is_over = proof.advance(tables, clock, 0.0);
        let progress = proof.progress();
        if progress.at_least >= self.wanted {
            let fresh = Self::new(&self.here.at_goal(), self.wanted);
            return Ok(Some(core::mem::replace(self, fresh).here));
        }
        if progress.is_exact() {
            // Giving ground now and then gets it off a peak that is too low.
            if progress.found >= self.base.1 || rng.random_range(0..6u32) == 0 {
                self.base = (self.here.clone(), progress.found);
            }
            (self.here, self.length) = self.base.clone();
            self.proof = None;
        } else if is_over {
            return Err(());
        }
        Ok(None)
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
            let is_new = next != self.here && next != self.behind;
            let bound = if is_new { 1 + first_bound(&next) } else { 0 };
            if best.as_ref().is_none_or(|(highest, _)| bound > *highest) {
                best = Some((bound, next));
            }
            if is_new && bound + slack > self.length + 1 {
                break;
            }
        }
        if let Some((_, next)) = best {
            self.behind = core::mem::replace(&mut self.here, next);
            self.length += 1;
        }
    }
}
