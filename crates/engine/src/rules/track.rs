//! A track's beads and flips.

use alloc::{format, string::String, vec::Vec};

use permuzzle_messages::message;

use super::kind::Rules;
use crate::values::{
    Action, Error, IllegalMove, Move, Piece, check_same_pieces, distinct_sizes, invalid, limits,
    place_of,
};

/// An oval or straight track of beads, with a turntable.
///
/// ```
/// use permuzzle_engine::rules::Track;
///
/// assert_eq!(Track::new(20, 4, true)?.flips(), 20);
/// assert_eq!(Track::new(20, 4, false)?.flips(), 17);
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track {
    beads: usize,
    window: usize,
    oval: bool,
}

impl Track {
    /// A track whose turntable holds `window` beads, if those sizes are within the limits.
    pub fn new(beads: usize, window: usize, oval: bool) -> Result<Self, Error> {
        if !limits::BEADS.contains(&beads) {
            return Err(invalid!(error_bead_count));
        }
        if !(2..=beads).contains(&window) {
            return Err(invalid!(error_turntable_width, beads));
        }
        Ok(Self { beads, window, oval })
    }

    /// How many beads there are.
    pub fn beads(self) -> usize {
        self.beads
    }

    /// How many beads the turntable holds.
    pub fn window(self) -> usize {
        self.window
    }

    /// Whether the track's ends are joined.
    pub fn is_oval(self) -> bool {
        self.oval
    }

    /// How many different flips there are.
    pub fn flips(self) -> usize {
        if self.oval { self.beads } else { self.beads - self.window + 1 }
    }

    pub(crate) fn flip(self, start: usize) -> Action {
        Action::Reverse { start, len: self.window, turn_over: false }
    }

    /// Where the flip at `start` sends the bead at `place`.
    pub(crate) fn image(self, start: usize, place: usize) -> usize {
        let wrap = |index: usize| if index >= self.beads { index - self.beads } else { index };
        let offset = wrap(place + self.beads - start);
        if offset < self.window { wrap(start + self.window - 1 - offset) } else { place }
    }
}

impl Rules for Track {
    fn id(self) -> String {
        format!("{}-{}-{}", self.variant_key(), self.beads(), self.window())
    }

    fn variant_key(self) -> String {
        if self.is_oval() { "topspin" } else { "line" }.into()
    }

    fn places(self) -> Option<usize> {
        Some(self.beads)
    }

    fn is_ring(self) -> bool {
        self.oval
    }

    /// Any labels will do, as long as they are all different.
    fn check_set(self, pieces: &[Piece]) -> Result<(), Error> {
        let name = |label| message!(beads_bead, label).into();
        check_same_pieces(pieces, &distinct_sizes(pieces), name)
    }

    /// An oval is solved in any rotation.
    fn is_solved(self, pieces: &[Piece], target: &[Piece]) -> bool {
        let shift = if self.oval { place_of(pieces, target[0]) } else { 0 };
        pieces[shift..].iter().chain(&pieces[..shift]).eq(target)
    }

    fn legal_moves(self, _pieces: &[Piece]) -> Vec<Move> {
        (0..self.flips()).map(Move::Turn).collect()
    }

    fn action(self, _pieces: &[Piece], mv: Move) -> Result<Action, IllegalMove> {
        match mv {
            Move::Turn(start) if start < self.flips() => Ok(self.flip(start)),
            Move::Turn(_) => Err(IllegalMove::PastTrack(self.flips() - 1)),
            _ => Err(IllegalMove::OtherPuzzle),
        }
    }
}
