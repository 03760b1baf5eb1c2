//! Where a student has got to, as the LMS and their device each keep it.

use crate::{Findings, Lesson, SavedWork, Seed};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub seed: Seed,
    /// The challenge that is open.
    pub index: usize,
    /// The work on each challenge.
    pub work: Vec<SavedWork>,
    /// When this copy was made, in milliseconds since 1970.
    pub time: u64,
    /// Whether the student has said that they have finished, or the LMS has that they have.
    pub is_finished: bool,
    /// A score that was earned by work which this copy lacks, so that the score stays.
    pub least_percent: Option<u32>,
}

impl Bookmark {
    /// Both copies in one. Once `findings` wants nothing more, neither copy has lost a mark.
    pub fn merged(self, other: Self, lesson: &Lesson, findings: &Findings) -> Self {
        let (mut newer, older) = if other.time > self.time { (other, self) } else { (self, other) };
        let copies = newer.work.iter_mut().zip(older.work);
        for (challenge, (work, older_work)) in lesson.challenges.iter().zip(copies) {
            if challenge.board_for(older.seed) == challenge.board_for(newer.seed) {
                work.absorb(older_work, &challenge.for_seed(newer.seed), findings);
            }
        }
        newer.is_finished |= older.is_finished;
        newer.least_percent = newer.least_percent.max(older.least_percent);
        newer
    }
}
