//! One try at a challenge that is to be solved.

use permuzzle_engine::Move;
use permuzzle_messages::{Message, comma_list, message};

use crate::{Challenge, Outcome, Question, marking::after};

/// The most help that was had on a challenge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    #[default]
    None,
    Hints,
    Solver,
}

impl Help {
    pub(crate) const ALL: [Self; 3] = [Self::None, Self::Hints, Self::Solver];
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub moves: Vec<Move>,
    pub calls_impossible: bool,
    pub help: Help,
}

impl Attempt {
    /// None if a move is not legal, or not allowed.
    pub fn replay(&self, challenge: &Challenge) -> Option<Outcome> {
        let allowed = challenge.allowed_moves();
        if !allowed.is_empty() && self.moves.iter().any(|mv| !allowed.contains(mv)) {
            return None;
        }
        let start = &challenge.board;
        let board = after(start, &self.moves)?;
        let count = self.moves.len();
        Some(match challenge.question {
            Question::Solve { within: Some(limit), .. } if board.is_solved() && count > limit => {
                Outcome::OverLimit(count)
            }
            _ if board.is_solved() => Outcome::Solved(count),
            _ if self.calls_impossible && start.is_solvable() => Outcome::WrongCall,
            _ if self.calls_impossible => Outcome::RightCall,
            _ if count == 0 => Outcome::Untried,
            _ => Outcome::Unfinished(count),
        })
    }

    /// What a teacher should know besides the outcome.
    pub(crate) fn remark(&self, outcome: Outcome) -> Message {
        let help = match self.help {
            Help::None => None,
            Help::Hints => Some(message!(attempt_with_hints)),
            Help::Solver => Some(message!(attempt_saw_solver)),
        };
        let took_back_call = self.calls_impossible && matches!(outcome, Outcome::Solved(_));
        let call = took_back_call.then(|| message!(attempt_first_called_impossible));
        comma_list(help.into_iter().chain(call))
    }
}
