//! Backing up all of a teacher's lessons, results, inventions and walls, and restoring them beside what is kept.

use std::rc::Rc;

use permuzzle_lessons::{
    BackedUpLesson, Backup,
    catalog::{LESSON_NAMES, SET_NAMES},
};

use super::{Collection, Inventions, KeptLesson, KeptResults, Lessons, Walls};
use crate::{
    records::{Plain, Records},
    route::DraftId,
};

/// How much of a backup was not here already.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Restored {
    pub lessons: usize,
    pub codes: usize,
    /// The classes with walls, which [`Walls::restore`] adds.
    pub classes: usize,
}

/// Everything as it is now, which is noted as the time of the last backup.
pub fn back_up(records: &Records, now: u64) -> Backup {
    let lessons = Lessons(records);
    let kept = lessons.all(Collection::Drafts).chain(lessons.all(Collection::Sets));
    let ready_results = LESSON_NAMES.iter().chain(SET_NAMES).filter_map(|&name| {
        Some((name.into(), Rc::unwrap_or_clone(records.get(&KeptResults::of(name))?)))
    });
    records.set(&last_backup(), now);
    Backup {
        lessons: kept.map(|kept| lessons.backed_up(&kept)).collect(),
        ready_results: ready_results.collect(),
        inventions: Inventions(records).addresses(),
        walls: Walls(records).all().iter().map(|kept| kept.class.write()).collect(),
    }
}

/// The time of the last backup, in milliseconds since 1970.
pub fn backed_up_at(records: &Records) -> Option<u64> {
    records.get(&last_backup()).map(|time| *time)
}

/// Adds all that a backup has but its walls, and removes nothing. A lesson that has changed since is
/// kept both ways, and each gets the backup's results. `new_id` numbers the second.
pub fn restore(records: &Records, backup: &Backup, new_id: fn() -> DraftId) -> Restored {
    let lessons = Lessons(records);
    let mut restored = Restored::default();
    for backed_up @ BackedUpLesson { versions, results, lesson, .. } in &backup.lessons {
        let mut new = KeptLesson::from(backed_up);
        let namesake = lessons.get(new.collection, new.id);
        let same = namesake.clone().filter(|kept| kept.lesson == new.lesson);
        let holder = same.or_else(|| lessons.find(new.collection, lesson)).unwrap_or_else(|| {
            restored.lessons += 1;
            if namesake.is_some() {
                new.id = new_id();
            }
            lessons.keep(new)
        });
        let mut versions = versions.clone();
        lessons.add_versions(holder.id, &versions);
        restored.codes += KeptResults::of(holder.id).add(records, results);
        if let Some(changed) = namesake.filter(|kept| kept.id != holder.id) {
            versions.add(lesson);
            lessons.add_versions(changed.id, &versions);
            KeptResults::of(changed.id).add(records, results);
        }
    }
    for (name, results) in &backup.ready_results {
        restored.codes += KeptResults::of(name).add(records, results);
    }
    Inventions(records).restore(&backup.inventions);
    restored
}

fn last_backup() -> Plain<u64> {
    Plain::new("backed-up")
}
