//! Brings what an earlier format stored up to date. All other records are read as they are.

use permuzzle_lessons::{Lesson, Results};

use super::KeptResults;
use crate::records::{Plain, Records};

/// Runs at each start, since a tab of an earlier release may still be writing.
pub(super) fn migrate(records: &Records) {
    // Version 2 kept a whole paste, with any addresses in it. Reading one keeps only its codes.
    for name in records.names_in(KeptResults::FOLDER) {
        let record = KeptResults::of(name);
        if records.get(&record).is_some() {
            record.change(records, |_| {});
        }
    }
}

/// Version 1 kept a paste for its tab, under the lesson's fingerprint. This removes it from there.
pub fn take_results_of_this_tab(records: &Records, lesson: &Lesson) -> Option<Results> {
    let record = Plain::<String>::for_this_tab(&format!("codes/{}", lesson.fingerprint()));
    let pasted = records.get(&record)?;
    records.remove(&record);
    Results::read(&pasted).ok()
}
