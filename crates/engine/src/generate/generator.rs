//! Positions that meet a constraint. Small puzzles are settled by a census, and larger ones by
//! trying candidates and proving what each needs.

use alloc::{boxed::Box, string::String, vec::Vec};

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{
    Generated, Remark,
    upper_bounds::{self, UpperBound},
    walk::Walk,
};
use crate::{
    Board, Job, Puzzle, Solver, Tables,
    maths::{Census, counting},
    method,
    notation::{read_position, write_position},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Constraint {
    /// The shortest solution has exactly this many moves.
    Distance(u32),
    /// The method takes at least this many more moves than the shortest way.
    Waste(u32),
    Hardest,
    /// Scrambles, of which exactly one is impossible.
    OneImpossible,
}

pub struct Generator {
    goal: Board,
    constraint: Constraint,
    count: usize,
    rng: Pcg32,
    found: Vec<String>,
    stage: Stage,
}

enum Stage {
    Counting(Box<Census>),
    /// Every position that is left to try for waste, with its distance; and the most waste so far.
    Sifting(Vec<(usize, String)>, usize),
    Walking(Box<Walk>),
    /// A scramble that is being tried for waste: its search, and the length that would do.
    Trying(Option<(Box<Job>, usize, f64)>),
    Dealing,
    /// There are no more, for this reason.
    Exhausted(Remark),
    /// The one position is a published worst case.
    Quoted,
    /// Nothing more can be proved.
    Stuck,
}

impl Generator {
    pub const USUAL_SECONDS: f64 = 8.0;
    /// A census of this many arrangements takes a few seconds at most.
    const COUNTABLE: u32 = 11_000_000;
    /// The method can be run on this many.
    const SIFTABLE: u32 = 50_000;

    /// For the pieces and goal of `like`. Given time enough, a seed gives the same positions at a
    /// distance on every platform: they depend on what is proved, never on how or when.
    #[inline(never)]
    pub fn new(like: &Board, constraint: Constraint, count: usize, seed: u64) -> Self {
        let goal = like.at_goal();
        let mut order = Self {
            goal,
            constraint,
            count,
            rng: Pcg32::seed_from_u64(seed),
            found: Vec::new(),
            stage: Stage::Dealing,
        };
        order.stage = order.first_stage();
        order
    }

    fn first_stage(&mut self) -> Stage {
        let (goal, seed) = (&self.goal, self.rng.random());
        let fits = |most| Census::size(goal).is_ok_and(|size| size <= most);
        let census = || Census::new(goal, seed).ok();
        let counting = |census: Option<Census>| {
            census.map_or(Stage::Stuck, |census| Stage::Counting(census.into()))
        };
        let upper_bound = upper_bounds::of_shortest_solution(goal);
        let hardest = upper_bounds::hardest_position(goal);
        match (self.constraint, upper_bound) {
            (Constraint::OneImpossible, _) if counting::has_impossible_positions(goal) => {
                Stage::Dealing
            }
            (Constraint::OneImpossible, _) => Stage::Exhausted(Remark::AllSolvable),
            (Constraint::Distance(0), _) => {
                self.found.push(write_position(goal.pieces()));
                Stage::Exhausted(Remark::NoMore)
            }
            (Constraint::Waste(_), _) if fits(Self::SIFTABLE) => {
                counting(census().map(Census::listing_all))
            }
            (Constraint::Distance(_) | Constraint::Hardest, _) if fits(Self::COUNTABLE) => {
                counting(census())
            }
            (Constraint::Distance(moves), Some(UpperBound { moves: most, is_published }))
                if moves as usize > most =>
            {
                Stage::Exhausted(Remark::PastUpperBound { moves: most, is_published })
            }
            (Constraint::Waste(moves), _)
                if upper_bounds::of_method(goal).is_some_and(|most| moves as usize >= most) =>
            {
                Stage::Exhausted(Remark::PastMethodLength(moves as usize))
            }
            (Constraint::Waste(_), _) => Stage::Trying(None),
            (constraint, _) => match (constraint, hardest) {
                (_, Some(hardest))
                    if [Constraint::Hardest, Constraint::Distance(hardest.moves as u32)]
                        .contains(&constraint) =>
                {
                    self.found.push(write_position(&hardest.pieces));
                    Stage::Quoted
                }
                (Constraint::Distance(moves), _) => {
                    Stage::Walking(Walk::new(goal, moves as usize).into())
                }
                _ => Stage::Stuck,
            },
        }
    }

    /// Works for a moment, and returns whether it is finished. `clock` gives seconds.
    #[inline]
    pub fn advance(&mut self, tables: &mut Tables, clock: &mut dyn FnMut() -> f64) -> bool {
        match &mut self.stage {
            Stage::Exhausted(_) | Stage::Quoted | Stage::Stuck => return true,
            Stage::Counting(census) => {
                let is_finished = census.advance();
                if is_finished
                    || matches!(self.constraint, Constraint::Distance(moves) if census.levels().len() > moves as usize)
                {
                    self.read_census();
                }
            }
            Stage::Sifting(..) => self.sift(),
            Stage::Walking(walk) => match walk.advance(&mut self.rng, tables, clock) {
                Ok(Some(board)) => self.keep(&board),
                Ok(None) => {}
                Err(()) => self.stage = Stage::Stuck,
            },
            Stage::Trying(_) => self.try_scramble(tables, clock),
            Stage::Dealing => self.deal(),
        }
        self.found.len() >= self.count
    }

    /// What has been found so far, whether or not the generator has finished.
    #[inline(never)]
    pub fn generated(&self) -> Generated {
        let positions = Vec::from_iter(self.found.iter().take(self.count).cloned());
        let remark = match self.stage {
            Stage::Quoted => Some(Remark::Published),
            _ if positions.len() == self.count => None,
            Stage::Exhausted(why) if positions.is_empty() => Some(why),
            Stage::Exhausted(_) => Some(Remark::NoMore),
            _ if positions.is_empty() => Some(Remark::TooDeep),
            _ => Some(Remark::OutOfTime),
        };
        Generated { positions, remark }
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        self.goal.puzzle()
    }

    fn keep(&mut self, board: &Board) {
        let position = write_position(board.pieces());
        if !self.found.contains(&position) {
            self.found.push(position);
        }
    }

    #[inline(never)]
    fn read_census(&mut self) {
        let Stage::Counting(census) = &self.stage else { return };
        let (levels, worst) = (census.levels(), census.levels().len() - 1);
        let wanted = match self.constraint {
            Constraint::Distance(moves) => moves as usize,
            Constraint::Hardest => worst.max(1),
            _ => {
                let mut all = Vec::new();
                for (distance, level) in levels.iter().enumerate().skip(1) {
                    all.extend(level.examples.iter().map(|position| (distance, position.clone())));
                }
                all.shuffle(&mut self.rng);
                self.stage = Stage::Sifting(all, 0);
                return;
            }
        };
        self.found = levels.get(wanted).map(|level| level.examples.clone()).unwrap_or_default();
        self.stage = Stage::Exhausted(Remark::PastHardest(worst));
    }

    #[inline(never)]
    fn sift(&mut self) {
        let (Stage::Sifting(left, most), Constraint::Waste(wanted)) =
            (&mut self.stage, self.constraint)
        else {
            return;
        };
        let puzzle = self.goal.puzzle();
        let Some((distance, position)) = left.pop() else {
            self.stage = Stage::Exhausted(Remark::PastMostWaste(*most));
            return;
        };
        let mut pieces = read_position(puzzle, &position).expect("a census writes valid positions");
        // A census counts an oval's rotations as one, but the method may not treat them alike.
        let is_oval = puzzle.is_ring();
        for _ in 0..if is_oval { pieces.len() } else { 1 } {
            let board = self.goal.arranged(pieces.clone());
            let waste = method::moves(&method::solve(&board)).len() - distance;
            *most = waste.max(*most);
            if waste >= wanted as usize {
                return self.keep(&board);
            }
            pieces.rotate_left(1);
        }
    }

    /// Any way that is short enough proves the waste, so the search need not finish.
    #[inline]
    fn try_scramble(&mut self, tables: &mut Tables, clock: &mut dyn FnMut() -> f64) {
        const SECONDS_EACH: f64 = 0.4;
        let (Stage::Trying(trial), Constraint::Waste(wanted)) = (&mut self.stage, self.constraint)
        else {
            return;
        };
        let Some((job, enough, began)) = trial else {
            let job =
                Job::new(&self.goal.scrambled(self.rng.random()), Solver::Fast, SECONDS_EACH).ok();
            *trial = job.and_then(|job| {
                let enough = job.method_length().checked_sub(wanted as usize)?;
                Some((job.into(), enough, clock()))
            });
            return;
        };
        let is_over = job.advance(tables, &mut || clock() - *began, 0.0);
        let (progress, enough, board) = (job.progress(), *enough, job.board().clone());
        if is_over || progress.found <= enough || progress.at_least > enough {
            *trial = None;
        }
        if progress.found <= enough {
            self.keep(&board);
        }
    }

    #[inline(never)]
    fn deal(&mut self) {
        for _ in 0..20 * self.count {
            if self.found.len() + 1 < self.count {
                let scramble = self.goal.scrambled(self.rng.random());
                self.keep(&scramble);
            }
        }
        // If every swap kept a position solvable, every position would be.
        let mut board = self.goal.scrambled(self.rng.random());
        let places = board.pieces().len() as u32;
        while board.is_solvable() {
            let [a, b] = [(); 2].map(|()| self.rng.random_range(0..places) as usize);
            board = board.swapped(a, b);
        }
        self.keep(&board);
        self.found.shuffle(&mut self.rng);
        self.stage = Stage::Exhausted(Remark::NoMore);
    }
}
