//! What a learner is asked to do next.

use alloc::{rc::Rc, vec::Vec};

use permuzzle_messages::Message;

use super::{beads::method::Cut, sequence::Sequence};
use crate::values::{End, Move, Piece, Step};

/// One small thing to achieve. Its places are those of the position that it was set for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aim {
    pub stage: MethodStage,
    /// What to do, in a sentence. [`Tutor::say`](crate::teaching::Tutor::say) has the words for each move.
    pub say: Message,
    /// How to think about it. This is the first hint.
    pub idea: Message,
    /// The named sequence that does it, if one does.
    pub sequence: Option<Sequence>,
    pub(crate) relocations: Vec<Relocation>,
    /// The places of the pieces that earlier aims have finished with.
    pub(crate) finished: Vec<usize>,
    /// One way to reach it. There is at least one move.
    pub(crate) moves: Vec<Move>,
    pub(crate) commitment: Commitment,
    /// Something about the position that leads to the aim. It is said only until the first move.
    pub(crate) remark: Option<Message>,
    /// Whether the moves belong together, and pass through positions that `say` and `idea` do not
    /// describe. The words of any other aim must stay true until it is reached.
    pub(crate) is_routine: bool,
    /// Positions that would do as well as the one that a routine's moves reach.
    pub(crate) other_results: Vec<Vec<Piece>>,
}

impl Aim {
    /// An aim with nothing marked, and nothing decided for the next.
    pub(crate) fn new(stage: MethodStage, say: Message, idea: Message, moves: Vec<Move>) -> Self {
        Self {
            stage,
            say,
            idea,
            sequence: None,
            relocations: Vec::new(),
            finished: Vec::new(),
            moves,
            commitment: Commitment::None,
            remark: None,
            is_routine: false,
            other_results: Vec::new(),
        }
    }
}

/// A piece that an aim is about: the place that it is in, and the one that it is going to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relocation {
    pub from: usize,
    pub to: usize,
}

/// One of the few parts of a method.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MethodStage {
    pub name: Message,
    /// The stage's number, from 1.
    pub number: usize,
    pub count: usize,
}

impl MethodStage {
    /// The stage at an index of a method's list, in which a stage that this board lacks is `None`.
    pub(crate) fn among<const N: usize>(names: [Option<Message>; N], index: usize) -> Self {
        Self {
            name: names[index].clone().expect("a board is only ever in a stage that it has"),
            number: names[..=index].iter().flatten().count(),
            count: names.iter().flatten().count(),
        }
    }
}

/// What a method has decided that the position does not show. The next aim keeps to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Commitment {
    #[default]
    None,
    /// A shelf is being sorted by flips at this end.
    End(End),
    /// The last two cells of a line of tiles, from `first`, are being filled. The aim leaves their
    /// tiles in `cells`. If `is_rescue`, the second tile is being freed from the corner.
    TilePair { first: usize, cells: [usize; 2], is_rescue: bool },
    /// This bead is on its way round the oval.
    Lap(Piece),
    /// A track is being solved as a row from this cut, by three-cycles once `is_cycling`.
    Row { cut: Cut, is_cycling: bool },
    /// The general method has these steps left, from the position that the aim leads to.
    Steps { from: Rc<[Piece]>, steps: Rc<[Step]> },
}
