//! Positions that meet a constraint. Small puzzles are settled by a census, and larger ones by
//! trying candidates and proving what each needs.

use alloc::{boxed::Box, string::String, vec::Vec};

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{
    Generated, Remark,
    walk::{Walk, WalkResult},
};
use crate::{
    front::solving::{Job, experts},
    maths::{Census, Level, counting::has_impossible_positions},
    puzzles::{Records, moves_of},
    rules::Board,
    search::Tables,
    values::{Piece, Solver, write_position},
};

/// What a [`Generator`]'s positions must be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Constraint {
    /// The shortest solution has exactly this many moves.
    Distance(u32),
    /// The method takes at least this many more moves than the shortest solution.
    Waste(u32),
    /// No position has a longer shortest solution.
    Hardest,
    /// Scrambles, of which exactly one is impossible.
    OneImpossible,
}

/// Looks for positions that meet a [`Constraint`], a slice at a time. What it says of them is
/// proved.
///
/// ```
/// use permuzzle_engine::{Board, Constraint, Generator, Goal, Remark, Tables};
///
/// let three = Board::solved("pancakes".parse()?, Goal::Ascending, Some(3))?;
/// let mut generator = Generator::new(&three, Constraint::Hardest, 2, 0);
/// let mut tables = Tables::default();
/// while !generator.advance(&mut tables, &mut || 0.0) {}
///
/// let generated = generator.generated();
/// assert_eq!(generated.positions, ["1,3,2"]);
/// assert_eq!(generated.remark, Some(Remark::NoMore));
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub struct Generator {
    goal: Board,
    constraint: Constraint,
    count: usize,
    rng: Pcg32,
    found: Vec<String>,
    activity: Activity,
}

/// What a generator is doing, or why it has stopped.
enum Activity {
    /// A census is finding the distance of every position.
    Counting(Box<Census>),
    /// The method is being run on each position of a finished census, to see what it wastes.
    TestingAll {
        untested: Vec<Candidate>,
        most_waste: usize,
    },
    /// The method is being compared with a search, on one scramble after another.
    TestingScrambles(Option<Box<WasteTest>>),
    Walking(Box<Walk>),
    /// Scrambles are to be drawn, with an impossible one among them.
    Scrambling,
    /// No positions are left to find. If none was found, the remark says why.
    Exhausted(Remark),
    /// The one position is a published worst case.
    Published,
    /// Nothing more can be proved.
    GivenUp,
}

struct Candidate {
    position: String,
    distance: usize,
}

/// A search for a solution that is so much shorter than the method's that it proves the waste.
struct WasteTest {
    job: Job,
    began: f64,
}

impl Generator {
    /// How long to look when the user does not say.
    pub const USUAL_SECONDS: f64 = 8.0;
    /// A census of this many arrangements takes a few seconds at most.
    const MOST_COUNTED: u32 = 11_000_000;
    /// The method can be run on this many in the same time.
    const MOST_TESTED: u32 = 50_000;

    /// Begins to look for `count` positions with the pieces and goal of `like`.
    ///
    /// Given time enough, a seed gives the same positions at a distance on every platform: they
    /// depend on what is proved, never on how or when.
    #[inline(never)]
    pub fn new(like: &Board, constraint: Constraint, count: usize, seed: u64) -> Self {
        let mut generator = Self {
            goal: like.at_goal(),
            constraint,
            count,
            rng: Pcg32::seed_from_u64(seed),
            found: Vec::new(),
            activity: Activity::GivenUp,
        };
        generator.activity = generator.first_activity();
        generator
    }

    fn first_activity(&mut self) -> Activity {
        let goal = &self.goal;
        let seed = self.rng.random();
        let has_at_most = |most| Census::size(goal).is_ok_and(|size| size <= most);
        let counting = |census: Result<Census, _>| {
            census.map_or(Activity::GivenUp, |census| Activity::Counting(census.into()))
        };
        match self.constraint {
            Constraint::OneImpossible if has_impossible_positions(goal) => Activity::Scrambling,
            Constraint::OneImpossible => Activity::Exhausted(Remark::AllSolvable),
            Constraint::Waste(_) if has_at_most(Self::MOST_TESTED) => {
                counting(Census::new(goal, seed).map(|census| census.with_examples(usize::MAX)))
            }
            Constraint::Waste(moves) => match experts::records(goal).most_method_moves {
                Some(most) if moves as usize >= most => {
                    Activity::Exhausted(Remark::PastMethodLength(moves as usize))
                }
                _ => Activity::TestingScrambles(None),
            },
            Constraint::Distance(0) => {
                self.found.push(write_position(goal.pieces()));
                Activity::Exhausted(Remark::NoMore)
            }
            _ if has_at_most(Self::MOST_COUNTED) => counting(Census::new(goal, seed)),
            Constraint::Distance(moves) => self.seek_distance(moves as usize),
            Constraint::Hardest => match experts::records(goal).published_hardest {
                Some(hardest) => self.take_published(&hardest),
                None => Activity::GivenUp,
            },
        }
    }

    /// How to reach a distance in a puzzle that is too large for a census.
    fn seek_distance(&mut self, wanted: usize) -> Activity {
        let Records { most_method_moves, published_bound, published_hardest } =
            experts::records(&self.goal);
        match (published_bound.or(most_method_moves), published_hardest) {
            (Some(moves), _) if wanted > moves => {
                let is_published = published_bound.is_some();
                Activity::Exhausted(Remark::PastUpperBound { moves, is_published })
            }
            (Some(moves), Some(hardest)) if moves == wanted => self.take_published(&hardest),
            _ => Activity::Walking(Walk::new(&self.goal, wanted).into()),
        }
    }

    fn take_published(&mut self, pieces: &[Piece]) -> Activity {
        self.found.push(write_position(pieces));
        Activity::Published
    }

    /// Works for a moment, and returns whether it is finished. `clock` gives seconds. The caller
    /// decides when the time is up.
    #[inline]
    pub fn advance(&mut self, tables: &mut Tables, clock: &mut dyn FnMut() -> f64) -> bool {
        match &mut self.activity {
            Activity::Exhausted(_) | Activity::Published | Activity::GivenUp => return true,
            Activity::Counting(census) => {
                let is_finished = census.advance();
                let is_far_enough = match self.constraint {
                    Constraint::Distance(moves) => census.levels().len() > moves as usize,
                    _ => false,
                };
                if is_finished || is_far_enough {
                    self.read_census();
                }
            }
            Activity::TestingAll { .. } => self.test_candidate(),
            Activity::TestingScrambles(_) => self.test_scramble(tables, clock),
            Activity::Walking(walk) => match walk.advance(&mut self.rng, tables, clock) {
                WalkResult::Working => {}
                WalkResult::Arrived(board) => self.keep(&board),
                WalkResult::CannotProve => self.activity = Activity::GivenUp,
            },
            Activity::Scrambling => self.scramble_with_one_impossible(),
        }
        self.found.len() >= self.count
    }

    /// What has been found so far, whether or not the generator has finished.
    #[inline(never)]
    pub fn generated(&self) -> Generated {
        let positions = Vec::from_iter(self.found.iter().take(self.count).cloned());
        let remark = match self.activity {
            Activity::Published => Some(Remark::Published),
            _ if positions.len() == self.count => None,
            Activity::Exhausted(why) if positions.is_empty() => Some(why),
            Activity::Exhausted(_) => Some(Remark::NoMore),
            _ if positions.is_empty() => Some(Remark::TooDeep),
            _ => Some(Remark::OutOfTime),
        };
        Generated { positions, remark }
    }

    fn keep(&mut self, board: &Board) {
        let position = write_position(board.pieces());
        if !self.found.contains(&position) {
            self.found.push(position);
        }
    }

    #[inline(never)]
    fn read_census(&mut self) {
        let Activity::Counting(census) = &self.activity else { return };
        let levels = census.levels();
        let farthest = levels.len() - 1;
        let wanted = match self.constraint {
            Constraint::Distance(moves) => moves as usize,
            Constraint::Hardest => farthest.max(1),
            _ => {
                let mut untested = candidates(levels);
                untested.shuffle(&mut self.rng);
                self.activity = Activity::TestingAll { untested, most_waste: 0 };
                return;
            }
        };
        self.found = levels.get(wanted).map(|level| level.examples.clone()).unwrap_or_default();
        self.activity = Activity::Exhausted(Remark::PastHardest(farthest));
    }

    #[inline(never)]
    fn test_candidate(&mut self) {
        let Activity::TestingAll { untested, most_waste } = &mut self.activity else { return };
        let Constraint::Waste(wanted) = self.constraint else { return };
        let Some(Candidate { position, distance }) = untested.pop() else {
            self.activity = Activity::Exhausted(Remark::PastMostWaste(*most_waste));
            return;
        };
        let puzzle = self.goal.puzzle();
        let piece = |text: &str| text.parse().expect("a census writes plain lists");
        let mut pieces: Vec<Piece> = position.split_terminator(',').map(piece).collect();
        // A census counts an oval's rotations as one, but the method may not treat them alike.
        let rotations =
            if puzzle.is_ring() && self.goal.only().is_empty() { pieces.len() } else { 1 };
        for _ in 0..rotations {
            let board = self.goal.arranged(pieces.clone());
            let waste = moves_of(&experts::method(&board)).len() - distance;
            *most_waste = waste.max(*most_waste);
            if waste >= wanted as usize {
                return self.keep(&board);
            }
            pieces.rotate_left(1);
        }
    }

    /// Any solution that is short enough proves the waste, so the search need not finish.
    #[inline]
    fn test_scramble(&mut self, tables: &mut Tables, clock: &mut dyn FnMut() -> f64) {
        const SECONDS_EACH: f64 = 0.4;
        let Activity::TestingScrambles(current) = &mut self.activity else { return };
        let Constraint::Waste(wanted) = self.constraint else { return };
        let Some(test) = current else {
            let scramble = self.goal.scrambled(self.rng.random());
            let job = Job::new(&scramble, Solver::Fast, SECONDS_EACH).ok();
            *current = job.map(|job| Box::new(WasteTest { job, began: clock() }));
            return;
        };
        let is_over = test.job.advance(tables, &mut || clock() - test.began, 0.0);
        let progress = test.job.progress();
        let method = test.job.method_length();
        let is_short_enough =
            |length: usize| method.is_some_and(|it| length + wanted as usize <= it);
        if is_short_enough(progress.found) {
            let board = test.job.board().clone();
            *current = None;
            self.keep(&board);
        } else if is_over || (method.is_some() && !is_short_enough(progress.at_least)) {
            *current = None;
        }
    }

    #[inline(never)]
    fn scramble_with_one_impossible(&mut self) {
        // A small puzzle may not have enough different scrambles.
        const TRIES_EACH: usize = 20;
        for _ in 0..TRIES_EACH * self.count {
            if self.found.len() + 1 < self.count {
                let scramble = self.goal.scrambled(self.rng.random());
                self.keep(&scramble);
            }
        }
        // If no swap and no turn made a position impossible, none would be.
        const MOST_CHANGES: usize = 10_000;
        let mut board = self.goal.scrambled(self.rng.random());
        let places = board.pieces().len() as u32;
        for changes in 0.. {
            if board.is_impossible() {
                break;
            } else if changes == MOST_CHANGES {
                self.found.clear();
                self.activity = Activity::GivenUp;
                return;
            }
            let [a, b] = [(); 2].map(|()| self.rng.random_range(0..places) as usize);
            board = if a == b { board.turned_over(a) } else { board.swapped(a, b) };
        }
        self.keep(&board);
        self.found.shuffle(&mut self.rng);
        self.activity = Activity::Exhausted(Remark::NoMore);
    }
}

/// Every example of a census but the goal.
fn candidates(levels: &[Level]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (distance, level) in levels.iter().enumerate().skip(1) {
        let positions = level.examples.iter().cloned();
        candidates.extend(positions.map(|position| Candidate { position, distance }));
    }
    candidates
}
