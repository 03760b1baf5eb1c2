//! What an answer comes to.

use permuzzle_engine::{Progress, Puzzle, text};
use permuzzle_messages::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The student was not asked this: it is a page, or their version of the lesson lacked it.
    NotGiven,
    Untried,

    // Of an attempt to solve, with how many moves it has.
    Unfinished(usize),
    Solved(usize),
    OverLimit(usize),
    RightCall,
    WrongCall,

    // Of a reply to any other question.
    Right,
    Wrong,
    /// The reply is for the teacher to mark.
    Answered,
    /// The solver has yet to say.
    Checking,
    /// The solver could prove it neither right nor wrong.
    Unchecked,
}

/// What a student is told of a solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Praise {
    pub heading: Message,
    pub text: Message,
}

impl Outcome {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Solved(_) | Self::RightCall | Self::Right)
    }

    pub fn is_wrong(self) -> bool {
        matches!(self, Self::Unfinished(_) | Self::OverLimit(_) | Self::WrongCall | Self::Wrong)
    }

    /// Whether it is right, or is for the teacher to mark.
    pub fn is_done(self) -> bool {
        self.is_right() || self == Self::Answered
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
            Self::OverLimit(_) => message!(outcome_over_limit),
            Self::RightCall => message!(outcome_right_call),
            Self::WrongCall => message!(outcome_wrong_call),
            Self::Right => message!(outcome_right),
            Self::Wrong => message!(outcome_wrong),
            Self::Answered => message!(outcome_answered),
            Self::Checking => message!(outcome_checking),
            Self::Unchecked => message!(outcome_unchecked),
        }
    }

    /// What to tell the student about this outcome. It never gives the minimum away.
    pub fn praise(self, puzzle: &Puzzle, minimum: Option<Progress>) -> Option<Praise> {
        let (heading, text) = match self {
            Self::RightCall => (message!(praise_well_spotted), message!(praise_right_call)),
            Self::WrongCall => (message!(praise_not_so_fast), message!(praise_wrong_call)),
            Self::OverLimit(count) => {
                let moves = text::move_count(puzzle, count);
                (message!(praise_nearly), message!(praise_over_limit, moves))
            }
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
            _ => return None,
        };
        Some(Praise { heading, text })
    }
}
