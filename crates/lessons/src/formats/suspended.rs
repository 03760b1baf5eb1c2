//! A student's work as an LMS keeps it, in SCORM 1.2's `cmi.suspend_data`: `v=2&d=PACKED`.

use permuzzle_engine::link::parameter;
use serde::{Deserialize, Serialize};

use super::packing::{pack, unpack};
use crate::{
    Attempt, Findings, Lesson, LessonError, Outcome, Question, SavedWork, Seed,
    error::{VERSION, read_version},
};

const MOST_CHARACTERS: usize = 4_096;

/// Where a student has got to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub seed: Seed,
    /// The challenge that is open.
    pub index: usize,
    /// There is one for each challenge.
    pub work: Vec<SavedWork>,
}

pub struct Suspended {
    pub data: String,
    /// The indices of the challenges whose answers there was no room for.
    pub left_out: Vec<usize>,
}

/// What an LMS is told of the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// There is none if no question is marked.
    pub percent: Option<u32>,
    /// Whether every question has an answer, right or wrong. A solve has one only once it is done.
    pub is_complete: bool,
}

#[derive(Serialize, Deserialize)]
struct Written {
    seed: Seed,
    index: usize,
    /// Each is under a checksum of its challenge's key, so that it outlives changes to the lesson.
    records: Vec<(u32, String)>,
}

impl Bookmark {
    /// Each marked question counts the same. Where trying every choice would find the answer, only
    /// a first try gets all of that, and a later one half.
    pub fn grade(&self, lesson: &Lesson, findings: &Findings) -> Grade {
        let mut halves: u32 = 0;
        let mut marked = 0;
        let mut is_complete = true;
        for (challenge, work) in lesson.challenges.iter().zip(&self.work) {
            let question = &challenge.question;
            let outcome = work.outcome(&challenge.for_seed(self.seed), findings);
            let can_be_guessed = matches!(question, Question::Choice { .. } | Question::Possible);
            is_complete &= question.is_page() || outcome != Outcome::Untried;
            marked += u32::from(question.is_marked());
            if outcome.is_right() {
                halves += if can_be_guessed && work.replies.tries > 1 { 1 } else { 2 };
            }
        }
        Grade { percent: (50 * halves).checked_div(marked), is_complete }
    }

    /// If it does not fit, what is not yet an answer goes first, and then the longest answers.
    pub fn suspend(mut self, lesson: &Lesson) -> Suspended {
        let mut data = self.write(lesson);
        if data.len() > MOST_CHARACTERS {
            for work in &mut self.work {
                work.latest = Attempt { moves: Vec::new(), ..work.latest.clone() };
                work.draft = None;
            }
            data = self.write(lesson);
        }
        let mut by_length = Vec::from_iter(0..self.work.len());
        by_length.sort_by_cached_key(|&index| self.work[index].write().len());
        let mut left_out = Vec::new();
        while let Some(longest) = by_length.pop_if(|_| data.len() > MOST_CHARACTERS) {
            self.work[longest] = SavedWork::default();
            left_out.push(longest);
            data = self.write(lesson);
        }
        left_out.sort_unstable();
        Suspended { data, left_out }
    }

    fn write(&self, lesson: &Lesson) -> String {
        let begun =
            checksums(lesson).zip(&self.work).filter(|(_, work)| **work != SavedWork::default());
        let records = begun.map(|(checksum, work)| (checksum, work.write())).collect();
        format!("v={VERSION}&d={}", pack(&Written { seed: self.seed, index: self.index, records }))
    }

    pub fn resume(data: &str, lesson: &Lesson) -> Result<Self, LessonError> {
        let query = format!("?{data}");
        read_version(&parameter(&query, "v"))?;
        let Written { seed, index, records } = unpack(&parameter(&query, "d"))?;
        let work = checksums(lesson).zip(&lesson.challenges).map(|(checksum, challenge)| {
            match records.iter().find(|(key, _)| *key == checksum) {
                Some((_, record)) => SavedWork::read(record, &challenge.for_seed(seed)),
                None => Ok(SavedWork::default()),
            }
        });
        let index = index.min(lesson.challenges.len().saturating_sub(1));
        Ok(Self { seed, index, work: work.collect::<Result<_, _>>()? })
    }
}

fn checksums(lesson: &Lesson) -> impl Iterator<Item = u32> {
    lesson.challenge_keys().into_iter().map(|key| super::CRC.checksum(key.as_bytes()))
}
