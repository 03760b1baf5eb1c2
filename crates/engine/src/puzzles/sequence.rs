//! The named sequences that the methods use.

use permuzzle_messages::{Message, comma_list, message};

use crate::rules::Puzzle;

/// Where each flip starts. Of six beads, the last goes back over two.
pub(crate) const SKIP: [usize; 8] = [0, 2, 1, 2, 0, 1, 0, 1];
/// Where each flip starts. Of five beads, the first goes on over four.
pub(crate) const LEAP: [usize; 4] = [0, 1, 0, 1];

/// A few moves that are worth learning by heart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequence {
    Circle,
    Corner,
    Rescue,
    Skip,
    Leap,
    Conveyor,
    Relay,
}

impl Sequence {
    pub fn name(self) -> Message {
        match self {
            Self::Circle => message!(sequence_circle),
            Self::Corner => message!(sequence_corner),
            Self::Rescue => message!(sequence_rescue),
            Self::Skip => message!(sequence_skip),
            Self::Leap => message!(sequence_leap),
            Self::Conveyor => message!(sequence_conveyor),
            Self::Relay => message!(sequence_relay),
        }
    }

    /// What it does.
    pub fn effect(self) -> Message {
        match self {
            Self::Circle => message!(sequence_circle_effect),
            Self::Corner => message!(sequence_corner_effect),
            Self::Rescue => message!(sequence_rescue_effect),
            Self::Skip => message!(sequence_skip_effect),
            Self::Leap => message!(sequence_leap_effect),
            Self::Conveyor => message!(sequence_conveyor_effect),
            Self::Relay => message!(sequence_relay_effect),
        }
    }

    /// How to do it on this puzzle.
    pub fn recipe(self, puzzle: &Puzzle) -> Message {
        match self {
            Self::Circle => message!(sequence_circle_recipe),
            Self::Corner => message!(sequence_corner_recipe),
            Self::Rescue => message!(sequence_rescue_recipe),
            Self::Skip => turns_in_words(puzzle, message!(sequence_skip_recipe), &SKIP),
            Self::Leap => turns_in_words(puzzle, message!(sequence_leap_recipe), &LEAP),
            Self::Conveyor => message!(sequence_conveyor_recipe),
            Self::Relay => message!(sequence_relay_recipe),
        }
    }
}

/// Flips of beads as the slides between them. `first` says how to make the first flip.
pub(crate) fn turns_in_words(puzzle: &Puzzle, first: Message, starts: &[usize]) -> Message {
    let is_oval = puzzle.is_ring();
    let slide = |pair: &[usize]| {
        let count = pair[0].abs_diff(pair[1]);
        message!(sequence_slide, is_oval, is_onward = pair[0] < pair[1], count)
    };
    message!(sequence_turns, is_oval, first, slides = comma_list(starts.windows(2).map(slide)))
}
