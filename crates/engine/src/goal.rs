use alloc::{boxed::Box, vec, vec::Vec};
use core::fmt;

use crate::{
    Error, Piece, Puzzle,
    error::excerpt,
    limits,
    notation::{self, PieceList, Switches},
    rules::{Direction, Grid, HOLE, backspin},
};

/// The arrangement to reach, as the player chose it. It displays as the text that reads back as it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    #[default]
    Ascending,
    Reversed,
    BlankFirst,
    Spiral,
    Listed(Vec<Piece>),
}

impl Goal {
    /// Reads a name or a list; no text means the default goal.
    pub fn read(puzzle: Puzzle, text: &str) -> Result<Self, Error> {
        Self::interpret(puzzle, text, Switches::default())
    }

    pub(crate) fn interpret(puzzle: Puzzle, text: &str, switches: Switches) -> Result<Self, Error> {
        limits::check_text(text)?;
        // A tab at either end of a list may be an empty cell.
        let (list, text) = (text, text.trim());
        let goal = match Self::called(text) {
            Some(goal) => goal,
            None if puzzle == Puzzle::Backspin => return Err(Error::FixedGoal),
            None if !text.contains(char::is_numeric) => {
                return Err(Error::UnknownGoal(excerpt(text)));
            }
            None => Self::Listed(PieceList::read(puzzle, list, switches).map_err(in_goal)?.pieces),
        };
        goal.check_offered(puzzle)?;
        Ok(goal)
    }

    /// The goal with this name; no name is the default goal's.
    pub fn called(text: &str) -> Option<Self> {
        let named = [Self::Ascending, Self::Reversed, Self::BlankFirst, Self::Spiral];
        named
            .into_iter()
            .find(|goal| goal.name().is_some_and(|name| name.eq_ignore_ascii_case(text)))
    }

    /// The goals that a puzzle offers by name, the default first.
    pub fn named(puzzle: Puzzle) -> &'static [Self] {
        match puzzle {
            Puzzle::Backspin => &[Self::Ascending],
            Puzzle::Tiles(_) => &[Self::Ascending, Self::Reversed, Self::BlankFirst, Self::Spiral],
            _ => &[Self::Ascending, Self::Reversed],
        }
    }

    fn name(&self) -> Option<&'static str> {
        match self {
            Self::Ascending => Some(""),
            Self::Reversed => Some("reversed"),
            Self::BlankFirst => Some("blank-first"),
            Self::Spiral => Some("spiral"),
            Self::Listed(_) => None,
        }
    }

    fn check_offered(&self, puzzle: Puzzle) -> Result<(), Error> {
        match self.name() {
            _ if Self::named(puzzle).contains(self) => Ok(()),
            _ if puzzle == Puzzle::Backspin => Err(Error::FixedGoal),
            Some(name) => Err(Error::TileGoal(name)),
            None => Ok(()),
        }
    }

    /// The goal spelled out for these pieces, which are valid for the puzzle.
    pub(crate) fn target(&self, puzzle: Puzzle, pieces: &[Piece]) -> Result<Vec<Piece>, Error> {
        self.check_offered(puzzle)?;
        let mut target: Vec<Piece> = pieces.iter().map(|piece| piece.abs()).collect();
        target.sort_unstable();
        if matches!(puzzle, Puzzle::Tiles(_)) && *self != Self::BlankFirst {
            target.rotate_left(1);
        }
        match (self, puzzle) {
            (_, Puzzle::Backspin) => target = backspin::solved().to_vec(),
            (Self::Reversed, _) => target.reverse(),
            (Self::Spiral, Puzzle::Tiles(grid)) => target = spiral(grid),
            (Self::Listed(listed), _) => {
                crate::board::check_pieces(puzzle, listed).map_err(in_goal)?;
                crate::board::check_same_pieces(listed, pieces, Into::into).map_err(in_goal)?;
                target.clone_from(listed);
            }
            _ => {}
        }
        Ok(target)
    }
}

pub(crate) fn in_goal(error: Error) -> Error {
    Error::InGoal(Box::new(error))
}

fn spiral(grid: Grid) -> Vec<Piece> {
    let clockwise = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
    let mut cells = vec![HOLE; grid.cells()];
    let (mut cell, mut heading) = (0, 0);
    for tile in 1..grid.cells() {
        cells[cell] = tile as Piece;
        cell = loop {
            match grid.neighbour(cell, clockwise[heading % 4]) {
                Some(next) if cells[next] == HOLE => break next,
                _ => heading += 1,
            }
        };
    }
    cells
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Listed(pieces) => f.write_str(&notation::write_position(pieces)),
            named => f.write_str(named.name().unwrap_or_default()),
        }
    }
}
