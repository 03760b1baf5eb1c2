//! The Backspin disk: slots 0 to 17 are face A and 18 to 35 face B, three to an area.

mod colours;
mod disk;
mod names;
mod slots;

pub use self::{
    colours::DiskColours,
    names::colour_name,
    slots::{Ring, SLOTS, are_joined, area, colour, face, is_spoke, neighbours, ring},
};
pub(crate) use self::{
    disk::{Disk, check_balls, solved},
    slots::{AREA_SLOTS, HOLE_HOME, is_rim, misplaced},
};
pub use crate::values::{FACE_SLOTS, SlotName};
