//! One question across the class. It holds no names.

use std::cmp::Reverse;

use permuzzle_engine::text;
use permuzzle_messages::{Message, message};

use crate::{ClassMarks, Outcome, Question, Received};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct QuestionSummary {
    /// How many students are right at the first try, right later, and so on.
    pub right: usize,
    pub right_later: usize,
    pub wrong: usize,
    pub unmarked: usize,
    pub untried: usize,
    /// The commonest is first in each of these. A first try counts, even if it was put right.
    pub wrong_answers: Vec<CommonAnswer>,
    /// Those that are right, or are for the teacher to mark.
    pub other_answers: Vec<CommonAnswer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CommonAnswer {
    pub text: Message,
    pub count: usize,
    /// The index of a student who gave it, and whether it was their first try and not their last.
    pub student: usize,
    pub is_first_try: bool,
    /// The same reply to another position is another answer.
    variant: usize,
}

impl Received {
    pub fn summary(&self, marks: &ClassMarks, column: usize) -> QuestionSummary {
        let mut summary = QuestionSummary::default();
        for (student, hand_in) in self.hand_ins.iter().enumerate() {
            let challenge = self.challenge(student, column);
            let handed = &hand_in.answers[column];
            let replies = &handed.answer.replies;
            let outcome = marks.scores[student][column].outcome;
            // A student who is told that a reply is right stops there, so a first one was wrong.
            let is_secret = matches!(challenge.question, Question::Choice { secret: true, .. });
            let was_told = !is_secret && (outcome.is_right() || outcome.is_wrong());
            let first = replies.first.as_ref().filter(|_| was_told);
            let count = match outcome {
                Outcome::NotGiven => continue,
                Outcome::Untried => {
                    summary.untried += 1;
                    continue;
                }
                _ if outcome.is_right() && first.is_some() => &mut summary.right_later,
                _ if outcome.is_right() => &mut summary.right,
                _ if outcome.is_wrong() => &mut summary.wrong,
                _ => &mut summary.unmarked,
            };
            *count += 1;

            let text = match (&replies.last, outcome) {
                (Some(reply), _) => reply.message(challenge),
                (_, Outcome::Solved(count) | Outcome::OverLimit(count)) => {
                    message!(
                        summary_solved,
                        moves = text::move_count(challenge.board.puzzle(), count)
                    )
                }
                _ => outcome.name(),
            };
            let variant = if replies.last.is_some() { handed.variant } else { 0 };
            let last = CommonAnswer { text, count: 1, student, is_first_try: false, variant };
            if let Some(first) = first.filter(|&first| replies.last.as_ref() != Some(first)) {
                let text = first.message(challenge);
                tally(
                    &mut summary.wrong_answers,
                    CommonAnswer { text, is_first_try: true, ..last },
                );
            }
            match outcome.is_wrong() {
                true => tally(&mut summary.wrong_answers, last),
                false => tally(&mut summary.other_answers, last),
            }
        }
        summary.wrong_answers.sort_by_key(|answer| Reverse(answer.count));
        summary.other_answers.sort_by_key(|answer| Reverse(answer.count));
        summary
    }
}

fn tally(answers: &mut Vec<CommonAnswer>, new: CommonAnswer) {
    match answers.iter_mut().find(|known| known.variant == new.variant && known.text == new.text) {
        Some(known) => known.count += 1,
        None => answers.push(new),
    }
}
