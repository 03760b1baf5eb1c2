use permuzzle_lessons::{HandIn, Lesson, MarkedAttempt, Outcome};
use permuzzle_messages::t;

use crate::{
    history::with_moves_ahead,
    present::{Slide, StudentAnswer},
};

/// One student's answer to one challenge, by their indices.
#[derive(Clone, Copy, PartialEq)]
pub struct Replay {
    pub student: usize,
    pub challenge: usize,
}

impl Replay {
    /// The answer, with the whole class's to compare it with.
    pub fn slide(self, lesson: &Lesson, hand_ins: &[HandIn]) -> Slide {
        let HandIn { name, answers } = &hand_ins[self.student];
        let MarkedAttempt { attempt, outcome } = &answers[self.challenge];
        let challenge = &lesson.challenges[self.challenge];
        let number = self.challenge + 1;
        let count = lesson.challenges.len();
        let class = hand_ins[self.student..].iter().chain(&hand_ins[..self.student]);
        let class = class.map(|hand_in| StudentAnswer {
            name: hand_in.name.clone(),
            moves: hand_in.answers[self.challenge].attempt.moves.clone(),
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
            index: self.challenge,
            count,
        }
    }
}
