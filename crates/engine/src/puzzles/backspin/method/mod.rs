//! The spokes' inner balls first, then the rim.

mod rim;
mod spokes;

use super::{rules::Disk, slots::Ring};
use crate::traits::{Method, Recorder};

impl Method for Disk {
    fn solve(self, recorder: &mut Recorder) {
        spokes::fill(Ring::Centre, recorder);
        spokes::fill(Ring::Middle, recorder);
        rim::follow_preferences(recorder);
        rim::finish_with_swaps(recorder);
    }
}
