//! What is typed in the set-up form, kept as text so that a refusal loses nothing.

use permuzzle_engine::{
    Board, Error, Goal, History, Puzzle,
    limits::{BEADS, STACK, TILES_A_SIDE},
    notation::{Switches, read_position, read_sequence, write_position},
    rules::{Grid, Stack, Track},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// The kind of puzzle; its size comes from `sizes`.
    pub like: Puzzle,
    pub sizes: [String; 2],
    pub position: String,
    pub goal: Goal,
    /// The text of a listed goal.
    pub listed: String,
    pub moves: String,
    pub switches: Switches,
    /// Why the sizes typed gave no new position.
    size_fault: Option<Error>,
}

/// A number that sets the size: its label, and its least and greatest values.
pub type SizeField = (&'static str, usize, usize);

impl Draft {
    pub fn of(board: &Board) -> Self {
        let sizes = match board.puzzle() {
            Puzzle::Beads(track) => [track.beads(), track.window()],
            Puzzle::Tiles(grid) => [grid.width(), grid.height()],
            _ => [board.pieces().len(), board.sizes().len()],
        };
        Self {
            like: board.puzzle(),
            sizes: sizes.map(|size| size.to_string()),
            position: layout(board, board.pieces()),
            goal: board.goal().clone(),
            listed: layout(board, board.target()),
            moves: String::new(),
            switches: Switches::default(),
            size_fault: None,
        }
    }

    pub fn size_fields(&self) -> Vec<SizeField> {
        let field =
            |label, range: std::ops::RangeInclusive<usize>| (label, *range.start(), *range.end());
        match self.like {
            Puzzle::Beads(_) => {
                vec![field("Beads", BEADS), field("On the turntable", 2..=*BEADS.end())]
            }
            Puzzle::Tiles(_) => vec![field("Columns", TILES_A_SIDE), field("Rows", TILES_A_SIDE)],
            Puzzle::Stack(stack) => vec![
                field(if stack.shelf { "Books" } else { "Pancakes" }, STACK),
                field("Different sizes", STACK),
            ],
            Puzzle::Backspin => Vec::new(),
        }
    }

    pub fn named_goals(&self) -> &'static [Goal] {
        Goal::named(self.like)
    }

    pub fn board(&self) -> Result<Board, Error> {
        self.interpret().map(|(board, _)| board)
    }

    /// The game with its moves still to be played, and how the position was read.
    pub fn game(&self) -> Result<(History, Option<String>), Error> {
        let (board, reading) = self.interpret()?;
        let mut history = History::new(board.clone());
        let moves = read_sequence(&board, &self.moves, &mut history.definitions, self.switches)?;
        history.plan(&moves).map(|()| (history, reading))
    }

    /// The pieces that were typed, or failing that, any of the size that was.
    pub fn pieces_to_order(&self) -> Result<Board, Error> {
        self.board().or_else(|_| self.dealt(0))
    }

    /// If the position does not fit this puzzle, the other sizes or variants that it does.
    pub fn other_readings(&self) -> Vec<(String, Puzzle)> {
        const LONGEST: usize = 5_000;
        let fits = |puzzle| Board::read(puzzle, &self.position, "").is_ok();
        if self.position.len() > LONGEST || self.puzzle().is_ok_and(fits) {
            return Vec::new();
        }
        let mut others = match self.like {
            Puzzle::Tiles(_) => {
                let shapes =
                    TILES_A_SIDE.flat_map(|width| TILES_A_SIDE.map(move |height| (width, height)));
                let named = |(width, height)| {
                    Some((
                        format!("{width} wide, {height} high"),
                        Puzzle::Tiles(Grid::new(width, height).ok()?),
                    ))
                };
                shapes.filter_map(named).collect()
            }
            Puzzle::Beads(track) => {
                let count = read_position(self.like, &self.position).map_or(0, |beads| beads.len());
                let other = Track::new(count, self.numbers()[1], track.is_oval());
                Vec::from_iter(other.map(|track| (format!("{count} beads"), Puzzle::Beads(track))))
            }
            Puzzle::Stack(stack) => {
                let name = if stack.shelf { "titled books" } else { "burnt pancakes" };
                vec![(name.into(), Puzzle::Stack(Stack { burnt: true, ..stack }))]
            }
            Puzzle::Backspin => Vec::new(),
        };
        others.retain(|&(_, puzzle)| fits(puzzle));
        others
    }

    /// Changes to one of those, keeping what was typed.
    pub fn read_as(&mut self, puzzle: Puzzle) {
        if let Ok(board) = Board::read(puzzle, &self.position, "") {
            (self.like, self.sizes, self.size_fault) = (puzzle, Self::of(&board).sizes, None);
        }
    }

    fn interpret(&self) -> Result<(Board, Option<String>), Error> {
        if let Some(fault) = &self.size_fault {
            return Err(fault.clone());
        }
        let goal = if matches!(self.goal, Goal::Listed(_)) {
            self.listed.clone()
        } else {
            self.goal.to_string()
        };
        Board::interpret(self.puzzle()?, &self.position, &goal, self.switches)
    }

    /// A stack takes its size from the position, so its size fields follow what is typed.
    pub fn type_position(&mut self, text: String) {
        (self.position, self.size_fault) = (text, None);
        if let (Puzzle::Stack(_), Ok(board)) =
            (self.like, Board::read(self.like, &self.position, ""))
        {
            self.sizes = Self::of(&board).sizes;
        }
    }

    /// Changes a size, and deals a position to fit it.
    pub fn resize(&mut self, field: usize, text: String, seed: u64) {
        let all_different = matches!(self.like, Puzzle::Stack(_)) && self.sizes[0] == self.sizes[1];
        if field == 0 && all_different {
            self.sizes[1].clone_from(&text);
        }
        self.sizes[field] = text;
        if matches!(self.goal, Goal::Listed(_)) {
            self.goal = Goal::Ascending;
        }
        match self.dealt(seed) {
            Ok(board) => {
                *self = Self {
                    sizes: self.sizes.clone(),
                    moves: self.moves.clone(),
                    switches: self.switches,
                    ..Self::of(&board)
                }
            }
            Err(fault) => self.size_fault = Some(fault),
        }
    }

    /// Deals the pieces typed so that they can reach the goal chosen.
    pub fn shuffle(&mut self, seed: u64) {
        if let Ok(board) =
            self.board().map(|board| board.scrambled(seed)).or_else(|_| self.dealt(seed))
        {
            (self.position, self.size_fault) = (layout(&board, board.pieces()), None);
        }
    }

    fn numbers(&self) -> [usize; 2] {
        self.sizes.each_ref().map(|size| size.trim().parse().unwrap_or(0))
    }

    fn puzzle(&self) -> Result<Puzzle, Error> {
        let [first, second] = self.numbers();
        match self.like {
            Puzzle::Beads(track) => Track::new(first, second, track.is_oval()).map(Puzzle::Beads),
            Puzzle::Tiles(_) => Grid::new(first, second).map(Puzzle::Tiles),
            fixed => Ok(fixed),
        }
    }

    fn dealt(&self, seed: u64) -> Result<Board, Error> {
        let ([count, sizes], puzzle) = (self.numbers(), self.puzzle()?);
        let goal =
            if matches!(self.goal, Goal::Listed(_)) { Goal::Ascending } else { self.goal.clone() };
        match puzzle {
            Puzzle::Stack(_) => {
                Board::solved(puzzle, goal, Some(count))?.scrambled_with_sizes(sizes, seed)
            }
            _ => Ok(Board::solved(puzzle, goal, None)?.scrambled(seed)),
        }
    }
}

/// Pieces as one would type them: tiles in rows, and the disk a face to a line.
fn layout(board: &Board, pieces: &[i16]) -> String {
    let row = match board.puzzle() {
        Puzzle::Tiles(grid) => grid.width(),
        Puzzle::Backspin => pieces.len() / 2,
        _ => pieces.len(),
    };
    pieces
        .chunks(row)
        .map(|row| write_position(row).replace(',', ", "))
        .collect::<Vec<_>>()
        .join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft(id: &str) -> Draft {
        Draft::of(&Board::solved(id.parse().unwrap(), Goal::Ascending, None).unwrap())
    }

    #[test]
    fn every_variant_reads_back_from_its_form() {
        for variant in permuzzle_engine::registry::TOYS.iter().flat_map(|toy| toy.variants) {
            assert!(draft(variant.id).board().unwrap().is_solved(), "{}", variant.id);
        }
    }

    #[test]
    fn a_size_on_its_way_to_being_typed_is_refused_and_then_forgiven() {
        let mut stack = draft("pancakes");
        stack.resize(0, String::new(), 1);
        assert_eq!(stack.board(), Err(Error::PieceCount));
        stack.resize(0, "12".into(), 1);
        assert_eq!(stack.board().unwrap().target(), Vec::from_iter(1..=12));
        stack.resize(1, "3".into(), 1);
        assert_eq!(stack.board().unwrap().target(), [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]);

        let mut track = draft("topspin");
        track.resize(0, "3".into(), 1);
        assert_eq!(track.board(), Err(Error::TurntableWidth(3)));
        track.resize(0, "30".into(), 1);
        assert_eq!(track.board().unwrap().puzzle().to_string(), "topspin-30-4");
    }
}
