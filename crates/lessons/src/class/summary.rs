//! One question across the class. It holds no names.

use std::cmp::Reverse;

use permuzzle_engine::{Board, text};
use permuzzle_messages::{Message, message};

use crate::{ClassMarks, Outcome, Received};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct QuestionSummary {
    /// How many students are right at the first try, right later, and so on.
    pub right: usize,
    pub right_later: usize,
    pub wrong: usize,
    pub unmarked: usize,
    pub untried: usize,
    /// One for each position at which anybody answered, the teacher's first.
    pub groups: Vec<AnswerGroup>,
}

/// The answers from one position. The same reply to another position is another answer.
#[derive(Clone, Debug, PartialEq)]
pub struct AnswerGroup {
    /// The position, where students had their own.
    pub board: Option<Board>,
    /// The commonest is first in each of these. A first try counts, even if it was put right.
    pub wrong_answers: Vec<CommonAnswer>,
    /// The answers that are right, or are for the teacher to mark.
    pub other_answers: Vec<CommonAnswer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CommonAnswer {
    pub text: Message,
    pub count: usize,
    /// The index of a student who gave it, and whether it was their first try and not their last.
    pub student: usize,
    pub is_first_try: bool,
}

impl Received {
    pub fn summary(&self, marks: &ClassMarks, column: usize) -> QuestionSummary {
        let mut summary = QuestionSummary::default();
        let set = self.columns[column].challenge();
        let boards = [&set.board].into_iter().chain(&set.others);
        let mut groups = Vec::from_iter(boards.map(|board| AnswerGroup {
            board: (!set.others.is_empty()).then(|| board.clone()),
            wrong_answers: Vec::new(),
            other_answers: Vec::new(),
        }));
        for (student, row) in marks.rows.iter().enumerate() {
            let challenge = self.challenge(row, column);
            let replies = &row.answers[column].answer().replies;
            let outcome = row.answers[column].outcome();
            // A student who is told that a reply is right stops there, so a first one was wrong.
            let was_told =
                !challenge.question.is_secret() && (outcome.is_right() || outcome.is_wrong());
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
            let own = groups.iter().position(|it| it.board.as_ref() == Some(&challenge.board));
            let group = &mut groups[own.unwrap_or(0)];
            let last = CommonAnswer { text, count: 1, student, is_first_try: false };
            if let Some(first) = first.filter(|&first| replies.last.as_ref() != Some(first)) {
                let text = first.message(challenge);
                tally(&mut group.wrong_answers, CommonAnswer { text, is_first_try: true, ..last });
            }
            match outcome.is_wrong() {
                true => tally(&mut group.wrong_answers, last),
                false => tally(&mut group.other_answers, last),
            }
        }
        groups.retain(|group| !group.wrong_answers.is_empty() || !group.other_answers.is_empty());
        for group in &mut groups {
            group.wrong_answers.sort_by_key(|answer| Reverse(answer.count));
            group.other_answers.sort_by_key(|answer| Reverse(answer.count));
        }
        QuestionSummary { groups, ..summary }
    }
}

fn tally(answers: &mut Vec<CommonAnswer>, new: CommonAnswer) {
    match answers.iter_mut().find(|known| known.text == new.text) {
        Some(known) => known.count += 1,
        None => answers.push(new),
    }
}
