//! One try at a challenge, and what it comes to.

use permuzzle_engine::{Board, Move, Progress, Puzzle, text};
use permuzzle_messages::{Message, comma_list, message};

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

/// What an attempt comes to when it is replayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The student's version of the lesson did not have this challenge.
    NotGiven,
    Untried,
    Unfinished(usize),
    Solved(usize),
    RightCall,
    WrongCall,
}

impl Attempt {
    /// None if a move is not legal.
    pub fn replay(&self, start: &Board) -> Option<Outcome> {
        let mut board = start.clone();
        self.moves.iter().try_for_each(|&mv| board.play(mv).map(drop)).ok()?;
        Some(match self.moves.len() {
            count if board.is_solved() => Outcome::Solved(count),
            _ if self.calls_impossible && start.is_solvable() => Outcome::WrongCall,
            _ if self.calls_impossible => Outcome::RightCall,
            0 => Outcome::Untried,
            count => Outcome::Unfinished(count),
        })
    }

    /// What a teacher should know besides the outcome.
    pub fn remark(&self, outcome: Outcome) -> Message {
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

/// What a student is told of an outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Praise {
    pub heading: Message,
    pub text: Message,
}

impl Outcome {
    pub fn is_done(self) -> bool {
        matches!(self, Self::Solved(_) | Self::RightCall)
    }

    /// Whether it is proved that it cannot be bettered.
    pub fn is_perfect(self, minimum: Option<Progress>) -> bool {
        match self {
            Self::Solved(count) => minimum.is_some_and(|minimum| count <= minimum.at_least),
            _ => self == Self::RightCall,
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::NotGiven => message!(outcome_not_given),
            Self::Untried => message!(outcome_untried),
            Self::Unfinished(_) => message!(outcome_unfinished),
            Self::Solved(_) => message!(outcome_solved),
            Self::RightCall => message!(outcome_right_call),
            Self::WrongCall => message!(outcome_wrong_call),
        }
    }

    /// It never gives the minimum away.
    pub fn praise(self, puzzle: Puzzle, minimum: Option<Progress>) -> Option<Praise> {
        let (heading, text) = match self {
            Self::NotGiven | Self::Untried | Self::Unfinished(_) => return None,
            Self::RightCall => (message!(praise_well_spotted), message!(praise_right_call)),
            Self::WrongCall => (message!(praise_not_so_fast), message!(praise_wrong_call)),
            Self::Solved(count) => {
                let moves = text::move_count(puzzle, count);
                match minimum {
                    _ if self.is_perfect(minimum) => {
                        (message!(praise_perfect), message!(praise_unbeatable, moves))
                    }
                    Some(best) if count < best.found => {
                        (message!(praise_brilliant), message!(praise_beats_best, moves))
                    }
                    Some(best) if count == best.found => {
                        (message!(praise_excellent), message!(praise_equals_best, moves))
                    }
                    Some(_) => (message!(praise_well_done), message!(praise_try_fewer, moves)),
                    None => (message!(praise_well_done), message!(praise_solved, moves)),
                }
            }
        };
        Some(Praise { heading, text })
    }
}
