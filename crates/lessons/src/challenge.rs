//! One item of a lesson: a board, a question about it, and the teacher's words.

use permuzzle_engine::{
    Board, Move, Piece,
    maths::counting::has_impossible_positions,
    notation::{Switches, read_moves, write_list},
};
use permuzzle_messages::{Message, message};

use crate::{
    Question,
    formats::{CRC, StoredQuestion},
    limits,
};

/// What picks a student's own positions.
pub type Seed = u16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub board: Board,
    pub prompt: String,
    pub question: Question,
    /// The text that is shown after a right answer, and in the key. For free text it is a model
    /// answer.
    pub explanation: String,
    /// Whether the board is left out, as only that of a [worded](Question::is_worded) question can
    /// be.
    pub hides_board: bool,
    /// Positions of the same pieces and like difficulty, one of which a student may get instead.
    pub others: Vec<Board>,
    /// A number that tells one worded question from another, however their words are mended.
    pub id: u16,
}

impl From<Board> for Challenge {
    fn from(board: Board) -> Self {
        // A lesson keeps the only moves with the question.
        let only = write_list(board.only());
        Self {
            board: board.with_all_moves(),
            prompt: String::new(),
            question: Question::Solve { within: None, only },
            explanation: String::new(),
            hides_board: false,
            others: Vec::new(),
            id: 0,
        }
    }
}

impl Challenge {
    /// The same for the same question, in every release. Words and a multiple choice's key are no
    /// part of it, so mending those spoils nobody's work.
    pub fn identity(&self) -> String {
        let board = &self.board;
        let position = format!(
            "{}:{}:{}",
            board.puzzle(),
            write_list(board.pieces()),
            write_list(board.target())
        );
        match &self.question {
            Question::Choice { choices, .. } => format!("choice:{}:{}", self.id, choices.len()),
            Question::Text => format!("text:{}", self.id),
            Question::Page { .. } => format!("page:{}", self.id),
            Question::Robot { burnt } => format!("robot:{burnt}"),
            _ if self.is_plain_solve() => position,
            question => {
                let others = Vec::from_iter(self.others.iter().map(Board::pieces));
                let details = postcard::to_allocvec(&(StoredQuestion::from(question), others))
                    .unwrap_or_default();
                format!("{position}:{:x}", CRC.checksum(&details))
            }
        }
    }

    /// Whether it asks no more than version 1 of the formats could.
    pub fn is_plain_solve(&self) -> bool {
        self.question == Question::default() && self.others.is_empty()
    }

    pub fn shows_board(&self) -> bool {
        match self.question {
            Question::Robot { .. } => false,
            _ => !(self.hides_board && self.question.is_worded()),
        }
    }

    /// The only moves that may be used, or none if all may be.
    pub fn allowed_moves(&self) -> Vec<Move> {
        let Some(only) = self.question.only() else { return Vec::new() };
        let mut allowed = Vec::new();
        let named = read_moves(self.board.puzzle(), only).unwrap_or_default();
        for mv in named.into_iter().take(limits::SEQUENCE) {
            if !allowed.contains(&mv) {
                allowed.push(mv);
            }
        }
        allowed
    }

    /// The board as it is played. It has only the moves that are allowed, if the engine can restrict it.
    pub fn played_board(&self) -> Board {
        self.board.restricted_to(&self.allowed_moves()).unwrap_or_else(|_| self.board.clone())
    }

    /// The moves that are allowed, if the [board](Self::played_board) cannot be restricted to them.
    /// Then hints and the solver would use others.
    pub fn unenforced_moves(&self) -> Vec<Move> {
        let allowed = self.allowed_moves();
        if self.board.restricted_to(&allowed).is_ok() { Vec::new() } else { allowed }
    }

    /// Whether a student may answer a solve by calling it impossible.
    pub fn may_be_called_impossible(&self) -> bool {
        self.question.is_solve()
            && self.allowed_moves().is_empty()
            && has_impossible_positions(&self.board)
    }

    /// The board with its pieces in another order, if those are its pieces.
    pub fn arranged(&self, pieces: &[Piece]) -> Option<Board> {
        self.board.with_pieces(pieces)
    }

    /// The same from a position as it is typed, or a clause on what is wrong with that.
    pub fn board_at(&self, position: &str) -> Result<Board, Message> {
        // Tiles may repeat only beside their goal.
        let needs_goal = self.board.puzzle().needs_goal_for_repeats();
        let goal = if needs_goal { self.board.goal().to_string() } else { String::new() };
        let parsed =
            Board::parse(self.board.puzzle().clone(), position, &goal, Switches::default());
        let pieces = parsed.map_err(|error| error.message())?.board.pieces().to_vec();
        self.arranged(&pieces).ok_or(message!(position_other_pieces))
    }

    pub fn prompt_limit(&self) -> usize {
        if self.question.is_page() { limits::PAGE } else { limits::PROMPT }
    }

    /// A copy without whatever is past a limit.
    pub(crate) fn within_limits(&self) -> Self {
        let mut cut = self.clone();
        limit_length(&mut cut.prompt, self.prompt_limit());
        limit_length(&mut cut.explanation, limits::DETAIL);
        for text in cut.question.texts() {
            limit_length(text, limits::DETAIL);
        }
        if let Question::Choice { choices, .. } = &mut cut.question {
            choices.truncate(limits::CHOICES);
        }
        cut.others.truncate(limits::OTHER_POSITIONS);
        cut
    }

    /// A copy without what a student's device has no use for.
    pub(crate) fn student_copy(&self) -> Self {
        let mut copy = self.clone();
        if let Question::Choice { choices, right, secret: true } = &mut copy.question {
            choices.iter_mut().for_each(|choice| choice.feedback.clear());
            *right = None;
        }
        if !copy.question.is_marked() {
            copy.explanation.clear();
        }
        copy
    }
}

pub(crate) fn limit_length(text: &mut String, characters: usize) {
    if let Some((end, _)) = text.char_indices().nth(characters) {
        text.truncate(end);
    }
}
