//! What a wall is about: `puzzle=ID&size=N&ask=possible`, with any `position`, `goal`, `only` and `layout`
//! as a game's link has them. The position only names the pieces.

use std::fmt;

use permuzzle_engine::{
    Board, Error, Goal, History, Piece, Puzzle, link,
    maths::{Census, counting::has_impossible_positions},
    registry::toy_of,
};
use permuzzle_messages::{Message, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    /// The puzzle with its pieces at their goal.
    pub goal: Board,
    pub inquiry: Inquiry,
}

/// What the class asks of each position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Inquiry {
    #[default]
    FewestMoves,
    CanItBeDone,
}

impl Inquiry {
    pub fn question(self) -> Message {
        match self {
            Self::FewestMoves => message!(wall_fewest_moves),
            Self::CanItBeDone => message!(wall_can_it_be_done),
        }
    }
}

const USUAL_STACK: usize = 4;
const GRIDS: [[usize; 2]; 8] = [[2, 2], [3, 2], [2, 3], [4, 2], [3, 3], [4, 3], [4, 4], [5, 5]];

impl Default for Subject {
    fn default() -> Self {
        Self::first_of(&Puzzle::pancakes(false), Inquiry::FewestMoves)
    }
}

impl Subject {
    /// The subject that has a board's pieces, goal and moves.
    pub fn new(like: &Board, inquiry: Inquiry) -> Self {
        let goal = like.at_goal().with_labels("", "").expect("any board can do without labels");
        Self { goal, inquiry }
    }

    /// A size of a puzzle that a class can begin with.
    pub fn first_of(puzzle: &Puzzle, inquiry: Inquiry) -> Self {
        let small = match puzzle.track() {
            Some(track) => puzzle.resized([track.window() + 2, track.window()]),
            None => puzzle.resized(GRIDS[0]),
        };
        let size = puzzle.has_any_size().then_some(USUAL_STACK);
        let goal = Board::solved(small.unwrap_or(puzzle.clone()), Goal::Ascending, size);
        Self::new(&goal.expect("every puzzle has its usual goal"), inquiry)
    }

    /// Reads the parameters of an address.
    pub fn read(address: &str) -> Result<Self, Error> {
        let parameter = |name: &str| link::parameter(address, name);
        let inquiry = if parameter("ask") == "possible" {
            Inquiry::CanItBeDone
        } else {
            Inquiry::FewestMoves
        };
        let id = Some(parameter("puzzle")).filter(|id| !id.is_empty()).unwrap_or("pancakes".into());
        let size = Some(parameter("size")).filter(|size| !size.is_empty());
        let takes_size = id.parse::<Puzzle>()?.has_any_size() && parameter("position").is_empty();
        let of_game = |name: &str| match name {
            "position" if takes_size => {
                format!("1..{}", size.clone().unwrap_or(USUAL_STACK.to_string()))
            }
            name => parameter(name),
        };
        let game = link::read_parts(&id, &of_game, 0)?;
        game.error.map_or(Ok(Self::new(game.history.start(), inquiry)), Err)
    }

    /// The usual sizes of its puzzle, and its own, from the smallest.
    pub fn sizes(&self) -> Vec<Self> {
        let puzzle = self.goal.puzzle();
        let solved = |puzzle, size| Board::solved(puzzle, Goal::Ascending, size).ok();
        let resized = |dimensions| solved(puzzle.resized(dimensions).ok()?, None);
        let usual: Vec<Board> = match (puzzle.track(), puzzle.grid()) {
            (Some(track), _) => {
                (track.window() + 1..=20).filter_map(|n| resized([n, track.window()])).collect()
            }
            (_, Some(_)) => GRIDS.into_iter().filter_map(resized).collect(),
            _ => (2..=20).filter_map(|n| solved(puzzle.clone(), Some(n))).collect(),
        };
        let mut sizes = Vec::from_iter(usual.iter().map(|goal| Self::new(goal, self.inquiry)));
        if !sizes.contains(self) {
            sizes.insert(sizes.partition_point(|it| it.size() <= self.size()), self.clone());
        }
        sizes
    }

    /// How many places it has.
    pub fn size(&self) -> usize {
        self.goal.pieces().len()
    }

    /// Whether it has the puzzle's usual pieces and goal, and all its moves.
    pub fn is_usual(&self) -> bool {
        let usual = Board::solved(self.goal.puzzle().clone(), Goal::Ascending, Some(self.size()));
        usual.is_ok_and(|usual| usual == self.goal)
    }

    /// Whether the two ask the same of one puzzle, at any of its usual sizes.
    pub fn is_like(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.goal.puzzle(), other.goal.puzzle());
        let track = |puzzle: &Puzzle| puzzle.track().map(|it| (it.window(), it.is_oval()));
        let is_resized = ours.dimensions().is_some()
            && toy_of(ours) == toy_of(theirs)
            && track(ours) == track(theirs);
        self == other
            || (self.inquiry == other.inquiry
                && (ours == theirs || is_resized)
                && self.is_usual()
                && other.is_usual())
    }

    /// Whether "Can it be done?" has two answers here.
    pub fn has_impossible_positions(&self) -> bool {
        has_impossible_positions(&self.goal)
    }

    /// Whether all its positions can be counted out. If not, its wall is a record board.
    pub fn has_census(&self) -> bool {
        // With only some flips, an oval's rotations are not one position.
        let is_restricted_ring = self.goal.puzzle().is_ring() && !self.goal.only().is_empty();
        !is_restricted_ring && Census::size(&self.goal).is_ok()
    }

    /// A board as one of this subject's, if it has the same pieces, goal and moves.
    pub fn adopt(&self, board: &Board) -> Option<Board> {
        let is_same = board.puzzle().to_string() == self.goal.puzzle().to_string()
            && board.target() == self.goal.target()
            && board.only() == self.goal.only();
        self.goal.with_pieces(board.pieces()).filter(|_| is_same)
    }

    /// What is the same for two boards just when they are one position, as an oval's rotations are.
    pub(crate) fn identity(&self, board: &Board) -> Vec<Piece> {
        let mut pieces = board.pieces().to_vec();
        if board.puzzle().is_ring() && board.only().is_empty() {
            let first = pieces.iter().position(|piece| *piece == board.target()[0]);
            pieces.rotate_left(first.unwrap_or_default());
        }
        pieces
    }
}

/// A subject displays as the parameters of an address.
impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (puzzle, parameters) = link::parameters(&History::new(self.goal.clone()));
        write!(f, "puzzle={}", link::encode(&puzzle.to_string()))?;
        let is_usual = self.is_usual();
        if is_usual && puzzle.has_any_size() {
            write!(f, "&size={}", self.size())?;
        }
        for (name, value) in parameters.iter().filter(|(name, _)| *name != "position" || !is_usual)
        {
            write!(f, "&{name}={}", link::encode(value))?;
        }
        match self.inquiry {
            Inquiry::FewestMoves => Ok(()),
            Inquiry::CanItBeDone => f.write_str("&ask=possible"),
        }
    }
}
