//! What an LMS is told of a student's work: a score, a status, and each answer.

use permuzzle_engine::notation::write_list;

use super::Bookmark;
use crate::{
    Assessment, Challenge, Credit, Findings, Lesson, Outcome, Question, Score, Submission,
};

/// SCORM allows a response 255 characters, as JavaScript counts them. One is kept spare.
const RESPONSE_LENGTH: usize = 254;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    /// Out of 100, or `None` if nothing is marked.
    pub percent: Option<u32>,
    pub is_complete: bool,
    /// Whether the solver has yet to mark an answer, so that the score may still change.
    pub(super) is_waiting: bool,
    pub(super) interactions: Vec<Interaction>,
}

/// One element of `cmi.interactions`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Interaction {
    pub id: String,
    pub response: String,
    pub result: &'static str,
    pub is_free_text: bool,
}

impl Bookmark {
    pub fn grade(&self, lesson: &Lesson, findings: &Findings) -> Grade {
        let mut assessments = Vec::new();
        let mut interactions = Vec::new();
        let mut continued = Vec::new();
        let mut is_answered = true;
        for (number, (challenge, work)) in (1..).zip(lesson.challenges.iter().zip(&self.work)) {
            if !challenge.question.takes_answer() {
                continue;
            }
            let challenge = challenge.for_seed(self.seed);
            let answer = work.answer(&challenge);
            let assessment = challenge.assess(&answer, lesson.scoring, findings);
            is_answered &= match challenge.question {
                // Only its writer knows when a free text is finished.
                Question::Text => false,
                Question::Solve { .. } => assessment.is_done,
                _ => assessment.outcome != Outcome::Untried,
            };
            // The rest of a long answer comes last, so that each question keeps its index.
            let mut parts = interactions_for(number, &challenge, &answer, assessment).into_iter();
            interactions.extend(parts.next());
            continued.extend(parts);
            assessments.push(assessment);
        }
        interactions.append(&mut continued);
        let is_waiting = findings.is_waiting();
        let score = Score::from_iter(assessments);
        Grade {
            percent: score.percent.max(self.least_percent),
            is_complete: self.is_finished || (is_answered && score.asked > 0),
            is_waiting,
            interactions,
        }
    }
}

/// An answer as one interaction, or a long free text as one for each of its parts.
fn interactions_for(
    number: usize,
    challenge: &Challenge,
    answer: &Submission,
    assessment: Assessment,
) -> Vec<Interaction> {
    let response = match &answer.replies.last {
        Some(reply) => reply.message(challenge).to_string(),
        None if answer.attempt.calls_impossible && challenge.board.is_impossible() => {
            assessment.outcome.name().to_string()
        }
        None => write_list(&answer.attempt.moves),
    };
    let result = match assessment.credit {
        Some(Credit::Full) => "correct",
        Some(Credit::Half) => "0.5",
        Some(Credit::Nothing) if assessment.outcome != Outcome::Untried => "wrong",
        _ => "neutral",
    };
    let is_free_text = challenge.question == Question::Text;
    let mut parts = in_parts(&response);
    parts.truncate(if is_free_text { usize::MAX } else { 1 });
    let interaction = |(part, response)| {
        let id = if part == 1 { format!("q{number}") } else { format!("q{number}-part{part}") };
        Interaction { id, response, result, is_free_text }
    };
    (1..).zip(parts).map(interaction).collect()
}

/// Each part is one line that fits a response.
fn in_parts(text: &str) -> Vec<String> {
    let mut parts = Vec::new();
    let mut part = String::new();
    let mut length = 0;
    for c in text.chars() {
        if length + c.len_utf16() > RESPONSE_LENGTH {
            parts.push(std::mem::take(&mut part));
            length = 0;
        }
        length += c.len_utf16();
        part.push(if c.is_control() || "\u{2028}\u{2029}".contains(c) { ' ' } else { c });
    }
    parts.push(part);
    parts
}
