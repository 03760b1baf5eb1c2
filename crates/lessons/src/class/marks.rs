//! What each of a class's answers comes to.

use std::{cmp::Reverse, rc::Rc};

use permuzzle_engine::Progress;

use crate::{
    Assessment, Challenge, Findings, HandIn, HandedAnswer, Need, Outcome, Received, Score,
    SolutionState, Submission,
};

#[derive(Clone, Debug, PartialEq)]
pub struct ClassMarks {
    /// One for each hand-in.
    pub rows: Vec<Rc<MarkedRow>>,
    /// For each column that is a solve, what is known of the teacher's own position.
    pub solutions: Vec<Option<SolutionState>>,
    /// Whether the solver has yet to say something that may change a mark.
    pub is_waiting: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedRow {
    pub hand_in: Rc<HandIn>,
    /// The student's best in each column.
    pub answers: Vec<MarkedAnswer>,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedAnswer {
    /// The answer, or `None` where the student's version lacked the challenge.
    handed: Option<Rc<HandedAnswer>>,
    pub assessment: Assessment,
    /// The minimum of the position that the student had to solve.
    pub minimum: Option<Progress>,
}

impl MarkedAnswer {
    pub fn answer(&self) -> &Submission {
        static NOTHING: Submission = Submission::NOTHING;
        self.handed.as_ref().map_or(&NOTHING, |handed| &handed.answer)
    }

    /// An index of the column's variants.
    pub fn variant(&self) -> usize {
        self.handed.as_ref().map_or(0, |handed| handed.variant)
    }

    pub fn outcome(&self) -> Outcome {
        self.assessment.outcome
    }

    pub fn is_perfect(&self) -> bool {
        self.assessment.is_perfect(self.minimum)
    }

    /// A key by which the greater of one student's two answers counts.
    fn merit(&self, challenge: &Challenge) -> impl Ord + use<> {
        let Assessment { outcome, is_done, credit, .. } = self.assessment;
        let attempt = &self.answer().attempt;
        let if_right = outcome.is_right().then(|| (credit, Reverse(attempt.rank(challenge))));
        let effort = (outcome != Outcome::Untried, attempt.help, attempt.moves.len());
        (if_right, is_done, effort)
    }
}

impl Received {
    pub fn marks(&self, findings: &Findings) -> ClassMarks {
        let mut answers = vec![Vec::new(); self.hand_ins.len()];
        for column in 0..self.columns.len() {
            let marked = self.mark_column(column, findings);
            answers.iter_mut().zip(marked).for_each(|(row, answer)| row.push(answer));
        }
        let row = |(hand_in, answers): (&Rc<HandIn>, Vec<MarkedAnswer>)| {
            let score = answers.iter().map(|answer| answer.assessment).collect();
            Rc::new(MarkedRow { hand_in: hand_in.clone(), answers, score })
        };
        let solutions = self.columns.iter().map(|column| solution(&column.variants[0], findings));
        ClassMarks {
            rows: self.hand_ins.iter().zip(answers).map(row).collect(),
            solutions: solutions.collect(),
            is_waiting: findings.is_waiting(),
        }
    }

    /// The challenge as a student had it.
    pub fn challenge(&self, row: &MarkedRow, column: usize) -> &Challenge {
        &self.columns[column].variants[row.answers[column].variant()]
    }

    fn mark_column(&self, column: usize, findings: &Findings) -> Vec<MarkedAnswer> {
        let variants = &self.columns[column].variants;
        let mut minimums = vec![None; variants.len()];
        // Many students give the same answer, and it is marked once.
        let mut known: Vec<MarkedAnswer> = Vec::new();
        let mut mark = |handed: &Rc<HandedAnswer>| {
            let HandedAnswer { answer, variant, .. } = &**handed;
            let handed = Some(handed.clone());
            if let Some(same) =
                known.iter().find(|it| it.variant() == *variant && it.answer() == answer)
            {
                return MarkedAnswer { handed, ..*same };
            }
            let challenge = &variants[*variant];
            let minimum =
                *minimums[*variant].get_or_insert_with(|| solution(challenge, findings)?.length());
            let assessment = challenge.assess(answer, self.scoring, findings);
            let marked = MarkedAnswer { handed, assessment, minimum };
            known.push(marked.clone());
            marked
        };
        let not_given =
            MarkedAnswer { handed: None, assessment: Assessment::NOT_GIVEN, minimum: None };
        let best = |hand_in: &Rc<HandIn>| {
            let marked = hand_in.answers.get(column).into_iter().flatten().map(&mut mark);
            let best = marked.max_by_key(|it| it.merit(&variants[it.variant()]));
            best.unwrap_or_else(|| not_given.clone())
        };
        self.hand_ins.iter().map(best).collect()
    }
}

fn solution(challenge: &Challenge, findings: &Findings) -> Option<SolutionState> {
    challenge.question.is_solve().then(|| findings.solution(&challenge.shortest(Need::Length)))
}
