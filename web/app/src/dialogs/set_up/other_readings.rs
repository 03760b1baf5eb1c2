//! What else a typed position may have been meant as.

use permuzzle_engine::{
    Board, Goal, Puzzle,
    limits::TILES_A_SIDE,
    notation::{Rewrite, read_position},
    rules::{Grid, Stack, Track},
};
use permuzzle_messages::{Message, message};

use super::typed_position::TypedPosition;

pub struct OtherReading {
    pub label: Message,
    pub change: Change,
}

/// What makes the form take its position another way.
#[derive(Clone)]
pub enum Change {
    Puzzle(Puzzle),
    Position(String),
    EqualTiles,
}

struct OtherPuzzle {
    question: Message,
    puzzle: Puzzle,
}

impl TypedPosition {
    /// If the position is refused, the ways to take it in which it would not be.
    pub fn other_readings(&self) -> Vec<OtherReading> {
        const LONGEST: usize = 5_000;
        let Some(Err(error)) = (self.position.len() <= LONGEST).then(|| self.board()) else {
            return Vec::new();
        };
        let rewrites = error
            .rewrites()
            .iter()
            .cloned()
            .map(|Rewrite { label, text }| OtherReading { label, change: Change::Position(text) });
        let puzzles = self.other_puzzles().into_iter().map(|other| OtherReading {
            label: other.question,
            change: Change::Puzzle(other.puzzle),
        });
        let equal_tiles = self.has_unlisted_repeats().then(|| OtherReading {
            label: message!(set_up_are_tiles_equal),
            change: Change::EqualTiles,
        });
        rewrites.chain(puzzles).chain(equal_tiles).collect()
    }

    fn has_unlisted_repeats(&self) -> bool {
        let Some(puzzle) = self.puzzle().ok().filter(Puzzle::needs_goal_for_repeats) else {
            return false;
        };
        let read = |goal| Board::read(puzzle.clone(), &self.position, goal);
        !matches!(self.goal, Goal::Listed(_)) && read("").is_err() && read(&self.position).is_ok()
    }

    /// If the position does not fit this puzzle, the other sizes or variants that it does.
    fn other_puzzles(&self) -> Vec<OtherPuzzle> {
        let fits = |puzzle| Board::read(puzzle, &self.position, "").is_ok();
        if self.puzzle().is_ok_and(fits) {
            return Vec::new();
        }
        let mut others = match self.like {
            Puzzle::Tiles(_) => {
                let shapes =
                    TILES_A_SIDE.flat_map(|width| TILES_A_SIDE.map(move |height| (width, height)));
                let reading = |(width, height)| {
                    let puzzle = Puzzle::Tiles(Grid::new(width, height).ok()?);
                    Some(OtherPuzzle {
                        question: message!(set_up_is_it_grid, width, height),
                        puzzle,
                    })
                };
                shapes.filter_map(reading).collect()
            }
            Puzzle::Beads(track) => {
                let count =
                    read_position(&self.like, &self.position).map_or(0, |beads| beads.len());
                let question = message!(set_up_is_it_beads, count);
                let other =
                    Track::new(count, self.numbers()[1], track.is_oval()).map(Puzzle::Beads);
                Vec::from_iter(other.map(|puzzle| OtherPuzzle { question, puzzle }))
            }
            Puzzle::Stack(stack) => {
                let question = match stack.shelf {
                    true => message!(set_up_is_it_titled),
                    false => message!(set_up_is_it_burnt),
                };
                vec![OtherPuzzle {
                    question,
                    puzzle: Puzzle::Stack(Stack { burnt: true, ..stack }),
                }]
            }
            Puzzle::Backspin | Puzzle::Custom(_) => Vec::new(),
        };
        others.retain(|other| fits(other.puzzle.clone()));
        others
    }
}
