use alloc::{string::ToString, vec::Vec};

use permuzzle_messages::{Argument, Message, and_list, message, t};

use crate::{
    Action, Error, Goal, Move, Piece, Puzzle, Verdict,
    goal::in_goal,
    limits,
    notation::{PieceList, Switches},
    rules::{IllegalMove, Stack, backspin, hole},
};

/// A valid position of a puzzle, with its goal. It may well be impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    puzzle: Puzzle,
    goal: Goal,
    target: Vec<Piece>,
    pieces: Vec<Piece>,
}

/// A board that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed {
    pub board: Board,
    /// A sentence on how the position was taken, if it was not a plain list.
    pub note: Option<Message>,
}

impl Board {
    pub fn new(puzzle: Puzzle, pieces: Vec<Piece>, goal: Goal) -> Result<Self, Error> {
        Self::checked(puzzle, pieces, goal).map_err(Error::into_english)
    }

    pub(crate) fn checked(puzzle: Puzzle, pieces: Vec<Piece>, goal: Goal) -> Result<Self, Error> {
        check_pieces(puzzle, &pieces)?;
        let target = goal.target(puzzle, &pieces)?;
        Ok(Self { puzzle, goal, target, pieces })
    }

    /// Reads a position and a goal; an empty goal is the default one.
    pub fn read(puzzle: Puzzle, position: &str, goal: &str) -> Result<Self, Error> {
        let parsed = Self::parse(puzzle, position, goal, Switches::default());
        parsed.map(|parsed| parsed.board).map_err(Error::into_english)
    }

    /// As [`read`](Self::read), with a sentence on how the position was taken if it was not plain.
    #[inline(never)]
    pub fn parse(
        puzzle: Puzzle,
        position: &str,
        goal: &str,
        switches: Switches,
    ) -> Result<Parsed, Error> {
        let list = PieceList::read(puzzle, position, switches)?;
        let note = list.explanation();
        let board = Self::checked(puzzle, list.pieces, Goal::interpret(puzzle, goal, switches)?)?;
        Ok(Parsed { board, note })
    }

    /// The board standing at its goal. A stack takes its pieces from a listed goal, or else is
    /// 1 to `size`, or else of the usual size.
    pub fn solved(puzzle: Puzzle, goal: Goal, size: Option<usize>) -> Result<Self, Error> {
        Self::checked_solved(puzzle, goal, size).map_err(Error::into_english)
    }

    pub(crate) fn checked_solved(
        puzzle: Puzzle,
        goal: Goal,
        size: Option<usize>,
    ) -> Result<Self, Error> {
        const USUAL_STACK: usize = 7;
        let count = match (puzzle.places(), size) {
            (Some(pieces), Some(size)) if size != pieces => {
                return Err(Error::FixedSize { puzzle: puzzle.to_string(), pieces });
            }
            (places, size) => places.or(size).unwrap_or(USUAL_STACK),
        };
        if !limits::STACK.contains(&count) {
            return Err(Error::PieceCount);
        }
        let pieces = match (&goal, puzzle) {
            (Goal::Listed(listed), _) => {
                check_pieces(puzzle, listed).map_err(in_goal)?;
                if size.is_some_and(|size| size != listed.len()) {
                    let (puzzle, found) = (t!(error_size_asked_for), listed.len());
                    return Err(in_goal(Error::WrongCount { puzzle, found, needed: count }));
                }
                listed.clone()
            }
            (_, Puzzle::Backspin) => backspin::solved().to_vec(),
            (_, Puzzle::Tiles(_)) => (0..count as Piece).collect(),
            _ => (1..=count as Piece).collect(),
        };
        Ok(Self::checked(puzzle, pieces, goal)?.at_goal())
    }

    /// The same puzzle and pieces, standing at the goal.
    pub fn at_goal(&self) -> Self {
        self.arranged(self.target.clone())
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The goal as a position.
    pub fn target(&self) -> &[Piece] {
        &self.target
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The different sizes or labels among the pieces, ascending and without signs.
    pub fn sizes(&self) -> Vec<Piece> {
        distinct_sizes(self.pieces.iter())
    }

    pub fn is_solved(&self) -> bool {
        match self.puzzle {
            Puzzle::Beads(track) => track.is_solved(&self.pieces, &self.target),
            Puzzle::Backspin => backspin::misplaced(&self.pieces) == 0,
            Puzzle::Tiles(_) | Puzzle::Stack(_) => self.pieces == self.target,
        }
    }

    /// Whether the goal can be reached.
    pub fn is_solvable(&self) -> bool {
        crate::solvability::is_solvable(self)
    }

    /// Whether the goal can be reached, and why.
    pub fn verdict(&self) -> Verdict {
        Verdict { solvable: self.is_solvable(), reason: crate::text::verdict(self).text() }
    }

    /// What a move would do here.
    pub fn action(&self, mv: Move) -> Result<Action, IllegalMove> {
        match (self.puzzle, mv) {
            (Puzzle::Beads(track), Move::Turn(start)) => track.action(start),
            (Puzzle::Tiles(grid), Move::Tile(tile)) => grid.action(&self.pieces, tile),
            (Puzzle::Stack(stack), Move::Flip(end, count)) => {
                stack.action(end, count, self.pieces.len())
            }
            (Puzzle::Backspin, Move::Ball(slot)) => backspin::action(&self.pieces, slot),
            _ => Err(IllegalMove::OtherPuzzle),
        }
    }

    /// Plays a move and returns the move that takes it back.
    pub fn play(&mut self, mv: Move) -> Result<Move, IllegalMove> {
        let action = self.action(mv)?;
        action.apply(&mut self.pieces);
        Ok(match (mv, action) {
            (Move::Ball(_), Action::Slide { to, .. }) => Move::Ball(to),
            _ => mv,
        })
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let pieces = &self.pieces;
        match self.puzzle {
            Puzzle::Beads(track) => (0..track.flips()).map(Move::Turn).collect(),
            Puzzle::Tiles(grid) => {
                grid.neighbours(hole(pieces)).map(|cell| Move::Tile(pieces[cell])).collect()
            }
            Puzzle::Stack(stack) => {
                let flips = |&end| (1..=pieces.len()).map(move |count| Move::Flip(end, count));
                stack.ends().iter().flat_map(flips).collect()
            }
            Puzzle::Backspin => backspin::neighbours(hole(pieces)).map(Move::Ball).collect(),
        }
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

    /// The same puzzle and goal at another arrangement of the same pieces.
    pub(crate) fn arranged(&self, pieces: Vec<Piece>) -> Self {
        Self { pieces, ..self.clone() }
    }
}

fn distinct_sizes<'a>(pieces: impl Iterator<Item = &'a Piece>) -> Vec<Piece> {
    let mut sizes: Vec<Piece> = pieces.map(|piece| piece.abs()).collect();
    sizes.sort_unstable();
    sizes.dedup();
    sizes
}

pub(crate) fn check_pieces(puzzle: Puzzle, pieces: &[Piece]) -> Result<(), Error> {
    match (puzzle.places(), pieces.len()) {
        (_, 0) => return Err(Error::Empty),
        (Some(needed), found) if found != needed => {
            return Err(Error::WrongCount { puzzle: puzzle.to_string(), found, needed });
        }
        (_, found) if !limits::STACK.contains(&found) => return Err(Error::PieceCount),
        _ => {}
    }
    for (item, &piece) in (1..).zip(pieces) {
        check_piece(puzzle, item, piece)?;
    }
    match puzzle {
        Puzzle::Beads(_) => check_same_pieces(pieces, &distinct_sizes(pieces.iter()), |label| {
            message!(beads_bead, label).into()
        }),
        Puzzle::Tiles(grid) => {
            check_same_pieces(pieces, &Vec::from_iter(0..grid.cells() as Piece), Argument::from)
        }
        Puzzle::Stack(_) => Ok(()),
        Puzzle::Backspin => check_same_pieces(pieces, &backspin::solved(), |number| {
            message!(backspin_colour_number, number).into()
        }),
    }
}

fn check_piece(puzzle: Puzzle, item: usize, piece: Piece) -> Result<(), Error> {
    match puzzle {
        _ if u32::from(piece.unsigned_abs()) > limits::LABEL => {
            Err(Error::LabelTooLarge { item, text: piece.to_string() })
        }
        Puzzle::Stack(_) if piece == 0 => Err(Error::ZeroSize(item)),
        _ if piece >= 0 || puzzle.is_burnt() => Ok(()),
        Puzzle::Stack(stack) => {
            Err(Error::NegativeSize { item, piece, burnt: Stack { burnt: true, ..stack }.id() })
        }
        _ => Err(Error::NegativeLabel { item, piece }),
    }
}

/// Compares two lists as bags of pieces, signs aside, and says what is over and under.
pub(crate) fn check_same_pieces(
    found: &[Piece],
    needed: &[Piece],
    name: fn(Piece) -> Argument,
) -> Result<(), Error> {
    const MOST_NAMED: usize = 3;
    let count =
        |list: &[Piece], size: Piece| list.iter().filter(|piece| piece.abs() == size).count();
    let times = |count: usize| message!(engine_times, count);
    let mut surplus = Vec::new();
    let mut lacking = Vec::new();
    for size in distinct_sizes(found.iter().chain(needed)) {
        let has = count(found, size);
        let needs = count(needed, size);
        if has == needs {
            continue;
        }
        let piece = name(size);
        let fault = match (has, needs) {
            (0, _) => message!(error_piece_missing, piece),
            (_, 0) => message!(error_piece_foreign, piece),
            (_, 1) => message!(error_piece_repeated, piece, found = times(has)),
            _ => message!(error_piece_miscounted, piece, found = times(has), needed = times(needs)),
        };
        if has > needs { &mut surplus } else { &mut lacking }.push(fault);
    }
    let total = surplus.len() + lacking.len();
    let mut faults = surplus;
    faults.truncate(MOST_NAMED);
    faults.extend(lacking.into_iter().take(MOST_NAMED));
    if total > faults.len() {
        faults.push(message!(error_more_pieces, count = total - faults.len()));
    }
    if faults.is_empty() { Ok(()) } else { Err(Error::MismatchedPieces(and_list(faults))) }
}
