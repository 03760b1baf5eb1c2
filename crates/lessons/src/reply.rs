//! A student's answers to a question that is not a solve.

use permuzzle_engine::{Move, Piece, notation::plain_characters};
use permuzzle_messages::{Message, comma_list, message, ordered_list};
use permuzzle_robot::Robot;

use crate::{
    Challenge, Question, Why,
    arithmetic::{evaluate, is_plain_number},
    challenge::limit_length,
    limits,
    paper::position_on_paper,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Either half is missing while it is still a draft.
    Verdict {
        is_possible: Option<bool>,
        why: Option<Why>,
    },
    Position(Vec<Piece>),
    /// A number's digits, or the arithmetic that gives it. A draft is whatever has been typed.
    Number(String),
    Moves(Vec<Move>),
    /// The choice that was picked, counted from 1.
    Choice(usize),
    Text(String),
    Robot(Robot),
    /// Cycles or moves, as they were typed.
    Notation(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replies {
    /// The one that counts.
    pub last: Option<Reply>,
    /// The first, if another has followed it. It shows the teacher what the student thought.
    pub first: Option<Reply>,
    /// How many replies were given. For free text, each edit is one.
    pub tries: usize,
}

impl Replies {
    /// The same reply twice running is one try.
    pub fn add(&mut self, mut reply: Reply) {
        if let Reply::Text(text) | Reply::Number(text) | Reply::Notation(text) = &mut reply {
            limit_length(text, limits::REPLY);
        }
        if self.last.as_ref() == Some(&reply) {
            return;
        }
        let replaced = self.last.replace(reply);
        if self.first.is_none() && !matches!(replaced, Some(Reply::Text(_))) {
            self.first = replaced;
        }
        self.tries = self.tries.saturating_add(1);
    }

    /// Whether these could be `earlier` with more tries after it, and not other work.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let began_alike = match &earlier.last {
            None | Some(Reply::Text(_)) => true,
            Some(last) => self.first.as_ref() == Some(earlier.first.as_ref().unwrap_or(last)),
        };
        began_alike && self.tries > earlier.tries
    }

    /// What a teacher should know besides the outcome.
    pub(crate) fn remark(&self) -> Message {
        comma_list(self.first.as_ref().map(|_| message!(reply_tries, count = self.tries)))
    }
}

impl Reply {
    /// A typed whole number. Arithmetic stays as it was written, for the teacher to read, and a
    /// plain number loses its separators and leading zeros.
    pub fn number(typed: &str) -> Option<Self> {
        let digits = evaluate(typed)?;
        let is_plain = is_plain_number(&plain_characters(typed));
        Some(Self::Number(if is_plain { digits } else { typed.trim().into() }))
    }

    /// The reply in words, for the teacher.
    pub fn message(&self, challenge: &Challenge) -> Message {
        match self {
            Self::Verdict { is_possible, why } => message!(
                reply_verdict,
                is_possible = *is_possible == Some(true),
                why = comma_list(why.map(|why| why.message(&challenge.board)))
            ),
            Self::Position(pieces) => match challenge.arranged(pieces) {
                Some(disk) if disk.puzzle().has_colours() => {
                    position_on_paper(&challenge.board, &disk)
                }
                _ => ordered_list(pieces.iter().copied()),
            },
            Self::Moves(moves) => ordered_list(moves.iter().map(Move::to_string)),
            Self::Number(text) | Self::Text(text) | Self::Notation(text) => {
                message!(verbatim, text)
            }
            Self::Choice(number) => {
                let Question::Choice { choices, .. } = &challenge.question else {
                    return message!(verbatim, text = *number);
                };
                comma_list(choices.get(number.wrapping_sub(1)).map(|choice| &choice.text))
            }
            Self::Robot(robot) => comma_list(robot.blocks().iter().map(|block| block.message())),
        }
    }
}
