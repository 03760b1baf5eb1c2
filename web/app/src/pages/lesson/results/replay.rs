use permuzzle_lessons::{Outcome, Received, Submission};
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
    /// Whether it is their first reply that is shown, and not their last.
    pub is_first_try: bool,
}

impl Replay {
    pub fn new(student: usize, column: usize) -> Self {
        Self { student, column, is_first_try: false }
    }

    /// The answer, with the rest of the class's from the same position to compare it with.
    pub fn slide(self, received: &Received, shows_names: bool) -> Slide {
        let Self { student, column, .. } = self;
        let hand_ins = &received.hand_ins;
        let handed = &hand_ins[student].answers[column];
        let Submission { attempt, replies } = &handed.answer;
        let class = hand_ins[student..].iter().chain(&hand_ins[..student]).filter(|hand_in| {
            let theirs = &hand_in.answers[column];
            theirs.variant == handed.variant && !theirs.answer.attempt.moves.is_empty()
        });
        let answers = (1_usize..).zip(class).map(|(number, hand_in)| StudentAnswer {
            name: if shows_names { hand_in.name.clone() } else { t!(results_unnamed_way, number) },
            moves: hand_in.answers[column].answer.attempt.moves.clone(),
        });

        let number = column + 1;
        let count = received.columns.len();
        let name = if shows_names { hand_ins[student].name.clone() } else { t!(results_unnamed) };
        let mut slide = Slide::new(received.challenge(student, column).clone(), column, count);
        // A reply is shown unmarked, for the class to judge.
        slide.heading = match handed.replayed {
            _ if slide.challenge.question.is_page() => slide.heading,
            Outcome::Solved(_) | Outcome::Checking => {
                t!(results_replay_heading, number, count, name)
            }
            outcome => {
                t!(results_replay_unsolved_heading, number, count, name, outcome = outcome.name())
            }
        };
        slide.game = with_moves_ahead(slide.game.start(), &attempt.moves);
        slide.answers = answers.collect();
        slide.reply = if self.is_first_try { replies.first.clone() } else { replies.last.clone() };
        slide
    }
}
