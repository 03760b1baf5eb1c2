//! The games that are saved on this device: each student's work on each challenge, and their name.

use std::{collections::BTreeSet, rc::Rc};

use permuzzle_engine::Board;
use permuzzle_lessons::{Attempt, Help, SavedWork};
use yew::Reducible;

use crate::{
    platform::storage::{Storage, StorageProblem},
    route::LessonRoute,
};

#[derive(Clone, PartialEq)]
pub struct Games {
    storage: Storage,
    revision: u32,
    /// How many times work has been erased, so that a board that shows it can begin again.
    pub erasures: u32,
}

/// One of those who have worked on a lesson on this device, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Student(u32);

/// Each acts on the route's lesson, for the student whose work is open.
pub enum GamesAction {
    /// An attempt at the challenge that the route shows.
    Record(LessonRoute, Attempt),
    /// Help with that challenge, wherever it was had.
    RecordHelp(LessonRoute, Help),
    SetName(LessonRoute, String),
    /// Opens another student's work.
    Open(LessonRoute, Student),
    /// Erases the name and the work.
    Erase(LessonRoute),
    SetAsideDamaged(LessonRoute),
    ChangedInAnotherTab,
}

/// Where the work on one challenge is kept.
struct WorkRecord<'a> {
    key: String,
    start: &'a Board,
}

impl Games {
    pub fn new(storage: Storage) -> Self {
        Self { storage, revision: 0, erasures: 0 }
    }

    /// Whose work on a lesson is open.
    pub fn student(&self, route: &LessonRoute) -> Student {
        let number = self.storage.get(&student_key(route)).and_then(|text| text.parse().ok());
        Student(number.unwrap_or(1))
    }

    /// Everyone who has a name or any work saved.
    pub fn students(&self, route: &LessonRoute) -> BTreeSet<Student> {
        let start = format!("work/{}", lesson_name(route));
        let student = |key: &String| match key[start.len()..].split_once('/')?.0 {
            "" => Some(Student(1)),
            suffix => suffix.strip_prefix('~')?.parse().ok().map(Student),
        };
        self.storage.keys(&start).iter().filter_map(student).collect()
    }

    pub fn new_student(&self, route: &LessonRoute) -> Student {
        Student(self.students(route).last().map_or(1, |last| last.0.saturating_add(1)))
    }

    /// The open work on each of a lesson's challenges.
    pub fn saved_work(&self, route: &LessonRoute) -> Vec<SavedWork> {
        self.work_of(route, self.student(route))
    }

    pub fn work_of(&self, route: &LessonRoute, student: Student) -> Vec<SavedWork> {
        records(route, student).iter().map(|record| self.read(record)).collect()
    }

    pub fn name_of(&self, route: &LessonRoute, student: Student) -> String {
        self.storage.get(&name_key(route, student)).unwrap_or_default()
    }

    pub fn storage_problem(&self) -> Option<StorageProblem> {
        self.storage.problem()
    }

    fn read(&self, WorkRecord { key, start }: &WorkRecord) -> SavedWork {
        self.storage
            .get(key)
            .and_then(|text| SavedWork::read(&text, start).ok())
            .unwrap_or_default()
    }

    fn set_aside_if_damaged(&self, WorkRecord { key, start }: &WorkRecord) -> bool {
        self.storage.set_aside_unless(key, |text| SavedWork::read(text, start).is_ok())
    }

    /// `attempt` is given the latest one.
    fn record(&self, route: &LessonRoute, attempt: impl FnOnce(&Attempt) -> Attempt) {
        let record = &records(route, self.student(route))[route.index];
        self.set_aside_if_damaged(record);
        let mut work = self.read(record);
        work.record(record.start, attempt(&work.latest));
        self.storage.set(&record.key, &work.write());
    }
}

impl Reducible for Games {
    type Action = GamesAction;

    fn reduce(self: Rc<Self>, action: GamesAction) -> Rc<Self> {
        let mut next = Self { revision: self.revision + 1, ..(*self).clone() };
        match action {
            GamesAction::Record(route, attempt) => self.record(&route, |_| attempt),
            GamesAction::RecordHelp(route, help) => {
                self.record(&route, |latest| Attempt { help, ..latest.clone() });
            }
            GamesAction::SetName(route, name) => {
                self.storage.set(&name_key(&route, self.student(&route)), &name);
            }
            GamesAction::Open(route, Student(number)) => {
                self.storage.set(&student_key(&route), &number.to_string());
            }
            GamesAction::Erase(route) => {
                let keys = self.storage.keys(&folder(&route, self.student(&route)));
                keys.iter().for_each(|key| self.storage.remove(key));
                next.erasures += 1;
            }
            GamesAction::SetAsideDamaged(route) => {
                let mut found_damage = false;
                for record in records(&route, self.student(&route)) {
                    found_damage |= self.set_aside_if_damaged(&record);
                }
                if !found_damage {
                    return self;
                }
            }
            GamesAction::ChangedInAnotherTab => {}
        }
        next.into()
    }
}

/// A set's work is kept under its name, so that it outlives changes to the set.
fn lesson_name(route: &LessonRoute) -> String {
    match route.entry {
        Some(entry) if entry.is_set => entry.name.into(),
        _ => route.lesson.fingerprint().to_string(),
    }
}

fn folder(route: &LessonRoute, student: Student) -> String {
    match student {
        Student(1) => format!("work/{}/", lesson_name(route)),
        Student(number) => format!("work/{}~{number}/", lesson_name(route)),
    }
}

fn records(route: &LessonRoute, student: Student) -> Vec<WorkRecord<'_>> {
    let folder = folder(route, student);
    let keyed = route.lesson.challenge_keys().into_iter().zip(&route.lesson.challenges);
    Vec::from_iter(keyed.map(|(key, challenge)| WorkRecord {
        key: format!("{folder}{key}"),
        start: &challenge.board,
    }))
}

fn name_key(route: &LessonRoute, student: Student) -> String {
    format!("{}name", folder(route, student))
}

fn student_key(route: &LessonRoute) -> String {
    format!("student/{}", lesson_name(route))
}

#[cfg(test)]
mod tests {
    use permuzzle_engine::notation::read_moves;

    use super::*;

    fn route(name: &str) -> LessonRoute {
        LessonRoute::parse(name).unwrap().unwrap()
    }

    fn record(route: &LessonRoute, moves: &str) -> GamesAction {
        let moves = read_moves(route.challenge().board.puzzle(), moves).unwrap();
        GamesAction::Record(route.clone(), Attempt { moves, ..Attempt::default() })
    }

    #[test]
    fn a_longer_solution_in_a_second_tab_leaves_the_best_alone() {
        let storage = Storage::default();
        let flip = route("flip");
        let first_tab = Rc::new(Games::new(storage.clone()));
        let second_tab = Rc::new(Games::new(storage));
        first_tab.reduce(record(&flip, "3"));
        let work = &second_tab.reduce(record(&flip, "2 2 3")).saved_work(&flip)[0];
        assert_eq!((work.latest.moves.len(), work.answer().moves.len()), (3, 1));
    }

    #[test]
    fn a_damaged_record_is_copied_before_it_is_written_over() {
        let storage = Storage::default();
        let flip = route("flip");
        let key = records(&flip, Student(1)).remove(0).key;
        storage.set(&key, "{torn");
        Rc::new(Games::new(storage.clone())).reduce(record(&flip, "3"));
        assert_eq!(storage.get(&format!("unread/{key}")).as_deref(), Some("{torn"));
    }

    #[test]
    fn a_position_that_comes_twice_is_saved_twice() {
        let twice = route("lesson?v=1&c=pancakes:2,1&c=pancakes:2,1&end");
        let games = Rc::new(Games::new(Storage::default())).reduce(record(&twice, "2"));
        let done = games.saved_work(&twice).into_iter().map(|work| work.best.is_some());
        assert_eq!(Vec::from_iter(done), [true, false]);
    }

    #[test]
    fn each_student_has_work_of_their_own() {
        let flip = route("flip");
        let games = Rc::new(Games::new(Storage::default())).reduce(record(&flip, "3"));
        let second = games.new_student(&flip);
        let games = games.reduce(GamesAction::Open(flip.clone(), second));
        assert_eq!(games.saved_work(&flip)[0], SavedWork::default());
        let games = games.reduce(record(&flip, "2"));
        assert_eq!(games.students(&flip), [Student(1), second].into());
        let games = games.reduce(GamesAction::Erase(flip.clone()));
        assert!(games.work_of(&flip, Student(1))[0].best.is_some());
    }

    #[test]
    fn erasing_one_lesson_leaves_the_others() {
        let [flip, slide] = ["flip", "slide"].map(route);
        let games = Rc::new(Games::new(Storage::default()))
            .reduce(record(&flip, "3"))
            .reduce(GamesAction::SetName(slide.clone(), "A".into()))
            .reduce(GamesAction::Erase(flip.clone()));
        assert_eq!(games.saved_work(&flip)[0], SavedWork::default());
        assert_eq!(games.name_of(&slide, Student(1)), "A");
    }
}
