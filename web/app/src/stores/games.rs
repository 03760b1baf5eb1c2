//! The games that are saved on this device: each student's work on each challenge, and their name.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use permuzzle_lessons::{Attempt, Bookmark, Challenge, Help, Reply, SavedWork, Seed};
use yew::Reducible;

use crate::{
    platform::storage::{Storage, StorageProblem},
    route::LessonRoute,
};

#[derive(Clone)]
pub struct Games {
    storage: Storage,
    revision: u32,
    /// How many times work has been erased, so that a board that shows it can begin again.
    pub erasures: u32,
    random: fn() -> u64,
    /// By key. Reading a record replays it, so that is done again only if its text has changed.
    known: Rc<RefCell<BTreeMap<String, KnownRecord>>>,
}

struct KnownRecord {
    text: String,
    /// There is none if it is damaged.
    work: Option<Rc<SavedWork>>,
}

/// One of those who have worked on a lesson on this device, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Student(u32);

/// Each acts on the route's lesson, for the student whose work is open.
pub enum GamesAction {
    /// The moves on the board of the challenge that the route shows.
    Record(LessonRoute, Attempt),
    /// Help with that challenge, wherever it was had.
    RecordHelp(LessonRoute, Help),
    /// A reply to it, as far as it has got.
    Draft(LessonRoute, Reply),
    /// Gives that reply, if it is whole.
    Check(LessonRoute),
    SetName(LessonRoute, String),
    /// Opens another student's work.
    Open(LessonRoute, Student),
    /// Erases the name and the work.
    Erase(LessonRoute),
    SetAsideDamaged(LessonRoute),
    ChangedInAnotherTab,
}

impl PartialEq for Games {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

impl Games {
    /// `random` gives each new student a seed.
    pub fn new(storage: Storage, random: fn() -> u64) -> Self {
        Self { storage, revision: 0, erasures: 0, random, known: Rc::default() }
    }

    /// Whose work on a lesson is open.
    pub fn student(&self, route: &LessonRoute) -> Student {
        let number = self.storage.get(&student_key(route)).and_then(|text| text.parse().ok());
        Student(number.unwrap_or(1))
    }

    /// Everyone who has a name or any work saved.
    pub fn students(&self, route: &LessonRoute) -> BTreeSet<Student> {
        let start = format!("work/{}", route.work_name);
        let student = |key: &String| match key[start.len()..].split_once('/')?.0 {
            "" => Some(Student(1)),
            suffix => suffix.strip_prefix('~')?.parse().ok().map(Student),
        };
        self.storage.keys(&start).iter().filter_map(student).collect()
    }

    pub fn new_student(&self, route: &LessonRoute) -> Student {
        Student(self.students(route).last().map_or(1, |last| last.0.saturating_add(1)))
    }

    /// What picks the positions of the student whose work is open.
    pub fn seed(&self, route: &LessonRoute) -> Seed {
        self.seed_of(route, self.student(route))
    }

    /// It is drawn the first time that it is asked for.
    fn seed_of(&self, route: &LessonRoute, student: Student) -> Seed {
        if !route.lesson.has_own_positions() {
            return 0;
        }
        let key = seed_key(route, student);
        self.storage.get(&key).and_then(|text| text.parse().ok()).unwrap_or_else(|| {
            let seed = (self.random)() as Seed;
            self.storage.set(&key, &seed.to_string());
            seed
        })
    }

    /// The challenge that a route shows, as the student whose work is open has it.
    pub fn challenge(&self, route: &LessonRoute) -> Challenge {
        route.challenge().for_seed(self.seed(route))
    }

    /// The open work on each of a lesson's challenges.
    pub fn saved_work(&self, route: &LessonRoute) -> Vec<Rc<SavedWork>> {
        self.work_of(route, self.student(route))
    }

    pub fn work_of(&self, route: &LessonRoute, student: Student) -> Vec<Rc<SavedWork>> {
        let seed = self.seed_of(route, student);
        let keyed = work_keys(route, student).into_iter().zip(&route.lesson.challenges);
        keyed.map(|(key, challenge)| self.read(&key, challenge, seed).unwrap_or_default()).collect()
    }

    pub fn name_of(&self, route: &LessonRoute, student: Student) -> String {
        self.storage.get(&name_key(route, student)).unwrap_or_default()
    }

    pub fn storage_problem(&self) -> Option<StorageProblem> {
        self.storage.problem()
    }

    /// Takes in what an LMS has kept. Call this before anything is shown.
    pub(super) fn restore(&self, route: &LessonRoute, name: &str, bookmark: Option<&Bookmark>) {
        let student = self.student(route);
        self.storage.set(&name_key(route, student), name);
        let Some(Bookmark { seed, work, .. }) = bookmark else { return };
        self.storage.set(&seed_key(route, student), &seed.to_string());
        for (key, work) in work_keys(route, student).iter().zip(work) {
            self.storage.set(key, &work.write());
        }
    }

    /// There is none if there is no record, or it is damaged.
    fn read(&self, key: &str, challenge: &Challenge, seed: Seed) -> Option<Rc<SavedWork>> {
        let text = self.storage.get(key)?;
        let mut known = self.known.borrow_mut();
        if known.get(key).is_none_or(|record| record.text != text) {
            let work = SavedWork::read(&text, &challenge.for_seed(seed)).ok().map(Rc::new);
            known.insert(key.into(), KnownRecord { text, work });
        }
        known[key].work.clone()
    }

    fn set_aside_if_damaged(&self, key: &str, challenge: &Challenge, seed: Seed) -> bool {
        self.storage.set_aside_unless(key, |_| self.read(key, challenge, seed).is_some())
    }

    /// Changes the work on the challenge that a route shows.
    fn change(&self, route: &LessonRoute, change: impl FnOnce(&mut SavedWork, &Challenge)) {
        let key = work_keys(route, self.student(route)).swap_remove(route.index);
        let seed = self.seed(route);
        self.set_aside_if_damaged(&key, route.challenge(), seed);
        let mut work = self.read(&key, route.challenge(), seed).unwrap_or_default();
        change(Rc::make_mut(&mut work), &self.challenge(route));
        let text = work.write();
        self.storage.set(&key, &text);
        self.known.borrow_mut().insert(key, KnownRecord { text, work: Some(work) });
    }
}

impl Reducible for Games {
    type Action = GamesAction;

    fn reduce(self: Rc<Self>, action: GamesAction) -> Rc<Self> {
        let mut next = Self { revision: self.revision + 1, ..(*self).clone() };
        match action {
            GamesAction::Record(route, attempt) => {
                self.change(&route, |work, challenge| work.record(challenge, attempt));
            }
            GamesAction::RecordHelp(route, help) => self.change(&route, |work, challenge| {
                work.record(challenge, Attempt { help, ..work.latest.clone() });
            }),
            GamesAction::Draft(route, reply) => {
                self.change(&route, |work, _| work.set_draft(reply))
            }
            GamesAction::Check(route) => self.change(&route, |work, challenge| {
                if let Some(reply) = work.reply_to_check(challenge) {
                    work.replies.add(reply);
                }
            }),
            GamesAction::SetName(route, name) => {
                self.storage.set(&name_key(&route, self.student(&route)), &name);
            }
            GamesAction::Open(route, Student(number)) => {
                self.storage.set(&student_key(&route), &number.to_string());
            }
            GamesAction::Erase(route) => {
                let student = self.student(&route);
                let keys = self.storage.keys(&folder(&route, student));
                keys.iter().for_each(|key| self.storage.remove(key));
                self.storage.remove(&seed_key(&route, student));
                next.erasures += 1;
            }
            GamesAction::SetAsideDamaged(route) => {
                let seed = self.seed(&route);
                let keys = work_keys(&route, self.student(&route));
                let mut found_damage = false;
                for (key, challenge) in keys.iter().zip(&route.lesson.challenges) {
                    found_damage |= self.set_aside_if_damaged(key, challenge, seed);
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

fn folder(route: &LessonRoute, student: Student) -> String {
    match student {
        Student(1) => format!("work/{}/", route.work_name),
        Student(number) => format!("work/{}~{number}/", route.work_name),
    }
}

fn work_keys(route: &LessonRoute, student: Student) -> Vec<String> {
    let folder = folder(route, student);
    route.lesson.challenge_keys().iter().map(|key| format!("{folder}{key}")).collect()
}

fn name_key(route: &LessonRoute, student: Student) -> String {
    format!("{}name", folder(route, student))
}

/// It is outside the student's folder, since having one is not having begun.
fn seed_key(route: &LessonRoute, Student(number): Student) -> String {
    format!("seed/{}~{number}", route.work_name)
}

fn student_key(route: &LessonRoute) -> String {
    format!("student/{}", route.work_name)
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
        let first_tab = Rc::new(Games::new(storage.clone(), || 5));
        let second_tab = Rc::new(Games::new(storage, || 5));
        first_tab.reduce(record(&flip, "3"));
        let work = &second_tab.reduce(record(&flip, "2 2 3")).saved_work(&flip)[0];
        assert_eq!(
            (work.latest.moves.len(), work.answer(flip.challenge()).attempt.moves.len()),
            (3, 1)
        );
    }

    #[test]
    fn a_damaged_record_is_copied_before_it_is_written_over() {
        let storage = Storage::default();
        let flip = route("flip");
        let key = work_keys(&flip, Student(1)).remove(0);
        storage.set(&key, "{torn");
        Rc::new(Games::new(storage.clone(), || 5)).reduce(record(&flip, "3"));
        assert_eq!(storage.get(&format!("unread/{key}")).as_deref(), Some("{torn"));
    }

    #[test]
    fn a_position_that_comes_twice_is_saved_twice() {
        let twice = route("lesson?v=1&c=pancakes:2,1&c=pancakes:2,1&end");
        let games = Rc::new(Games::new(Storage::default(), || 5)).reduce(record(&twice, "2"));
        let done = games.saved_work(&twice).into_iter().map(|work| work.best.is_some());
        assert_eq!(Vec::from_iter(done), [true, false]);
    }

    #[test]
    fn each_student_has_work_of_their_own() {
        let flip = route("flip");
        let games = Rc::new(Games::new(Storage::default(), || 5)).reduce(record(&flip, "3"));
        let second = games.new_student(&flip);
        let games = games.reduce(GamesAction::Open(flip.clone(), second));
        assert_eq!(*games.saved_work(&flip)[0], SavedWork::default());
        let games = games.reduce(record(&flip, "2"));
        assert_eq!(games.students(&flip), [Student(1), second].into());
        let games = games.reduce(GamesAction::Erase(flip.clone()));
        assert!(games.work_of(&flip, Student(1))[0].best.is_some());
    }

    #[test]
    fn a_move_reads_no_other_challenges_work_again() {
        let first = route("flip");
        let third = first.at(first.view, 2);
        let games = Rc::new(Games::new(Storage::default(), || 5)).reduce(record(&first, "3"));
        let before = games.saved_work(&first);
        let after = games.reduce(record(&third, "4")).saved_work(&first);
        assert!(Rc::ptr_eq(&before[0], &after[0]) && before[2] != after[2]);
    }

    #[test]
    fn work_that_release_1_saved_on_a_ready_lesson_is_there() {
        let storage = Storage::default();
        let flip = route("flip");
        let folder = flip.entry.unwrap().first_version().fingerprint();
        let solved = "work?v=1&moves=&called=0&help=0&best-moves=4,3&best-called=0&best-help=0";
        storage.set(&format!("work/{folder}/pancakes:4,1,2,3:1,2,3,4"), solved);
        assert!(Games::new(storage, || 5).saved_work(&flip)[2].best.is_some());
    }

    #[test]
    fn a_student_keeps_their_positions_and_a_reply_is_checked_only_when_it_is_whole() {
        let storage = Storage::default();
        let number = route("slide?n=4");
        let seed = Games::new(storage.clone(), || 5).seed(&number);
        let mut games = Rc::new(Games::new(storage, || 6));
        assert_eq!(games.seed(&number), seed);
        for typed in ["x", "04"] {
            games = games.reduce(GamesAction::Draft(number.clone(), Reply::Number(typed.into())));
            games = games.reduce(GamesAction::Check(number.clone()));
        }
        let replies = &games.saved_work(&number)[3].replies;
        assert_eq!((replies.tries, &replies.last), (1, &Some(Reply::Number("4".into()))));
    }

    #[test]
    fn erasing_one_lesson_leaves_the_others() {
        let [flip, slide] = ["flip", "slide"].map(route);
        let games = Rc::new(Games::new(Storage::default(), || 5))
            .reduce(record(&flip, "3"))
            .reduce(GamesAction::SetName(slide.clone(), "A".into()))
            .reduce(GamesAction::Erase(flip.clone()));
        assert_eq!(*games.saved_work(&flip)[0], SavedWork::default());
        assert_eq!(games.name_of(&slide, Student(1)), "A");
    }
}
