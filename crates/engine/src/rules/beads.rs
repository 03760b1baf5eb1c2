use super::{Action, IllegalMove};
use crate::{Error, Piece, limits};

/// An oval or straight track of beads, with a turntable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track {
    beads: usize,
    window: usize,
    oval: bool,
}

impl Track {
    pub fn new(beads: usize, window: usize, oval: bool) -> Result<Self, Error> {
        if !limits::BEADS.contains(&beads) {
            return Err(Error::BeadCount);
        }
        if !(2..=beads).contains(&window) {
            return Err(Error::TurntableWidth(beads));
        }
        Ok(Self { beads, window, oval })
    }

    pub fn beads(self) -> usize {
        self.beads
    }

    /// How many beads the turntable holds.
    pub fn window(self) -> usize {
        self.window
    }

    pub fn is_oval(self) -> bool {
        self.oval
    }

    /// How many different flips there are.
    pub fn flips(self) -> usize {
        if self.oval { self.beads } else { self.beads - self.window + 1 }
    }

    pub(crate) fn action(self, start: usize) -> Result<Action, IllegalMove> {
        if start >= self.flips() {
            return Err(IllegalMove::PastTrack(self.flips() - 1));
        }
        Ok(self.flip(start))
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

    pub(crate) fn is_solved(self, pieces: &[Piece], target: &[Piece]) -> bool {
        let shift = if self.oval { super::place_of(pieces, target[0]) } else { 0 };
        pieces[shift..].iter().chain(&pieces[..shift]).eq(target)
    }
}
