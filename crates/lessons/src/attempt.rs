//! One try at a challenge that is to be solved.

use permuzzle_engine::Move;
use permuzzle_messages::{Message, comma_list, message};

use crate::{Challenge, Outcome, Question};

/// The most help that was had on a challenge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    #[default]
    None,
    /// The student was told something, and made every move.
    Hints,
    /// A hint made a move for the student.
    Played,
    Solver,
}

impl Help {
    /// Each kind of help, in the order of its number in codes and saved work.
    const STORED: [Self; 4] = [Self::None, Self::Hints, Self::Solver, Self::Played];

    pub(crate) fn number(self) -> usize {
        Self::STORED.iter().position(|&help| help == self).unwrap_or_default()
    }

    pub(crate) fn numbered(number: usize) -> Option<Self> {
        Self::STORED.get(number).copied()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub moves: Vec<Move>,
    pub calls_impossible: bool,
    pub help: Help,
}

impl Attempt {
    /// What the moves come to, or `None` if one is not legal or not allowed.
    pub fn replay(&self, challenge: &Challenge) -> Option<Outcome> {
        let allowed = challenge.allowed_moves();
        if !allowed.is_empty() && self.moves.iter().any(|&mv| !mv.is_among(&allowed)) {
            return None;
        }
        let start = &challenge.board;
        let board = start.after(&self.moves)?;
        let count = self.moves.len();
        Some(match challenge.question {
            Question::Solve { within: Some(limit), .. } if board.is_solved() && count > limit => {
                Outcome::OverLimit(count)
            }
            _ if board.is_solved() => Outcome::Solved(count),
            _ if self.calls_impossible && !start.is_impossible() => Outcome::WrongCall,
            _ if self.calls_impossible => Outcome::RightCall,
            _ if count == 0 => Outcome::Untried,
            _ => Outcome::Unfinished(count),
        })
    }

    /// Whether a finished attempt is the student's own at the first try. A hint on an impossible
    /// board says that it is impossible, which is the whole answer.
    pub(crate) fn is_unaided(&self, challenge: &Challenge) -> bool {
        match challenge.board.is_impossible() {
            false => self.help < Help::Played && !self.calls_impossible,
            true => self.help == Help::None,
        }
    }

    /// A key that puts the better of two finished attempts first.
    pub(crate) fn rank(&self, challenge: &Challenge) -> impl Ord + use<> {
        (!self.is_unaided(challenge), self.help, self.moves.len())
    }

    /// What a teacher should know besides the outcome.
    pub(crate) fn remark(&self, outcome: Outcome) -> Message {
        let help = match self.help {
            Help::None => None,
            Help::Hints => Some(message!(attempt_with_hints)),
            Help::Played => Some(message!(attempt_hints_played)),
            Help::Solver => Some(message!(attempt_saw_solver)),
        };
        let took_back_call = self.calls_impossible && matches!(outcome, Outcome::Solved(_));
        let call = took_back_call.then(|| message!(attempt_first_called_impossible));
        comma_list(help.into_iter().chain(call))
    }
}
