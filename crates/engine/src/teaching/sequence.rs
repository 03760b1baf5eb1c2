//! The named sequences that the methods use.

use alloc::format;

use permuzzle_messages::{Message, comma_list, message};

use crate::{History, Puzzle, link};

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
    pub fn recipe(self, puzzle: Puzzle) -> Message {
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

    /// A small game that shows it, with its moves still to play, and the places to watch.
    pub fn example(self) -> (History, &'static [usize]) {
        let Example { puzzle, position, moves, watched } = self.written_example();
        let game = link::read_plain(&format!("{puzzle}?position={position}&moves={moves}"), 0);
        let game = game.filter(|game| game.error.is_none());
        (game.expect("the tests play every example").history, watched)
    }

    fn written_example(self) -> Example {
        match self {
            Self::Circle => Example {
                puzzle: "tiles-3x2",
                position: "4,1,0,2,5,3",
                moves: "3 5 2 4 1",
                watched: &[1],
            },
            Self::Corner => Example {
                puzzle: "tiles-3x3",
                position: "1,0,2,5,7,3,4,8,6",
                moves: "2 3",
                watched: &[2, 5],
            },
            Self::Rescue => Example {
                puzzle: "tiles-3x3",
                position: "1,3,2,4,0,5,7,8,6",
                moves: "3 2 5 6 8 3 6 5 2",
                watched: &[1, 2],
            },
            Self::Skip => Example {
                puzzle: "line-6-4",
                position: "1,2,3,5,6,4",
                moves: "f0 f2 f1 f2 f0 f1 f0 f1",
                watched: &[5],
            },
            Self::Leap => Example {
                puzzle: "line-5-4",
                position: "5,1,2,3,4",
                moves: "f0 f1 f0 f1",
                watched: &[0],
            },
            Self::Conveyor => Example {
                puzzle: "backspin",
                position: "0,6,1,4,4,4,2,2,2,5,5,5,3,3,3,6,1,7,7,7,1,1,1,1,8,8,8,2,2,2,9,9,9,3,3,3",
                moves: "A1 A2 B2 B1 B0",
                watched: &[18],
            },
            Self::Relay => Example {
                puzzle: "backspin",
                position: "1,1,1,4,0,4,2,2,2,5,5,5,3,3,3,6,4,6,7,7,7,1,1,1,8,8,8,2,2,2,9,9,9,3,3,3",
                moves: "B3 A16 B5 A4 B3 A16",
                watched: &[16],
            },
        }
    }
}

/// Flips of beads as the slides between them. `first` says how to make the first flip.
pub(crate) fn turns_in_words(puzzle: Puzzle, first: Message, starts: &[usize]) -> Message {
    let is_oval = puzzle.is_ring();
    let slide = |pair: &[usize]| {
        let count = pair[0].abs_diff(pair[1]);
        message!(sequence_slide, is_oval, is_onward = pair[0] < pair[1], count)
    };
    message!(sequence_turns, is_oval, first, slides = comma_list(starts.windows(2).map(slide)))
}

struct Example {
    puzzle: &'static str,
    position: &'static str,
    moves: &'static str,
    watched: &'static [usize],
}
