//! What each of a class's answers comes to.

use permuzzle_engine::Progress;

use crate::{Findings, Need, Outcome, Received, Reply, SolutionState};

#[derive(Clone, Debug, PartialEq)]
pub struct ClassMarks {
    /// For each student, a score in each column.
    pub scores: Vec<Vec<Score>>,
    /// For each column that is a solve, what is known of the teacher's own position.
    pub solutions: Vec<Option<SolutionState>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub outcome: Outcome,
    /// Of the position that the student had to solve.
    pub minimum: Option<Progress>,
}

impl Score {
    pub fn is_perfect(self) -> bool {
        self.outcome.is_perfect(self.minimum)
    }
}

/// Many students give the same reply, and it is marked once.
struct MarkedReply<'a> {
    variant: usize,
    reply: &'a Reply,
    outcome: Outcome,
}

impl Received {
    pub fn marks(&self, findings: &Findings) -> ClassMarks {
        let mut scores = vec![Vec::new(); self.hand_ins.len()];
        let mut solutions = Vec::new();
        for (index, column) in self.columns.iter().enumerate() {
            let solution = |variant: usize| {
                let challenge = &column.variants[variant];
                let is_solve = challenge.question.is_solve();
                is_solve.then(|| findings.solution(&challenge.shortest(Need::Length)))
            };
            solutions.push(solution(0));
            let mut minimums = vec![None; column.variants.len()];
            let mut marked: Vec<MarkedReply> = Vec::new();
            for (hand_in, row) in self.hand_ins.iter().zip(&mut scores) {
                let handed = &hand_in.answers[index];
                let variant = handed.variant;
                let mut outcome = handed.replayed;
                if let Some(reply) = &handed.answer.replies.last {
                    let same = marked.iter().find(|it| it.variant == variant && it.reply == reply);
                    if let Some(same) = same {
                        outcome = same.outcome;
                    } else {
                        outcome = column.variants[variant].mark(reply, findings).outcome;
                        marked.push(MarkedReply { variant, reply, outcome });
                    }
                }
                let minimum = minimums[variant].get_or_insert_with(|| solution(variant)?.length());
                row.push(Score { outcome, minimum: *minimum });
            }
        }
        ClassMarks { scores, solutions }
    }
}
