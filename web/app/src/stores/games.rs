//! The games that are saved on this device: a student's work on each challenge, and their name.

use std::rc::Rc;

use permuzzle_lessons::{Attempt, Challenge, SavedWork};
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

pub enum GamesAction {
    /// An attempt at the challenge that the route shows.
    Record(LessonRoute, Attempt),
    SetName(LessonRoute, String),
    /// Erases the name and all the work on one lesson.
    Erase(LessonRoute),
    SetAsideDamaged(LessonRoute),
    ChangedInAnotherTab,
}

impl Games {
    pub fn new(storage: Storage) -> Self {
        Self { storage, revision: 0, erasures: 0 }
    }

    /// The work on each of a lesson's challenges.
    pub fn saved_work(&self, route: &LessonRoute) -> Vec<SavedWork> {
        let folder = folder(route);
        route.lesson.challenges.iter().map(|challenge| self.read(&folder, challenge)).collect()
    }

    pub fn student_name(&self, route: &LessonRoute) -> String {
        self.storage.get(&name_key(route)).unwrap_or_default()
    }

    pub fn storage_problem(&self) -> Option<StorageProblem> {
        self.storage.problem()
    }

    fn read(&self, folder: &str, challenge: &Challenge) -> SavedWork {
        let text = self.storage.get(&work_key(folder, challenge));
        text.and_then(|text| SavedWork::read(&text, &challenge.board).ok()).unwrap_or_default()
    }

    fn set_aside_if_damaged(&self, folder: &str, challenge: &Challenge) -> bool {
        let is_readable = |text: &str| SavedWork::read(text, &challenge.board).is_ok();
        self.storage.set_aside_unless(&work_key(folder, challenge), is_readable)
    }

    fn record(&self, folder: &str, challenge: &Challenge, attempt: Attempt) {
        self.set_aside_if_damaged(folder, challenge);
        let mut work = self.read(folder, challenge);
        work.record(&challenge.board, attempt);
        self.storage.set(&work_key(folder, challenge), &work.write());
    }
}

impl Reducible for Games {
    type Action = GamesAction;

    fn reduce(self: Rc<Self>, action: GamesAction) -> Rc<Self> {
        let mut next = Self { revision: self.revision + 1, ..(*self).clone() };
        match action {
            GamesAction::Record(route, attempt) => {
                self.record(&folder(&route), route.challenge(), attempt);
            }
            GamesAction::SetName(route, name) => self.storage.set(&name_key(&route), &name),
            GamesAction::Erase(route) => {
                self.storage.keys(&folder(&route)).iter().for_each(|key| self.storage.remove(key));
                next.erasures += 1;
            }
            GamesAction::SetAsideDamaged(route) => {
                let folder = folder(&route);
                let mut found_damage = false;
                for challenge in &route.lesson.challenges {
                    found_damage |= self.set_aside_if_damaged(&folder, challenge);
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
fn folder(route: &LessonRoute) -> String {
    match route.entry {
        Some(entry) if entry.is_set => format!("work/{}/", entry.name),
        _ => format!("work/{}/", route.lesson.fingerprint()),
    }
}

fn work_key(folder: &str, challenge: &Challenge) -> String {
    format!("{folder}{}", challenge.identity())
}

fn name_key(route: &LessonRoute) -> String {
    format!("{}name", folder(route))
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
        let key = work_key(&folder(&flip), flip.challenge());
        storage.set(&key, "{torn");
        Rc::new(Games::new(storage.clone())).reduce(record(&flip, "3"));
        assert_eq!(storage.get(&format!("unread/{key}")).as_deref(), Some("{torn"));
    }

    #[test]
    fn erasing_one_lesson_leaves_the_others() {
        let [flip, slide] = ["flip", "slide"].map(route);
        let games = Rc::new(Games::new(Storage::default()))
            .reduce(record(&flip, "3"))
            .reduce(GamesAction::SetName(slide.clone(), "A".into()))
            .reduce(GamesAction::Erase(flip.clone()));
        assert_eq!(games.saved_work(&flip)[0], SavedWork::default());
        assert_eq!(games.student_name(&slide), "A");
    }
}
