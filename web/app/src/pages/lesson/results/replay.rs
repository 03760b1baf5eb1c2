use permuzzle_lessons::{HandIn, MarkedAttempt, Outcome, Received};
use permuzzle_messages::t;

use crate::{
    history::with_moves_ahead,
    present::{Slide, StudentAnswer},
};

/// One student's answer to one challenge, by their indices.
#[derive(Clone, Copy, PartialEq)]
pub struct Replay {
    pub student: usize,
    pub column: usize,
}

impl Replay {
    /// The answer, with the whole class's to compare it with.
    pub fn slide(self, Received { columns, hand_ins, .. }: &Received) -> Slide {
        let HandIn { name, answers, .. } = &hand_ins[self.student];
        let MarkedAttempt { attempt, outcome } = &answers[self.column];
        let challenge = &columns[self.column].challenge;
        let number = self.column + 1;
        let count = columns.len();
        let class = hand_ins[self.student..].iter().chain(&hand_ins[..self.student]);
        let class = class.map(|hand_in| StudentAnswer {
            name: hand_in.name.clone(),
            moves: hand_in.answers[self.column].attempt.moves.clone(),
        });
        Slide {
            heading: match outcome {
                Outcome::Solved(_) => t!(results_replay_heading, number, count, name),
                _ => t!(
                    results_replay_unsolved_heading,
                    number,
                    count,
                    name,
                    outcome = outcome.name()
                ),
            },
            prompt: challenge.prompt.clone(),
            game: with_moves_ahead(&challenge.board, &attempt.moves),
            answers: class.filter(|answer| !answer.moves.is_empty()).collect(),
            index: self.column,
            count,
        }
    }
}
