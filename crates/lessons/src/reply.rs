//! A student's answers to a question that is not a solve.

use permuzzle_engine::notation::plain_character;
use permuzzle_engine::{Move, Piece};
use permuzzle_messages::{Message, comma_list, message, ordered_list};
use permuzzle_robot::Robot;
use serde::{Deserialize, Serialize};

use crate::{Challenge, Question, Why, challenge::limit_length, limits};

/// Codes hold the variants by position: add to the end, and never reorder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// Either half is missing while it is still a draft.
    Verdict {
        is_possible: Option<bool>,
        why: Option<Why>,
    },
    Position(Vec<Piece>),
    /// Its digits, since a count of positions may have dozens.
    Number(String),
    Moves(Vec<Move>),
    /// Counted from 1.
    Choice(usize),
    Text(String),
    Robot(Robot),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replies {
    /// The one that counts.
    pub last: Option<Reply>,
    /// The first, if another has followed it. It shows the teacher what the student thought.
    pub first: Option<Reply>,
    /// For free text, each edit is one.
    pub tries: usize,
}

impl Replies {
    /// The same reply twice running is one try.
    pub fn add(&mut self, mut reply: Reply) {
        if let Reply::Text(text) | Reply::Number(text) = &mut reply {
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

    /// What a teacher should know besides the outcome.
    pub(crate) fn remark(&self) -> Message {
        comma_list(self.first.as_ref().map(|_| message!(reply_tries, count = self.tries)))
    }
}

impl Reply {
    /// A typed whole number, without the separators and leading zeros that people write.
    pub fn number(typed: &str) -> Option<Self> {
        let typed: String = typed.chars().map(plain_character).collect();
        let mut groups = typed.trim().split(|c: char| c.is_whitespace() || ",.'’_".contains(c));
        let mut digits = String::from(groups.next()?);
        for group in groups {
            // Anything but a group of three, as in 2.5, is not a separator of thousands.
            digits += Some(group).filter(|group| group.len() == 3)?;
        }
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let zeros = digits.len() - digits.trim_start_matches('0').len().max(1);
        Some(Self::Number(digits.split_off(zeros)))
    }

    /// The reply in words, for the teacher.
    pub fn message(&self, challenge: &Challenge) -> Message {
        match self {
            Self::Verdict { is_possible, why } => message!(
                reply_verdict,
                is_possible = *is_possible == Some(true),
                why = comma_list(why.map(|why| why.message(&challenge.board)))
            ),
            Self::Position(pieces) => ordered_list(pieces.iter().copied()),
            Self::Moves(moves) => ordered_list(moves.iter().map(Move::to_string)),
            Self::Number(text) | Self::Text(text) => message!(verbatim, text),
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
