use permuzzle_lessons::{ClassMarks, MarkedRow, Outcome, Received, Submission};
use permuzzle_messages::{Language, t};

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
    pub fn slide(
        self,
        received: &Received,
        marks: &ClassMarks,
        shows_names: bool,
        language: &Language,
    ) -> Slide {
        let Self { student, column, .. } = self;
        let rows = &marks.rows;
        let marked = &rows[student].answers[column];
        let Submission { attempt, replies } = marked.answer();
        let class = rows[student..].iter().chain(&rows[..student]).filter(|row| {
            let theirs = &row.answers[column];
            theirs.variant() == marked.variant() && !theirs.answer().attempt.moves.is_empty()
        });
        let name_or = |row: &MarkedRow, unnamed| match shows_names {
            true => row.hand_in.label().text(language),
            false => unnamed,
        };
        let answers = (1_usize..).zip(class).map(|(number, row)| StudentAnswer {
            name: name_or(row, t!(language, results_unnamed_way, number)),
            moves: row.answers[column].answer().attempt.moves.clone(),
        });

        let number = column + 1;
        let count = received.columns.len();
        let name = name_or(&rows[student], t!(language, results_unnamed));
        let mut slide =
            Slide::new(received.challenge(&rows[student], column).clone(), column, count, language);
        // A reply is shown unmarked, for the class to judge.
        slide.heading = match marked.outcome() {
            _ if !slide.challenge.question.takes_answer() => slide.heading,
            outcome if matches!(outcome, Outcome::Solved(_)) || replies.last.is_some() => {
                t!(language, results_replay_heading, number, count, name)
            }
            outcome => {
                t!(
                    language,
                    results_replay_unsolved_heading,
                    number,
                    count,
                    name,
                    outcome = outcome.name()
                )
            }
        };
        slide.game = with_moves_ahead(slide.game.start(), &attempt.moves);
        slide.answers = answers.collect();
        slide.reply = if self.is_first_try { replies.first.clone() } else { replies.last.clone() };
        slide
    }
}
