//! The most moves that a class has needed at each size. For pancakes these are its own pancake numbers.

use permuzzle_engine::{
    Puzzle,
    maths::{Census, pancakes::HARDEST},
};
use permuzzle_lessons::Findings;

use crate::{Class, Evidence, Find, Inquiry, Subject};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SizeRecord {
    pub subject: Subject,
    /// The highest count on that wall.
    pub most: usize,
    /// Whether the moves have been replayed for any find with that count.
    pub is_checked: bool,
}

/// The most moves that any position of a size needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnownNumber {
    Pending,
    Counted(usize),
    /// The number is a published one.
    Quoted(usize),
    /// It is not known here, though it may be elsewhere.
    NotWorkedOut,
}

impl Class {
    /// A record for each size of a subject at which the class has a count, from the smallest.
    pub fn across_sizes(&self, like: &Subject) -> Vec<SizeRecord> {
        let walls = self.walls().iter().filter(|wall| wall.subject.is_like(like));
        let records = walls.filter(|_| like.inquiry == Inquiry::FewestMoves).filter_map(|wall| {
            let finds = wall.finds();
            let most = finds.iter().filter_map(Find::count).max()?;
            let is_checked = finds
                .iter()
                .any(|it| it.count() == Some(most) && it.evidence() == Evidence::Checked);
            Some(SizeRecord { subject: wall.subject.clone(), most, is_checked })
        });
        let mut records = Vec::from_iter(records);
        records.sort_by_key(|record| (record.subject.size(), record.subject.goal.puzzle().rows()));
        records
    }
}

impl KnownNumber {
    pub fn of(subject: &Subject, findings: &Findings) -> Self {
        let goal = &subject.goal;
        let is_plain_stack = *goal.puzzle() == Puzzle::pancakes(false) && subject.is_usual();
        if subject.has_census() && Census::size(goal).is_ok_and(|size| size <= Census::QUICK_SIZE) {
            let hardest = findings.census(goal).map(|levels| levels.len().checked_sub(1));
            return hardest
                .map_or(Self::Pending, |it| it.map_or(Self::NotWorkedOut, Self::Counted));
        }
        let published = HARDEST.get(subject.size() - 1).filter(|_| is_plain_stack);
        published.map_or(Self::NotWorkedOut, |&(flips, _)| Self::Quoted(flips))
    }
}
