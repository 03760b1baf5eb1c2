//! What a generator gives back.

use alloc::{string::String, vec::Vec};

use permuzzle_messages::{Message, message};
use serde::{Deserialize, Serialize};

use crate::{front::text, rules::Puzzle};

/// The positions that a [`Generator`](crate::Generator) has found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Generated {
    /// Each as [`write_position`](crate::notation::write_position) writes it.
    pub positions: Vec<String>,
    /// Why there are none or too few, or where they come from.
    pub remark: Option<Remark>,
}

/// Something that a user should know about generated positions.
///
/// The first three come with positions. The others say why there are none, and all of those but
/// [`TooDeep`](Self::TooDeep) are proofs that there is no such position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remark {
    /// The one position is a published worst case.
    Published,
    /// Fewer such positions exist than were asked for.
    NoMore,
    /// Fewer than were asked for could be proved in the time.
    OutOfTime,
    /// No such position could be proved in the time, though there may be some.
    TooDeep,
    /// An impossible position was asked for, and the puzzle has none.
    AllSolvable,
    /// No position needs more than `moves`, as is known without a census.
    PastUpperBound { moves: usize, is_published: bool },
    /// A census found that the hardest positions need this many moves.
    PastHardest(usize),
    /// The method never takes more than this many moves, so it cannot waste them all.
    PastMethodLength(usize),
    /// A census found that the method wastes at most this many moves.
    PastMostWaste(usize),
}

impl Remark {
    /// The remark as a clause, with no capital letter or full stop.
    pub fn message(&self, puzzle: &Puzzle) -> Message {
        let length = |moves| text::move_count(puzzle, moves);
        match *self {
            Self::Published => message!(generator_published),
            Self::NoMore => message!(generator_no_more),
            Self::OutOfTime => message!(generator_out_of_time),
            Self::TooDeep => message!(generator_too_deep),
            Self::AllSolvable => message!(generator_all_solvable),
            Self::PastUpperBound { moves, is_published } => {
                message!(generator_past_upper_bound, length = length(moves), is_published)
            }
            Self::PastHardest(moves) => message!(generator_past_hardest, length = length(moves)),
            Self::PastMethodLength(moves) => {
                message!(generator_past_method_length, length = length(moves))
            }
            Self::PastMostWaste(moves) => {
                message!(generator_past_most_waste, length = length(moves))
            }
        }
    }
}
