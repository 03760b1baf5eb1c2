//! The steps of a solution, as data.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{
    moves::{End, Move},
    pieces::Piece,
};

/// Some moves with one purpose. [`text::step`](crate::text::step) puts it in words.
///
/// ```
/// use permuzzle_engine::{Board, Job, Reason, Solver, rules::End, text};
///
/// let board = Board::read("pancakes".parse()?, "1,3,2", "")?;
/// let job = Job::new(&board, Solver::Method, 0.0).expect("every stack can be sorted");
/// let step = &job.solution().steps[0];
/// assert_eq!(step.reason, Reason::Fetch { size: 3, end: End::Top });
/// assert_eq!(
///     text::step(step, &board).to_string(),
///     "Pancake 3 is the largest one out of place. Bring it to the top.",
/// );
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// What the moves achieve.
    pub reason: Reason,
    /// The step's moves, of which there is at least one.
    pub moves: Vec<Move>,
    /// The places, as the step begins, of the pieces that it is about.
    pub focus: Vec<usize>,
}

/// What a step achieves. The tests replay each step and check its claim.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// One move that a search chose.
    Searched,

    /// Brings a piece of this size to an end, ready to be flipped home.
    Fetch { size: Piece, end: End },
    /// Turns over the piece at an end.
    TurnOver { size: Piece, home: bool },
    /// Flips a piece from the end to its place.
    Deliver { piece: Piece, place: usize },

    /// Brings a bead to its place, which follows the bead `after`.
    PlaceBead { bead: Piece, place: usize, after: Option<Piece> },
    /// Leaves an even number of swaps to do, which three-cycles can.
    FixParity,
    /// Brings home the beads on the odd indices of a track too short for anything else.
    SettleInnerRing,
    /// Solves a track on which the beads only turn and mirror as a ring.
    TurnRing,
    /// Carries three pieces to where the three-cycle acts.
    SetUpCycle { pieces: [Piece; 3] },
    /// Each of these pieces takes the place of the next, and no other moves.
    Cycle { pieces: [Piece; 3] },
    /// The same, by playing the method's sequence backwards.
    CycleBack { pieces: [Piece; 3] },
    /// Takes back the set-up, which leaves these pieces home.
    UndoSetUp { placed: Vec<Piece> },
    /// Leaves a position that three-cycles alone can finish.
    PrepareCycles,
    /// Brings a piece to a place, and keeps the pieces that earlier steps have placed.
    PlacePiece { piece: Piece, place: usize },
    /// The six-flip trick `g` on the eight beads from `start`.
    SwapBlocks { start: usize },
    /// Turns round the four beads from `start`, which leaves them home.
    TurnBlock { start: usize },

    /// Brings a tile to its cell.
    PlaceTile { tile: Piece, cell: usize },
    /// Parks the first of a line's last two tiles in the home of the second.
    ParkTile { tile: Piece, cell: usize, partner: Piece },
    /// Brings the second next to the first; `trapped` if the first had to make way.
    PairTile { tile: Piece, cell: usize, partner: Piece, trapped: bool },
    /// Slides the pair home, finishing a row or a column.
    RollPair { tiles: [Piece; 2], cells: [usize; 2], row: bool },
    /// Turns the last three tiles round their square.
    TurnSquare { tiles: [Piece; 3], cells: [usize; 3] },
    /// Takes the blank from the last cell to where the goal has it.
    WalkBlank,

    /// Gets a ball and the hole into two spokes, one of which holds `slot`.
    GatherBall { colour: Piece, slot: usize },
    /// Fills `slot` by sliding within two lined-up spokes.
    SlideBallHome { colour: Piece, slot: usize },
    /// One push through the rim, chosen by preference 1 to 5.
    PushBall { colour: Piece, preference: u8 },
    /// Brings the hole to its arc.
    HoleHome,
    /// Swaps the balls in two rim slots; the first slot gets its own colour.
    SwapBalls { slots: [usize; 2] },

    /// Reaches the goal sooner than the method meant to, as equal tiles stand in for one another.
    FinishEarly,
}
