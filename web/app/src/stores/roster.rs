//! The students who have worked on one lesson on this device, or played the paths, and which of them is working now.

use std::{collections::BTreeSet, rc::Rc};

use permuzzle_lessons::{Bookmark, Lesson, Seed, Student, StudentId, catalog::Entry};

use super::{StudentWork, migrations::copy_work_of_ready_lesson};
use crate::records::{Plain, Records};

/// The time without a touch or a key after which someone else may have sat down.
const PAUSE_MILLIS: u64 = 10 * 60 * 1_000;

/// One of those who have worked on a lesson on this device, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StudentNumber(u32);

impl StudentNumber {
    pub const FIRST: Self = Self(1);
    pub(super) const SECOND: Self = Self(2);
}

#[derive(Clone, PartialEq)]
pub struct Roster {
    records: Records,
    /// What the lesson is called in the records' keys: its name in the catalogue, or its fingerprint.
    name: Rc<str>,
    /// The start of each student's folder.
    stem: Rc<str>,
}

impl Roster {
    pub fn of_lesson(records: Records, lesson: &Lesson, entry: Option<Entry>) -> Self {
        if let Some(entry) = entry {
            copy_work_of_ready_lesson(&records, entry);
        }
        let name =
            entry.map_or_else(|| lesson.fingerprint().to_string(), |entry| entry.name.into());
        Self { records, stem: format!("work/{name}").into(), name: name.into() }
    }

    /// Those who play the paths and the daily puzzle.
    pub fn of_paths(records: Records) -> Self {
        Self { records, name: "course".into(), stem: "course".into() }
    }

    /// Everyone who has a name or any work saved.
    pub fn begun(&self) -> BTreeSet<StudentNumber> {
        let number = |key: &String| match key.split_once('/')?.0 {
            "" => Some(StudentNumber::FIRST),
            suffix => suffix.strip_prefix('~')?.parse().ok().map(StudentNumber),
        };
        self.records.names_in(&self.stem).iter().filter_map(number).collect()
    }

    /// The number for someone who has not begun.
    pub fn newcomer(&self) -> StudentNumber {
        StudentNumber(self.begun().last().map_or(1, |last| last.0.saturating_add(1)))
    }

    /// Who worked last on this device.
    pub fn latest(&self) -> StudentNumber {
        self.records
            .get(&self.latest_record())
            .map_or(StudentNumber::FIRST, |it| StudentNumber(*it))
    }

    /// Who is working in this tab, or `None` if that has to be asked. Work that is only for fun,
    /// and that nobody has put a name to, is the device's own.
    pub fn at_work(&self, now: u64, is_for_fun: bool) -> Option<StudentNumber> {
        let in_tab = self.records.get(&self.in_tab_record()).map(|number| StudentNumber(*number));
        let active = self.records.get(&self.active_record());
        if active.is_some_and(|active| now.abs_diff(*active) < PAUSE_MILLIS) && in_tab.is_some() {
            return in_tab;
        }
        let mut begun = self.begun().into_iter();
        let has_work_to_hide = begun.any(|it| !is_for_fun || !self.name_of(it).is_empty());
        (!has_work_to_hide).then(|| in_tab.unwrap_or_else(|| self.latest()))
    }

    /// Notes that a student is working in this tab now. The first time, they get `new_id` and a seed.
    pub fn sit_down(&self, number: StudentNumber, now: u64, new_id: impl Fn() -> StudentId) {
        self.records
            .update(&self.seed_record(number), |seed| seed.or_else(|| Some(new_id() as Seed)));
        self.records.update(&self.id_record(number), |id| id.or_else(|| Some(new_id())));
        self.records.set(&self.latest_record(), number.0);
        self.records.set(&self.in_tab_record(), number.0);
        self.records.set(&self.active_record(), now);
    }

    /// The student, or `None` until they have sat down.
    pub fn student(&self, number: StudentNumber) -> Option<Student> {
        let id = *self.records.get(&self.id_record(number))?;
        Some(Student { id, name: self.name_of(number), seed: self.seed_of(number) })
    }

    /// Makes the student whom an LMS has sent the first, with any work that they have done.
    pub fn enrol(&self, lesson: &Lesson, student: Student, bookmark: Option<&Bookmark>) {
        let number = StudentNumber::FIRST;
        self.rename(number, student.name);
        self.records.set(&self.seed_record(number), bookmark.map_or(student.seed, |it| it.seed));
        let work = self.work_of(number, lesson);
        for (index, saved) in bookmark.iter().flat_map(|bookmark| &bookmark.work).enumerate() {
            work.change(index, |stored, _| stored.clone_from(saved));
        }
        self.records.set(&self.id_record(number), student.id);
    }

    pub fn name_of(&self, number: StudentNumber) -> String {
        self.records.get(&self.name_record(number)).map(Rc::unwrap_or_clone).unwrap_or_default()
    }

    pub fn rename(&self, number: StudentNumber, name: String) {
        self.records.update(&self.name_record(number), |_| (!name.is_empty()).then_some(name));
    }

    pub fn work_of(&self, number: StudentNumber, lesson: &Lesson) -> StudentWork {
        StudentWork::new(self.records.clone(), &self.folder(number), lesson, self.seed_of(number))
    }

    /// Erases a student's name and work. Whoever has their number next is someone else.
    pub fn erase(&self, number: StudentNumber) {
        self.records.remove(&self.id_record(number));
        self.records.remove_folder(&self.folder(number));
        self.records.remove(&self.seed_record(number));
    }

    fn seed_of(&self, number: StudentNumber) -> Seed {
        self.records.get(&self.seed_record(number)).map_or(0, |seed| *seed)
    }

    pub(super) fn folder(&self, number: StudentNumber) -> String {
        match number {
            StudentNumber::FIRST => format!("{}/", self.stem),
            StudentNumber(number) => format!("{}~{number}/", self.stem),
        }
    }

    fn name_record(&self, number: StudentNumber) -> Plain<String> {
        Plain::new(self.folder(number) + "name")
    }

    /// This and the id are outside the student's folder, since having them is not having begun.
    fn seed_record(&self, StudentNumber(number): StudentNumber) -> Plain<Seed> {
        Plain::new(format!("seed/{}~{number}", self.name))
    }

    fn id_record(&self, StudentNumber(number): StudentNumber) -> Plain<StudentId> {
        Plain::new(format!("id/{}~{number}", self.name))
    }

    fn latest_record(&self) -> Plain<u32> {
        Plain::new(format!("student/{}", self.name))
    }

    fn in_tab_record(&self) -> Plain<u32> {
        Plain::for_this_tab(&format!("student/{}", self.name))
    }

    fn active_record(&self) -> Plain<u64> {
        Plain::for_this_tab(&format!("active/{}", self.name))
    }
}
