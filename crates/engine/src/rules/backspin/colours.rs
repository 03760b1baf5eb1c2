//! The colours of somebody's own disk.
//!
//! Every disk plays alike, so a position is always kept in the usual colours and slots. A
//! [`DiskColours`] says how those look on one toy.

use alloc::vec::Vec;
use core::{fmt, ops::RangeInclusive, str::FromStr};

use super::slots::{AREA_COLOURS, AREA_SLOTS, area};
use crate::values::{Error, Piece, excerpt, invalid, write_list};

const AREAS: usize = AREA_COLOURS.len();
const SPOKES_OF_A: [usize; 3] = [0, 2, 4];
/// The arcs of face B, which have the same colours as the spokes of face A, in any order.
const ARCS_OF_B: [usize; 3] = [7, 9, 11];

/// The colour of each area of a disk, in the order in which a position is read.
///
/// ```
/// use permuzzle_engine::rules::backspin::DiskColours;
///
/// // This disk has a black spoke where the usual one has a red spoke.
/// let disk: DiskColours = "10,4,2,5,3,6,7,10,8,2,9,3".parse()?;
/// assert_eq!(disk.of_ball(1), 10);
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiskColours([Piece; AREAS]);

impl Default for DiskColours {
    fn default() -> Self {
        Self(AREA_COLOURS)
    }
}

impl DiskColours {
    /// The colours that a disk may have. [`text::colour`](crate::text::colour) names them.
    pub const PALETTE: RangeInclusive<Piece> = 1..=12;

    /// The colour on this disk of a ball of a position. The hole stays the hole.
    pub fn of_ball(self, ball: Piece) -> Piece {
        let area = AREA_COLOURS.iter().position(|&usual| usual == ball);
        area.map_or(ball, |area| self.0[area])
    }

    /// Where a slot of a position is on this disk.
    pub fn slot_on_disk(self, slot: usize) -> usize {
        if !ARCS_OF_B.contains(&area(slot)) {
            return slot;
        }
        let colour = self.of_ball(AREA_COLOURS[area(slot)]);
        let arc = ARCS_OF_B.into_iter().find(|&arc| self.0[arc] == colour);
        arc.map_or(slot, |arc| arc * AREA_SLOTS + slot % AREA_SLOTS)
    }

    /// A position as it is read from this disk.
    pub fn as_seen(self, pieces: &[Piece]) -> Vec<Piece> {
        let mut seen = pieces.to_vec();
        for (slot, &ball) in pieces.iter().enumerate() {
            seen[self.slot_on_disk(slot)] = self.of_ball(ball);
        }
        seen
    }

    /// The colours that an area can be given, if the areas are painted in order.
    pub fn choices(self, area: usize) -> Vec<Piece> {
        if ARCS_OF_B.contains(&area) {
            return SPOKES_OF_A.map(|spoke| self.0[spoke]).into();
        }
        let taken = if area < AREAS / 2 { &[] } else { &self.0[..AREAS / 2] };
        Self::PALETTE.filter(|colour| !taken.contains(colour)).collect()
    }

    /// Gives an area one of its [choices](Self::choices). Any area that had that colour takes the
    /// one that it replaces, so that the disk stays one that could exist.
    pub fn painted(mut self, area: usize, colour: Piece) -> Self {
        if !self.choices(area).contains(&colour) {
            return self;
        }
        let replaced = self.0[area];
        let may_change = |other: &usize| !ARCS_OF_B.contains(&area) || ARCS_OF_B.contains(other);
        for other in (0..AREAS).filter(may_change) {
            if self.0[other] == colour {
                self.0[other] = replaced;
            } else if self.0[other] == replaced {
                self.0[other] = colour;
            }
        }
        self
    }
}

impl FromStr for DiskColours {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refusal = || invalid!(backspin_bad_disk_colours, text = excerpt(text));
        let numbers = text.split(',').take(AREAS + 1).map(|number| number.trim().parse());
        let colours: Vec<Piece> = numbers.collect::<Result<_, _>>().map_err(|_| refusal())?;
        // Painting the areas in order reaches every disk that could exist, and no other.
        let paint = |disk: Self, (area, &colour)| disk.painted(area, colour);
        let disk = (0..AREAS).zip(&colours).fold(Self::default(), paint);
        if disk.0[..] == colours { Ok(disk) } else { Err(refusal()) }
    }
}

impl fmt::Display for DiskColours {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&write_list(&self.0))
    }
}
