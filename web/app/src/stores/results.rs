//! The codes that a teacher has taken in for each lesson. They stay until they are deleted.

use std::fmt::Display;

use permuzzle_lessons::Results;

use crate::records::{Record, Records};

/// The record of one lesson's results.
#[derive(Clone, PartialEq)]
pub struct KeptResults(String);

impl KeptResults {
    pub(super) const FOLDER: &str = "codes/";

    /// `lesson` is a kept lesson's number, or a ready lesson's name.
    pub fn of(lesson: impl Display) -> Self {
        Self(format!("{}{lesson}", Self::FOLDER))
    }

    pub fn change(&self, records: &Records, change: impl FnOnce(&mut Results)) {
        records.update(self, |stored| {
            let mut results = stored.unwrap_or_default();
            change(&mut results);
            (results.code_count() > 0).then_some(results)
        });
    }

    /// Returns how many of the codes were new.
    pub fn add(&self, records: &Records, new: &Results) -> usize {
        let mut added = 0;
        self.change(records, |results| {
            let before = results.code_count();
            results.merge(new);
            added = results.code_count() - before;
        });
        if added > 0 {
            records.persist();
        }
        added
    }
}

impl Record for KeptResults {
    type Value = Results;

    fn key(&self) -> String {
        self.0.clone()
    }

    fn read(&self, text: &str) -> Option<Results> {
        Results::read(text).ok()
    }

    fn write(&self, results: &Results) -> String {
        results.write()
    }
}
