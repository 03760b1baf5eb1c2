use alloc::{boxed::Box, string::String};

use crate::{Message, Piece, limits, rules::IllegalMove};

/// Why a piece of input was refused. Items, rows and moves are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    TextTooLong,
    UnknownPuzzle(String),
    BeadCount,
    TurntableWidth(usize),
    BoardSize,
    PieceCount,
    FixedSize {
        puzzle: String,
        pieces: usize,
    },

    Empty,
    NotANumber {
        item: usize,
        text: String,
    },
    LabelTooLarge {
        item: usize,
        text: String,
    },
    OpenRange(usize),
    UnevenRange(usize),
    WrongCount {
        puzzle: String,
        found: usize,
        needed: usize,
    },
    WrongRow {
        row: usize,
        found: usize,
        needed: usize,
    },
    NegativeSize {
        item: usize,
        piece: Piece,
        burnt: &'static str,
    },
    NegativeLabel {
        item: usize,
        piece: Piece,
    },
    ZeroSize(usize),
    /// The pieces are not the puzzle's, or the goal's are not the position's; in English.
    WrongPieces(String),

    OnLine(usize, Box<Error>),
    OtherSize {
        width: usize,
        height: usize,
        puzzle: String,
    },
    TitleOrPieces(usize),
    SizeOrPiece(usize),
    OneNumberOrTwo(String),
    BracketedSize(u32),
    NumberedRows,
    NoColumns,
    BadSwitch {
        name: &'static str,
        off: &'static str,
        on: &'static str,
    },

    InGoal(Box<Error>),
    UnknownGoal(String),
    TileGoal(&'static str),
    FixedGoal,

    NotAMove {
        number: usize,
        text: String,
        form: &'static str,
    },
    IllegalMove {
        number: usize,
        text: String,
        why: IllegalMove,
    },
    NoSlide {
        number: usize,
        mover: &'static str,
        way: &'static str,
    },
    OtherLetters(Box<Error>, &'static str),
    SlidPastEnd(usize),
    LettersInName,
    TooManyMoves,
    BracketsTooDeep,
    UnmatchedBracket(usize),
    BadRepeat(usize),
    StrayMark {
        mark: char,
        at: usize,
    },
    BadName(String),
    NameTaken(String),
    EmptyDefinition(String),
    DefinitionLimit,
    BadPair(usize),
    NoShift(usize),
    ShiftPastEnd {
        at: usize,
        last: usize,
    },
    NoInverse,
    BadAt {
        text: String,
        moves: usize,
    },
    UnknownSolver(String),
    /// What [`Board::parse`](crate::Board::parse) and [`link::read`](crate::link::read) give in
    /// place of [`WrongPieces`](Self::WrongPieces), so that it can be translated.
    MismatchedPieces(Message),
}

impl Error {
    pub(crate) fn in_goal(self) -> Self {
        Self::InGoal(Box::new(self))
    }

    /// The error as release 1's functions give it: `WrongPieces` for `MismatchedPieces`.
    pub(crate) fn into_english(self) -> Self {
        match self {
            Self::MismatchedPieces(message) => Self::WrongPieces(message.text()),
            Self::InGoal(error) => error.into_english().in_goal(),
            other => other,
        }
    }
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

/// Refuses a text that is too long to read.
pub(crate) fn check_text(text: &str) -> Result<(), Error> {
    if text.len() > limits::TEXT_BYTES {
        return Err(Error::TextTooLong);
    }
    Ok(())
}
