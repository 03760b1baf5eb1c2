//! Errors in words.

use alloc::{string::ToString, vec::Vec};
use core::fmt;

use permuzzle_messages::{Message, comma_list, message};

use crate::{
    Error,
    registry::id_forms,
    rules::{Direction, IllegalMove},
};

impl Error {
    /// What is wrong, as a clause with no capital letter or full stop. The error displays as this.
    ///
    /// ```
    /// use permuzzle_engine::Board;
    ///
    /// let error = Board::read("pancakes".parse()?, "3,0,1", "").unwrap_err();
    /// assert_eq!(error.message().to_string(), "item 2 is 0: sizes start at 1");
    /// # Ok::<(), permuzzle_engine::Error>(())
    /// ```
    pub fn message(&self) -> Message {
        match *self {
            Self::TextTooLong => message!(error_text_too_long),
            Self::UnknownPuzzle(ref text) => unknown_puzzle(text),
            Self::BeadCount => message!(error_bead_count),
            Self::TurntableWidth(beads) => message!(error_turntable_width, beads),
            Self::BoardSize => message!(error_board_size),
            Self::PieceCount => message!(error_piece_count),
            Self::FixedSize { ref puzzle, pieces } => message!(error_fixed_size, puzzle, pieces),

            Self::Empty => message!(error_empty),
            Self::NotANumber { item, ref text } => message!(error_not_a_number, item, text),
            Self::LabelTooLarge { item, ref text } => message!(error_label_too_large, item, text),
            Self::OpenRange(item) => message!(error_open_range, item),
            Self::WrongCount { puzzle, found, needed } => {
                message!(error_wrong_count, puzzle = puzzle.to_string(), found, needed)
            }
            Self::NotTheSize { found, size } => {
                let puzzle = message!(error_size_asked_for);
                message!(error_wrong_count, puzzle, found, needed = size)
            }
            Self::WrongRow { row, found, needed } => {
                message!(error_wrong_row, row, found, needed)
            }
            Self::NegativeSize { item, piece, burnt } => {
                message!(error_negative_size, item, piece, burnt)
            }
            Self::NegativeLabel { item, piece } => message!(error_negative_label, item, piece),
            Self::ZeroSize(item) => message!(error_zero_size, item),
            Self::MismatchedPieces(ref why)
            | Self::BadLabels(ref why)
            | Self::BadCycles(ref why)
            | Self::BadCase(ref why) => why.clone(),
            Self::Unclear(ref unclear) => unclear.message.clone(),
            Self::BadDiskColours(ref text) => message!(backspin_bad_disk_colours, text),

            Self::OnLine(line, ref error) => {
                message!(error_on_line, line, error = error.message())
            }
            Self::OtherSize { width, height, ref puzzle } => {
                message!(error_other_size, width, height, puzzle)
            }
            Self::TitleOrPieces(line) => message!(error_title_or_pieces, line),
            Self::SizeOrPiece(number) => message!(error_size_or_piece, number),
            Self::OneNumberOrTwo(ref text) => message!(error_one_number_or_two, text),
            Self::BracketedSize(size) => message!(error_bracketed_size, size),
            Self::NumberedRows => message!(error_numbered_rows),
            Self::BadSwitch { name, off, on } => message!(error_bad_switch, name, off, on),

            Self::InGoal(ref error) => message!(error_in_goal, error = error.message()),
            Self::UnknownGoal(ref text) => message!(error_unknown_goal, text),
            Self::TileGoal(name) => message!(error_tile_goal, name),
            Self::FixedGoal => message!(error_fixed_goal),

            Self::NotAMove { number, ref text, ref form } => {
                message!(error_not_a_move, number, text, form = form.clone())
            }
            Self::IllegalMove { number, ref text, why } => {
                message!(error_illegal_move, number, text, why = why.message())
            }
            Self::NoSlide { number, moves_blank, way } => no_slide(number, moves_blank, way),
            Self::OtherLetters(ref error, letters) => {
                message!(error_other_letters, error = error.message(), letters)
            }
            Self::SlidPastEnd(number) => message!(error_slid_past_end, number),
            Self::LettersInName => message!(error_letters_in_name),
            Self::TooManyMoves => message!(error_too_many_moves),
            Self::BracketsTooDeep => message!(error_brackets_too_deep),
            Self::UnmatchedBracket(at) => message!(error_unmatched_bracket, at),
            Self::CountOrMove(at) => message!(error_count_or_move, at),
            Self::BadRepeat(at) => message!(error_bad_repeat, at),
            Self::StrayMark { mark, at } => message!(error_stray_mark, mark = mark.to_string(), at),
            Self::BadName(ref name) => message!(error_bad_name, name),
            Self::NameTaken(ref name) => message!(error_name_taken, name),
            Self::EmptyDefinition(ref name) => message!(error_empty_definition, name),
            Self::DefinitionLimit => message!(error_definition_limit),
            Self::BadPair(at) => message!(error_bad_pair, at),
            Self::NoShift(at) => message!(error_no_shift, at),
            Self::ShiftPastEnd { at, last } => message!(error_shift_past_end, at, last),
            Self::NoInverse => message!(error_no_inverse),
            Self::BadAt { ref text, moves } => message!(error_bad_at, text, moves),
            Self::UnknownSolver(ref text) => message!(error_unknown_solver, text),
        }
    }
}

fn unknown_puzzle(text: &str) -> Message {
    let mut ids = Vec::from_iter(id_forms());
    let last_id = ids.pop().unwrap_or_default();
    message!(error_unknown_puzzle, text, ids = comma_list(ids), last_id)
}

fn no_slide(number: usize, moves_blank: bool, way: Direction) -> Message {
    let mover = if moves_blank { message!(error_mover_blank) } else { message!(error_mover_tile) };
    let way = match way {
        Direction::Up => message!(error_way_up),
        Direction::Down => message!(error_way_down),
        Direction::Left => message!(error_way_left),
        Direction::Right => message!(error_way_right),
    };
    message!(error_no_slide, number, mover, way)
}

impl IllegalMove {
    /// Why the move cannot be played, as a clause.
    pub fn message(&self) -> Message {
        match *self {
            Self::OtherPuzzle => message!(error_other_puzzle),
            Self::PastTrack(last) => message!(error_past_track, last),
            Self::PastStack(most) => message!(error_past_stack, most),
            Self::NoSuchTile => message!(error_no_such_tile),
            Self::NotBesideBlank => message!(error_not_beside_blank),
            Self::IsHole => message!(error_is_hole),
            Self::NotBesideHole => message!(error_not_beside_hole),
            Self::EqualTiles => message!(error_equal_tiles),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl core::error::Error for Error {}

impl core::error::Error for IllegalMove {}
