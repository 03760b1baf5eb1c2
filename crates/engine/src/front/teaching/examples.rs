//! A small game that shows each named sequence.

use alloc::format;

use crate::{front::link, puzzles::Sequence, rules::History};

struct Example {
    puzzle: &'static str,
    position: &'static str,
    moves: &'static str,
    watched: &'static [usize],
}

impl Sequence {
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
