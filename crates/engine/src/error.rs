use alloc::{boxed::Box, string::String};

use crate::{Piece, rules::IllegalMove};

/// Why a piece of input was refused. Items, rows and moves are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the text is longer than the limit of 1 MB")]
    TextTooLong,
    #[error(
        "there is no puzzle called \"{0}\"; try topspin, topspin-N-K, line-N-K, fifteen, \
         tiles-WxH, pancakes, burnt, books, burnt-books or backspin"
    )]
    UnknownPuzzle(String),
    #[error("the number of beads is outside the limit of 3 to 100")]
    BeadCount,
    #[error("the turntable is outside the limit of 2 to {0} beads, the number on the track")]
    TurntableWidth(usize),
    #[error("the board is outside the limit of 2 to 12 tiles a side")]
    BoardSize,
    #[error("the number of pieces is outside the limit of 1 to 500")]
    PieceCount,
    #[error("{puzzle} always has {pieces} places; its id sets the size")]
    FixedSize { puzzle: String, pieces: usize },

    #[error("the list of pieces is empty")]
    Empty,
    #[error("item {item}, \"{text}\", is not a whole number")]
    NotANumber { item: usize, text: String },
    #[error("item {item}, {text}, is past the limit of 9,999")]
    LabelTooLarge { item: usize, text: String },
    #[error("the range at item {0} needs a number on each side")]
    OpenRange(usize),
    #[error("the range at item {0} does not count in ones, as the numbers before it must")]
    UnevenRange(usize),
    #[error("found {found} numbers, but {puzzle} needs {needed}")]
    WrongCount { puzzle: String, found: usize, needed: usize },
    #[error("row {row} has {found} numbers, but the board is {needed} wide")]
    WrongRow { row: usize, found: usize, needed: usize },
    #[error("item {item} is {piece}: negative sizes are for {burnt}")]
    NegativeSize { item: usize, piece: Piece, burnt: &'static str },
    #[error("item {item} is {piece}: labels cannot be negative")]
    NegativeLabel { item: usize, piece: Piece },
    #[error("item {0} is 0: sizes start at 1")]
    ZeroSize(usize),
    #[error("{0}")]
    WrongPieces(String),

    #[error("on line {0}, {1}")]
    OnLine(usize, Box<Error>),
    #[error("the text says that the board is {width}x{height}, but the puzzle is {puzzle}")]
    OtherSize { width: usize, height: usize, puzzle: String },
    #[error("is line {0} a title, or part of the list? Put # before it, or take out its words")]
    TitleOrPieces(usize),
    #[error(
        "is the {0} on the first line the size, or a piece? Put # before it, or put the list on one line"
    )]
    SizeOrPiece(usize),
    #[error("is {0} one number or two? Take out its comma, or put a space after it")]
    OneNumberOrTwo(String),
    #[error("does ({0}) mean -{0}? Write it with a minus, or without its brackets")]
    BracketedSize(u32),
    #[error(
        "does the first column number the rows, or hold pieces? Take it out, or put the list on one line"
    )]
    NumberedRows,
    #[error("a case needs a puzzle and a position with a tab between them, and this has no tab")]
    NoColumns,
    #[error("{name} must be {off} or {on}")]
    BadSwitch { name: &'static str, off: &'static str, on: &'static str },

    #[error("in the goal, {0}")]
    InGoal(Box<Error>),
    #[error(
        "there is no goal called \"{0}\"; give a list of the pieces, reversed, or for tiles \
         blank-first or spiral"
    )]
    UnknownGoal(String),
    #[error("the goal {0} is only for tiles")]
    TileGoal(&'static str),
    #[error("backspin has one goal, every ball in an area of its colour, and takes no other")]
    FixedGoal,

    #[error("move {number}, \"{text}\", is not a move of this puzzle; write {form}")]
    NotAMove { number: usize, text: String, form: &'static str },
    #[error("move {number}, {text}, is not legal: {why}")]
    IllegalMove { number: usize, text: String, why: IllegalMove },
    #[error("move {number} is not legal: there is no room for {mover} to go {way}")]
    NoSlide { number: usize, mover: &'static str, way: &'static str },
    #[error("{0}. The moves are all legal if the letters move the {1}: set letters to {1}")]
    OtherLetters(Box<Error>, &'static str),
    #[error("the slides before move {0} go past the end of the track")]
    SlidPastEnd(usize),
    #[error(
        "a named move must give its tiles by number, since a letter's tile depends on the board"
    )]
    LettersInName,
    #[error("there are more moves than the limit of 100,000")]
    TooManyMoves,
    #[error("brackets are nested past the limit of 32")]
    BracketsTooDeep,
    #[error("the bracket at character {0} has no partner")]
    UnmatchedBracket(usize),
    #[error("the ^ at character {0} needs a move or a bracket before it and a count from 1 after")]
    BadRepeat(usize),
    #[error("the {mark} at character {at} does not belong there")]
    StrayMark { mark: char, at: usize },
    #[error("\"{0}\" cannot be a name: use a letter, then up to 11 more letters or digits")]
    BadName(String),
    #[error("the name {0} already means something")]
    NameTaken(String),
    #[error("{0} needs some moves after its =")]
    EmptyDefinition(String),
    #[error("definitions are past the limit of 20 names, of 2,000 characters each")]
    DefinitionLimit,
    #[error("conj and comm take two things, as in comm(f0, (f1 f2)); see character {0}")]
    BadPair(usize),
    #[error("only beads can be shifted; see character {0}")]
    NoShift(usize),
    #[error("the shift at character {at} leaves the track, whose flips run from f0 to f{last}")]
    ShiftPastEnd { at: usize, last: usize },
    #[error("backspin moves cannot be inverted, since their inverses depend on the hole")]
    NoInverse,
    #[error(
        "\"at\" is \"{text}\", but must be a whole number from 0 to {moves}, the number of moves"
    )]
    BadAt { text: String, moves: usize },
    #[error("there is no solver called \"{0}\"; try method, fast or optimal")]
    UnknownSolver(String),
}

/// As much of a user's text as a message should repeat, without control characters.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let mut short: String = text.chars().take(LONGEST).map(printable).collect();
    if text.chars().nth(LONGEST).is_some() {
        short.push('…');
    }
    short
}
