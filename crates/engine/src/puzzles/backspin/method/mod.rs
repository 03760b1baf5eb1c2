//! The spokes' inner balls first, then the rim.

mod rim;
mod spokes;

use crate::{puzzles::recorder::Recorder, rules::backspin::Ring};

pub(super) fn solve(recorder: &mut Recorder) {
    spokes::fill(Ring::Centre, recorder);
    spokes::fill(Ring::Middle, recorder);
    rim::follow_preferences(recorder);
    rim::finish_with_swaps(recorder);
}
