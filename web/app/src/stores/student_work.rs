//! One student's work on one lesson: a record for each challenge.

use std::rc::Rc;

use permuzzle_lessons::{
    Assessment, Attempt, Challenge, Findings, Lesson, SavedWork, Scoring, Seed, Submission,
};

use crate::records::{Record, Records};

/// A handle that is cheap to clone.
#[derive(Clone)]
pub struct StudentWork {
    records: Records,
    challenges: Rc<[WorkRecord]>,
    scoring: Scoring,
}

struct WorkRecord {
    key: String,
    /// As this student has it.
    challenge: Challenge,
}

impl PartialEq for StudentWork {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.challenges, &other.challenges)
    }
}

impl StudentWork {
    pub(super) fn new(records: Records, folder: &str, lesson: &Lesson, seed: Seed) -> Self {
        let record = |(key, challenge): (String, &Challenge)| WorkRecord {
            key: format!("{folder}{key}"),
            challenge: challenge.for_seed(seed),
        };
        let challenges = lesson.challenge_keys().into_iter().zip(&lesson.challenges).map(record);
        Self { records, challenges: challenges.collect(), scoring: lesson.scoring }
    }

    /// A challenge as this student has it.
    pub fn challenge(&self, index: usize) -> &Challenge {
        &self.challenges[index].challenge
    }

    pub fn saved(&self, index: usize) -> Rc<SavedWork> {
        self.records.get(&self.challenges[index]).unwrap_or_default()
    }

    pub fn all_saved(&self) -> Vec<Rc<SavedWork>> {
        (0..self.challenges.len()).map(|index| self.saved(index)).collect()
    }

    /// What would be handed in for each challenge.
    pub fn answers(&self) -> Vec<Submission> {
        let answer = |index| self.saved(index).answer(self.challenge(index));
        (0..self.challenges.len()).map(answer).collect()
    }

    pub fn assess(&self, findings: &Findings) -> Vec<Assessment> {
        let answers = self.answers().into_iter().zip(&*self.challenges);
        answers.map(|(answer, it)| it.challenge.assess(&answer, self.scoring, findings)).collect()
    }

    pub fn change(&self, index: usize, change: impl FnOnce(&mut SavedWork, &Challenge)) {
        self.records.update(&self.challenges[index], |stored| {
            let mut work = stored.unwrap_or_default();
            change(&mut work, self.challenge(index));
            (work != SavedWork::default()).then_some(work)
        });
    }

    /// Saves the moves on a challenge's board.
    pub fn record(&self, index: usize, attempt: Attempt) {
        self.change(index, |work, challenge| work.record(challenge, attempt));
    }
}

impl Record for WorkRecord {
    type Value = SavedWork;

    fn key(&self) -> String {
        self.key.clone()
    }

    fn read(&self, text: &str) -> Option<SavedWork> {
        SavedWork::read(text, &self.challenge).ok()
    }

    fn write(&self, work: &SavedWork) -> String {
        work.write()
    }
}
