//! A position of a puzzle, with its goal.

use alloc::{boxed::Box, string::ToString, sync::Arc, vec::Vec};

use permuzzle_messages::{Argument, message};

use super::{
    Grid, Stack, Track,
    backspin::{Disk, DiskColours},
    kind::Rules,
    labels::Labels,
    move_set::{Arrangement, MoveSet},
    puzzle::{Puzzle, dispatch},
};
use crate::values::{
    Action, Error, Goal, IllegalMove, Move, Piece, check_text, distinct_sizes, invalid, limits,
};

/// A valid position of a puzzle, with its goal. The goal need not be reachable.
///
/// ```
/// use permuzzle_engine::{Board, Move};
///
/// let mut board = Board::read("tiles-2x2".parse()?, "1 2 / 0 3", "")?;
/// assert_eq!(board.target(), [1, 2, 3, 0]);
/// assert!(board.play(Move::Tile(3)).is_ok());
/// assert!(board.is_solved());
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    puzzle: Puzzle,
    goal: Goal,
    target: Vec<Piece>,
    pieces: Vec<Piece>,
    disk_colours: DiskColours,
    labels: Option<Box<Labels>>,
    /// The moves that may be made, if not all may.
    only: Option<Arc<MoveSet>>,
}

/// Whose code decides and solves a board: its puzzle's own, or else the general code.
pub(crate) enum Kind<'a> {
    Beads(Track),
    Tiles(Grid),
    Stack(Stack),
    Backspin(Disk),
    General(&'a MoveSet),
}

/// As [`dispatch!`], but for a board's [`Kind`].
macro_rules! dispatch_board {
    ($board:expr, $kind:ident => $body:expr) => {
        match $board.kind() {
            $crate::rules::Kind::Beads($kind) => $body,
            $crate::rules::Kind::Tiles($kind) => $body,
            $crate::rules::Kind::Stack($kind) => $body,
            $crate::rules::Kind::Backspin($kind) => $body,
            $crate::rules::Kind::General($kind) => $body,
        }
    };
}
pub(crate) use dispatch_board;

impl Board {
    /// A board with these pieces, if they and the goal suit the puzzle.
    ///
    /// ```
    /// use permuzzle_engine::{Board, Goal};
    ///
    /// let board = Board::new("pancakes".parse()?, vec![2, 9, 5], Goal::Reversed)?;
    /// assert_eq!(board.target(), [9, 5, 2]);
    /// assert!(Board::new("pancakes".parse()?, vec![], Goal::Ascending).is_err());
    /// # Ok::<(), permuzzle_engine::Error>(())
    /// ```
    pub fn new(puzzle: Puzzle, pieces: Vec<Piece>, goal: Goal) -> Result<Self, Error> {
        puzzle.check_pieces(&pieces, &goal)?;
        let target = puzzle.target(&goal, &pieces)?;
        Ok(Self {
            puzzle,
            goal,
            target,
            pieces,
            disk_colours: DiskColours::default(),
            labels: None,
            only: None,
        })
    }

    /// The board with A for piece 1, and so on.
    pub(crate) fn lettered(self) -> Self {
        Self { labels: Some(Labels::letters(&self.puzzle, &self.pieces).into()), ..self }
    }

    /// A board that is at its goal.
    ///
    /// A stack takes its pieces from the goal if that is listed. If not, they are 1 to `size`, or
    /// 1 to 7 if no size is given.
    ///
    /// ```
    /// use permuzzle_engine::{Board, Goal};
    ///
    /// let board = Board::solved("tiles-3x3".parse()?, Goal::Spiral, None)?;
    /// assert_eq!(board.pieces(), [1, 2, 3, 8, 0, 4, 7, 6, 5]);
    /// # Ok::<(), permuzzle_engine::Error>(())
    /// ```
    pub fn solved(puzzle: Puzzle, goal: Goal, size: Option<usize>) -> Result<Self, Error> {
        const USUAL_STACK: usize = 7;
        let count = match (puzzle.places(), size) {
            (Some(pieces), Some(size)) if size != pieces => {
                return Err(invalid!(error_fixed_size, puzzle = puzzle.to_string(), pieces));
            }
            (places, size) => places.or(size).unwrap_or(USUAL_STACK),
        };
        if !limits::STACK.contains(&count) {
            return Err(invalid!(error_piece_count));
        }
        let pieces = if let Goal::Listed(listed) = &goal {
            puzzle.check_pieces(listed, &goal).map_err(Error::in_goal)?;
            if size.is_some_and(|size| size != listed.len()) {
                let (puzzle, found) = (message!(error_size_asked_for), listed.len());
                return Err(invalid!(error_wrong_count, puzzle, found, needed = count).in_goal());
            }
            listed.clone()
        } else {
            dispatch!(&puzzle, kind => kind.usual_pieces(count))
        };
        Ok(Self::new(puzzle, pieces, goal)?.at_goal())
    }

    /// The same puzzle and pieces, standing at the goal.
    pub fn at_goal(&self) -> Self {
        self.arranged(self.target.clone())
    }

    /// The rules by which the board is played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn kind(&self) -> Kind<'_> {
        match (&self.only, &self.puzzle) {
            (Some(only), _) => Kind::General(only),
            (None, Puzzle::Custom(custom)) => Kind::General(&custom.move_set),
            (None, &Puzzle::Beads(track)) => Kind::Beads(track),
            (None, &Puzzle::Tiles(grid)) => Kind::Tiles(grid),
            (None, &Puzzle::Stack(stack)) => Kind::Stack(stack),
            (None, Puzzle::Backspin) => Kind::Backspin(Disk),
        }
    }

    /// The moves as permutations, if the general code decides and solves this board.
    pub(crate) fn move_set(&self) -> Option<&MoveSet> {
        if let Kind::General(set) = self.kind() { Some(set) } else { None }
    }

    /// The same, for the general code itself.
    pub(crate) fn general_moves(&self) -> &MoveSet {
        self.move_set().expect("a puzzle whose moves are not permutations has experts of its own")
    }

    /// The only moves that may be made, with their inverses. The list is empty if all may be.
    pub fn only(&self) -> &[Move] {
        self.only.as_ref().map_or(&[], |only| &only.allowed)
    }

    /// The same position, on which any move may be made.
    pub fn with_all_moves(&self) -> Self {
        Self { only: None, ..self.clone() }
    }

    pub(crate) fn with_move_set(&self, only: MoveSet) -> Self {
        Self { only: Some(Arc::new(only)), ..self.clone() }
    }

    pub(crate) fn arrangement(&self) -> Arrangement<'_> {
        Arrangement { pieces: &self.pieces, target: &self.target }
    }

    /// The goal as it was chosen. [`target`](Self::target) spells it out.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The goal as a position.
    pub fn target(&self) -> &[Piece] {
        &self.target
    }

    /// Every goal as a position, from the [`target`](Self::target) on. Only a custom puzzle may have
    /// several, and each of those can reach the others.
    pub fn targets(&self) -> &[Vec<Piece>] {
        match self.puzzle.own_goals() {
            own @ [_, ..] if self.goal == Goal::Ascending => own,
            _ => core::slice::from_ref(&self.target),
        }
    }

    /// The goal in which the most pieces are where they are now.
    pub fn nearest_target(&self) -> &[Piece] {
        let astray = |target: &&Vec<Piece>| {
            target.iter().zip(&self.pieces).filter(|(wanted, piece)| wanted != piece).count()
        };
        self.targets().iter().min_by_key(astray).unwrap_or(&self.target)
    }

    /// The present position.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The colours in which a Backspin board is drawn and described.
    pub fn disk_colours(&self) -> DiskColours {
        self.disk_colours
    }

    /// The same position on a disk of other colours. Only a Backspin board changes.
    pub fn with_disk_colours(self, disk_colours: DiskColours) -> Self {
        if self.puzzle.has_colours() { Self { disk_colours, ..self } } else { self }
    }

    /// The labels and blocks that the pieces are shown with.
    pub fn labels(&self) -> &Labels {
        self.labels.as_deref().unwrap_or(Labels::NONE)
    }

    /// The same position, with the values of a link's `labels` and `blocks`. Either may be empty.
    pub fn with_labels(&self, list: &str, blocks: &str) -> Result<Self, Error> {
        check_text(list)?;
        let labels = match (list.trim(), blocks.trim()) {
            ("", "") => None,
            (list, blocks) => Some(
                Labels::read(&self.puzzle, &self.pieces, list, blocks).map_err(Error::Invalid)?,
            ),
        };
        Ok(Self { labels: labels.map(Box::new), ..self.clone() })
    }

    /// What a sentence calls a piece: its label, or else its number.
    pub fn name_of(&self, piece: Piece) -> Argument {
        self.labels().name(piece)
    }

    pub(crate) fn names_of(&self, pieces: &[Piece]) -> Vec<Argument> {
        pieces.iter().map(|&piece| self.name_of(piece)).collect()
    }

    /// The different sizes or labels among the pieces, ascending and without signs.
    pub fn sizes(&self) -> Vec<Piece> {
        distinct_sizes(&self.pieces)
    }

    /// Whether the board is at its goal. An oval may be in any rotation of it.
    pub fn is_solved(&self) -> bool {
        let mut targets = self.targets().iter();
        targets.any(|target| dispatch!(&self.puzzle, kind => kind.is_solved(&self.pieces, target)))
    }

    /// What a move would do here.
    pub fn action(&self, mv: Move) -> Result<Action, IllegalMove> {
        let action = dispatch!(&self.puzzle, kind => kind.action(&self.pieces, mv))?;
        if self.allows(mv) { Ok(action) } else { Err(IllegalMove::NotAllowed) }
    }

    /// Whether a move is among the [only](Self::only) ones, if there are such.
    fn allows(&self, mv: Move) -> bool {
        self.only.as_ref().is_none_or(|only| mv.is_among(&only.allowed))
    }

    /// Plays a move and returns the move that takes it back.
    ///
    /// ```
    /// use permuzzle_engine::{Board, Move, rules::{End, IllegalMove}};
    ///
    /// let mut board = Board::read("burnt".parse()?, "1,2,3", "")?;
    /// let flip = Move::Flip(End::Top, 2);
    /// assert_eq!(board.play(flip), Ok(flip));
    /// assert_eq!(board.pieces(), [-2, -1, 3]);
    /// assert_eq!(board.play(Move::Flip(End::Top, 4)), Err(IllegalMove::PastStack(3)));
    /// # Ok::<(), permuzzle_engine::Error>(())
    /// ```
    pub fn play(&mut self, mv: Move) -> Result<Move, IllegalMove> {
        let action = self.action(mv)?;
        action.apply(&mut self.pieces);
        Ok(dispatch!(&self.puzzle, kind => kind.inverse(mv, action, &self.pieces)))
    }

    /// The board after some moves, if they are legal.
    pub fn after(&self, moves: &[Move]) -> Option<Self> {
        let mut board = self.clone();
        moves.iter().try_for_each(|&mv| board.play(mv).map(drop)).ok()?;
        Some(board)
    }

    /// Every move that can be played now.
    ///
    /// ```
    /// use permuzzle_engine::{Board, Move};
    ///
    /// let board = Board::read("tiles-2x2".parse()?, "1,2,3,0", "")?;
    /// assert_eq!(board.legal_moves(), [Move::Tile(2), Move::Tile(3)]);
    /// # Ok::<(), permuzzle_engine::Error>(())
    /// ```
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = dispatch!(&self.puzzle, kind => kind.legal_moves(&self.pieces));
        moves.retain(|&mv| self.allows(mv));
        moves
    }

    /// The board with the pieces in two places exchanged by hand, whatever the rules say.
    pub fn swapped(&self, a: usize, b: usize) -> Self {
        let mut board = self.clone();
        board.pieces.swap(a, b);
        board
    }

    /// The board with one piece turned over by hand; only a burnt piece changes.
    pub fn turned_over(&self, place: usize) -> Self {
        let mut board = self.clone();
        if self.puzzle.is_burnt() {
            board.pieces[place] *= -1;
        }
        board
    }

    /// The same board at another position, if that has the same pieces.
    pub fn with_pieces(&self, pieces: &[Piece]) -> Option<Self> {
        let other = Self::new(self.puzzle.clone(), pieces.into(), self.goal.clone()).ok()?;
        (other.target == self.target).then(|| self.arranged(other.pieces))
    }

    /// The same puzzle and goal at another arrangement of the same pieces.
    pub(crate) fn arranged(&self, pieces: Vec<Piece>) -> Self {
        Self { pieces, ..self.clone() }
    }
}
