//! The other sizes or variants that a typed position would fit.

use permuzzle_engine::{
    Board, Puzzle,
    limits::TILES_A_SIDE,
    notation::read_position,
    rules::{Grid, Stack, Track},
};
use permuzzle_messages::{Message, message};

use super::typed_position::TypedPosition;

/// Another size or variant that the typed position would fit.
pub struct OtherReading {
    pub question: Message,
    pub puzzle: Puzzle,
}

impl TypedPosition {
    /// If the position does not fit this puzzle, the other sizes or variants that it does.
    pub fn other_readings(&self) -> Vec<OtherReading> {
        const LONGEST: usize = 5_000;
        let fits = |puzzle| Board::read(puzzle, &self.position, "").is_ok();
        if self.position.len() > LONGEST || self.puzzle().is_ok_and(fits) {
            return Vec::new();
        }
        let mut others = match self.like {
            Puzzle::Tiles(_) => {
                let shapes =
                    TILES_A_SIDE.flat_map(|width| TILES_A_SIDE.map(move |height| (width, height)));
                let reading = |(width, height)| {
                    let puzzle = Puzzle::Tiles(Grid::new(width, height).ok()?);
                    Some(OtherReading {
                        question: message!(set_up_is_it_grid, width, height),
                        puzzle,
                    })
                };
                shapes.filter_map(reading).collect()
            }
            Puzzle::Beads(track) => {
                let count = read_position(self.like, &self.position).map_or(0, |beads| beads.len());
                let question = message!(set_up_is_it_beads, count);
                let other =
                    Track::new(count, self.numbers()[1], track.is_oval()).map(Puzzle::Beads);
                Vec::from_iter(other.map(|puzzle| OtherReading { question, puzzle }))
            }
            Puzzle::Stack(stack) => {
                let question = match stack.shelf {
                    true => message!(set_up_is_it_titled),
                    false => message!(set_up_is_it_burnt),
                };
                vec![OtherReading {
                    question,
                    puzzle: Puzzle::Stack(Stack { burnt: true, ..stack }),
                }]
            }
            _ => Vec::new(),
        };
        others.retain(|other| fits(other.puzzle));
        others
    }
}
