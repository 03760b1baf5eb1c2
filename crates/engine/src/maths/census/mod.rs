//! How many positions there are at each distance from the goal, by visiting every one.

mod group_ranks;
mod numbering;
mod ranks;

use alloc::{string::String, vec::Vec};
use core::fmt;

use permuzzle_messages::{Message, message};
use serde::{Deserialize, Serialize};

use self::numbering::Numbering;
use super::laws::reachable;
use crate::{
    rules::Board,
    values::{Piece, memory, write_position},
};

/// The positions at one distance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    /// How many there are.
    pub count: u32,
    /// Some of them, or all if there are few.
    pub examples: Vec<String>,
}

/// Why a census cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CensusRefusal {
    /// The board is past [`CENSUS_ARRANGEMENTS`](crate::limits::CENSUS_ARRANGEMENTS) or
    /// [`CENSUS_PIECES`](crate::limits::CENSUS_PIECES), and so is any group of its moves.
    TooLarge,
    /// The memory could not be allocated.
    NoMemory,
}

impl CensusRefusal {
    /// Why there can be no census, as a clause. The refusal displays as this.
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge => message!(error_census_too_large),
            Self::NoMemory => message!(error_census_memory),
        }
    }
}

impl fmt::Display for CensusRefusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl core::error::Error for CensusRefusal {}

const WORD: u32 = u64::BITS;

/// Two bits for each of 64 positions: unseen (neither), in the frontier (`seen` and `open`), found
/// from it (`open` alone) or finished with (`seen` alone).
#[derive(Clone, Copy, Default)]
struct Marks {
    seen: u64,
    open: u64,
}

/// Counts the positions at each distance from the goal, by visiting every one.
///
/// ```
/// use permuzzle_engine::{Board, Goal, maths::Census};
///
/// let board = Board::solved("pancakes".parse()?, Goal::Ascending, Some(4))?;
/// let mut census = Census::new(&board, 0).expect("24 arrangements are few enough");
/// while !census.advance() {}
/// let counts = Vec::from_iter(census.levels().iter().map(|level| level.count));
/// assert_eq!(counts, [1, 3, 6, 11, 3]);
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub struct Census {
    goal: Board,
    ranks: Numbering,
    total: u32,
    reachable: u32,
    marks: Vec<Marks>,
    levels: Vec<Level>,
    phase: Phase,
    /// How many ranks give each position.
    ranks_each: u32,
    /// The next word of `marks` in this phase.
    cursor: usize,
    /// How many ranks of the newest level have been counted.
    count: u32,
    /// The counted positions with the lowest hashes, in that order. This is a fair sample.
    samples: Vec<Sample>,
    seed: u32,
    most_examples: usize,
}

struct Sample {
    hash: u32,
    rank: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Clearing,
    /// Looks at every rank to see if it is solved.
    SeekingGoals,
    /// Counts what was found, and makes it the frontier.
    Tallying,
    /// Marks the frontier's neighbours.
    Outward,
    /// Asks each unseen position whether it is next to the frontier: quicker once few are left.
    Inward,
    Finished,
}

impl Census {
    /// The largest [size](Self::size) that is quick on any device: ten pancakes, or seven burnt ones.
    pub const QUICK_SIZE: u32 = 4_000_000;
    /// How many examples a level has at most, unless [more are asked for](Self::with_examples).
    pub const USUAL_EXAMPLES: usize = 24;

    /// Begins a census of the board's pieces, with distances to its goal. `seed` picks the
    /// examples.
    #[inline(never)]
    pub fn new(board: &Board, seed: u64) -> Result<Self, CensusRefusal> {
        let total = Self::size(board)?;
        Ok(Self {
            goal: board.at_goal(),
            ranks: Numbering::new(board).ok_or(CensusRefusal::TooLarge)?,
            ranks_each: 1,
            cursor: 0,
            total,
            reachable: reachable(board).to_f64() as u32,
            marks: memory::room_for(total.div_ceil(WORD) as usize)
                .ok_or(CensusRefusal::NoMemory)?,
            levels: Vec::new(),
            phase: Phase::Clearing,
            count: 0,
            samples: Vec::new(),
            seed: seed as u32,
            most_examples: Self::USUAL_EXAMPLES,
        })
    }

    /// Has each level keep up to this many examples, and at least one.
    pub fn with_examples(self, most: usize) -> Self {
        Self { most_examples: most.max(1), ..self }
    }

    /// How many arrangements a census of this board has to keep track of.
    pub fn size(board: &Board) -> Result<u32, CensusRefusal> {
        Numbering::size(board).ok_or(CensusRefusal::TooLarge)
    }

    /// The distances counted so far, from 0.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// Roughly how much is done, from 0 to 1. The level being counted is taken to be as large
    /// as the last.
    pub fn share_done(&self) -> f64 {
        let last = self.levels.last().map_or(0, |level| level.count);
        let swept = match self.phase {
            Phase::Outward | Phase::Inward => self.cursor as f64 / self.marks.len() as f64,
            _ => 1.0,
        };
        (f64::from(self.counted() - last) + swept * f64::from(last)) / f64::from(self.reachable)
    }

    /// Works for a moment, and returns whether the census is finished.
    #[inline]
    pub fn advance(&mut self) -> bool {
        match self.phase {
            Phase::Clearing => self.clear(),
            Phase::Finished => {}
            _ => self.sweep(),
        }
        self.phase == Phase::Finished
    }

    fn counted(&self) -> u32 {
        self.levels.iter().map(|level| level.count).sum()
    }

    /// Clears some more of the marks, and at last marks the goal.
    fn clear(&mut self) {
        if memory::fill_some(&mut self.marks, Marks::default(), self.total.div_ceil(WORD) as usize)
        {
            self.phase = Phase::SeekingGoals;
            if let Some((word, bit)) = self.ranks.only_goal(&self.goal).map(locate) {
                self.marks[word].open = bit;
                self.phase = Phase::Tallying;
            }
        }
    }

    #[inline]
    fn sweep(&mut self) {
        const WORK: u32 = 20_000;
        const WORK_A_POSITION: u32 = 40;
        let mut work = 0;
        while work < WORK {
            let Some(&Marks { seen, open }) = self.marks.get(self.cursor) else {
                return self.end_sweep();
            };
            let first = self.cursor as u32 * WORD;
            let mut chosen = match self.phase {
                Phase::Tallying => {
                    self.marks[self.cursor] = Marks { seen: seen | open, open: open & !seen };
                    open & !seen
                }
                Phase::Outward => seen & open,
                _ => !(seen | open) & (u64::MAX >> WORD.saturating_sub(self.total - first)),
            };
            work += 1 + chosen.count_ones()
                * if self.phase == Phase::Tallying { 1 } else { WORK_A_POSITION };
            while chosen != 0 {
                self.visit(first + chosen.trailing_zeros());
                chosen &= chosen - 1;
            }
            self.cursor += 1;
        }
    }

    #[inline]
    fn visit(&mut self, rank: u32) {
        let marks = &mut self.marks;
        match self.phase {
            Phase::Tallying => self.tally(rank),
            Phase::SeekingGoals => self.mark_if_solved(rank),
            Phase::Outward => {
                self.ranks.any_neighbour(rank, |next| {
                    let (word, bit) = locate(next);
                    marks[word].open |= bit & !marks[word].seen;
                    false
                });
            }
            _ => {
                // An unseen position has no neighbour nearer than the frontier.
                let is_seen = |(word, bit): (usize, u64)| marks[word].seen & bit != 0;
                if self.ranks.any_neighbour(rank, |next| is_seen(locate(next))) {
                    let (word, bit) = locate(rank);
                    marks[word].open |= bit;
                }
            }
        }
    }

    #[inline(never)]
    fn mark_if_solved(&mut self, rank: u32) {
        if self.goal.arranged(self.ranks.pieces(rank)).is_solved() {
            let (word, bit) = locate(rank);
            self.marks[word].open |= bit;
        }
    }

    fn tally(&mut self, rank: u32) {
        self.count += 1;
        // Ranks that give one position must have one hash, so that it is not an example twice.
        let is_shared = self.levels.is_empty() || self.ranks_each > 1;
        let number = if is_shared { self.number_of_position(rank) } else { rank };
        let mixed = (number ^ self.seed).wrapping_mul(0x9e37_79b9);
        let hash = (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b);
        if self.samples.get(self.most_examples - 1).is_none_or(|highest| hash < highest.hash) {
            let index = self.samples.partition_point(|other| other.hash < hash);
            if self.samples.get(index).is_none_or(|next| next.hash != hash) {
                self.samples.insert(index, Sample { hash, rank });
                self.samples.truncate(self.most_examples);
            }
        }
    }

    #[inline(never)]
    fn number_of_position(&self, rank: u32) -> u32 {
        let mix = |number: u32, &piece: &Piece| {
            (number.rotate_left(5) ^ piece as u32).wrapping_mul(0x27d4_eb2f)
        };
        self.ranks.pieces(rank).iter().fold(1, mix)
    }

    fn end_sweep(&mut self) {
        self.cursor = 0;
        if self.phase != Phase::Tallying {
            self.phase = Phase::Tallying;
            return;
        }
        let count = core::mem::take(&mut self.count);
        if count == 0 {
            self.phase = Phase::Finished;
            self.marks = Vec::new();
            return;
        }
        if self.levels.is_empty() {
            self.ranks_each = count / self.goal.targets().len() as u32;
        }
        let count = count / self.ranks_each;
        let written = |sample: Sample| write_position(&self.ranks.pieces(sample.rank));
        self.levels.push(Level { count, examples: self.samples.drain(..).map(written).collect() });
        let few_are_left = (self.total / self.ranks_each - self.counted()) / 3 < count;
        self.phase = if few_are_left { Phase::Inward } else { Phase::Outward };
    }
}

fn locate(rank: u32) -> (usize, u64) {
    ((rank / WORD) as usize, 1 << (rank % WORD))
}
