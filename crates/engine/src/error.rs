//! Why input is refused. The words are in `text/errors.rs`.

use alloc::{boxed::Box, string::String};

use crate::{
    Message, Piece, Puzzle, limits,
    notation::Unclear,
    rules::{Direction, IllegalMove},
};

/// Why a piece of input was refused. Items, rows and moves are counted from 1.
///
/// ```
/// use permuzzle_engine::{Board, Error};
///
/// let error = Board::read("tiles-2x2".parse()?, "1,2,0", "").unwrap_err();
/// assert!(matches!(error, Error::WrongCount { found: 3, needed: 4, .. }));
/// assert_eq!(error.to_string(), "found 3 numbers, but tiles-2x2 needs 4");
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// A text is longer than [`limits::TEXT_BYTES`].
    TextTooLong,
    /// This is not the id of any puzzle.
    UnknownPuzzle(String),
    /// The number of beads is outside [`limits::BEADS`].
    BeadCount,
    /// The turntable holds fewer than two beads, or more than the track, which has this many.
    TurntableWidth(usize),
    /// A side of a tile board is outside [`limits::TILES_A_SIDE`].
    BoardSize,
    /// The number of pieces is outside [`limits::STACK`].
    PieceCount,
    /// A size was asked for, but the puzzle's id gives it another.
    FixedSize { puzzle: String, pieces: usize },

    /// The position has no pieces.
    Empty,
    /// An item of a position is not a whole number.
    NotANumber { item: usize, text: String },
    /// An item is larger than [`limits::LABEL`].
    LabelTooLarge { item: usize, text: String },
    /// The dots at this item do not have a number on each side.
    OpenRange(usize),
    /// A position has too many or too few pieces.
    WrongCount { puzzle: Puzzle, found: usize, needed: usize },
    /// A list does not have the `size` that was asked for.
    NotTheSize { found: usize, size: usize },
    /// A row of tiles is not as long as the board is wide.
    WrongRow { row: usize, found: usize, needed: usize },
    /// A plain stack has a negative size. `burnt` is the id of the puzzle that allows one.
    NegativeSize { item: usize, piece: Piece, burnt: &'static str },
    /// A bead, tile or ball is negative.
    NegativeLabel { item: usize, piece: Piece },
    /// This item of a stack is 0.
    ZeroSize(usize),
    /// The pieces are not the puzzle's, or the goal's are not the position's.
    MismatchedPieces(Message),

    /// An error on this line of a text that has several.
    OnLine(usize, Box<Error>),
    /// The text begins with a size that is not the puzzle's.
    OtherSize { width: usize, height: usize, puzzle: String },
    /// This line could be a title, or part of the list.
    TitleOrPieces(usize),
    /// This number, alone on the first line, could be the size or a piece.
    SizeOrPiece(usize),
    /// This text could be two numbers, or one number with a comma in it.
    OneNumberOrTwo(String),
    /// This size is in brackets, which could mean that it is negative.
    BracketedSize(u32),
    /// The first of two columns could be pieces, or the numbers of the rows.
    NumberedRows,
    /// A [switch](crate::notation::Switches) has neither of its two values.
    BadSwitch { name: &'static str, off: &'static str, on: &'static str },

    /// An error in the goal, and not in the position.
    InGoal(Box<Error>),
    /// This is not the name of a goal, or a list.
    UnknownGoal(String),
    /// The goal with this name is only for tiles.
    TileGoal(&'static str),
    /// The puzzle takes no goal but its own.
    FixedGoal,

    /// A word is not a move of the puzzle. `form` says how its moves are written.
    NotAMove { number: usize, text: String, form: Message },
    /// A move cannot be played where it comes.
    IllegalMove { number: usize, text: String, why: IllegalMove },
    /// A letter would move a tile, or the blank if it `moves_blank`, off the board.
    NoSlide { number: usize, moves_blank: bool, way: Direction },
    /// An error in moves that would all be legal if `letters` had this other value.
    OtherLetters(Box<Error>, &'static str),
    /// The beads are slid past the end of a straight track before this move.
    SlidPastEnd(usize),
    /// Letters for tiles were used in a definition, which has no board to say which tiles they move.
    LettersInName,
    /// A game or a sequence has more moves than [`limits::MOVES`].
    TooManyMoves,
    /// Brackets are nested deeper than [`limits::BRACKET_DEPTH`].
    BracketsTooDeep,
    /// The bracket at this character has no partner.
    UnmatchedBracket(usize),
    /// The `^` at this character has nothing to repeat, or no count.
    BadRepeat(usize),
    /// The number at this character could be a move, or could count or number others.
    CountOrMove(usize),
    /// A `'` or `=` has nothing before it, or dots stand for moves that are left out.
    StrayMark { mark: char, at: usize },
    /// This cannot be the name of a sequence.
    BadName(String),
    /// This name is a move, or is defined already.
    NameTaken(String),
    /// This name is defined as no moves.
    EmptyDefinition(String),
    /// Definitions are past [`limits::NAMES`] or [`limits::DEFINITION_BYTES`].
    DefinitionLimit,
    /// The `conj` or `comm` at this character is not given two things.
    BadPair(usize),
    /// The sequence at this character is shifted, but the puzzle's moves cannot be.
    NoShift(usize),
    /// A shifted sequence leaves a straight track, whose last flip has the index `last`.
    ShiftPastEnd { at: usize, last: usize },
    /// Moves were inverted, but the puzzle's moves cannot be.
    NoInverse,
    /// A link's `at` is not a number from 0 to the number of its moves.
    BadAt { text: String, moves: usize },
    /// This is not the name of a solver.
    UnknownSolver(String),
    /// A link's `disk` is not the colours of a disk that could exist.
    BadDiskColours(String),
    /// A link's `labels` or `blocks` does not fit its board.
    BadLabels(Message),
    /// A position in cycle notation has this wrong with it.
    BadCycles(Message),
    /// A line of a case file has this wrong with it.
    BadCase(Message),
    /// A position could mean several things, or is nearly something else. The message says how to
    /// put it right.
    Unclear(Box<Unclear>),
}

impl Error {
    pub(crate) fn in_goal(self) -> Self {
        Self::InGoal(Box::new(self))
    }
}

/// As much of a user's text as a message should repeat, without control characters.
///
/// ```
/// assert_eq!(permuzzle_engine::excerpt(&"ab".repeat(50)), "abababababababababababab…");
/// ```
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let mut short: String = text.chars().take(LONGEST).map(printable).collect();
    if text.chars().nth(LONGEST).is_some() {
        short.push('…');
    }
    short
}

/// Refuses a text that is too long to read.
pub(crate) fn check_text(text: &str) -> Result<(), Error> {
    if text.len() > limits::TEXT_BYTES {
        return Err(Error::TextTooLong);
    }
    Ok(())
}
