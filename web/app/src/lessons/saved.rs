//! Students' work and teachers' lessons, as this device keeps them.

use permuzzle_lessons::{Challenge, Lesson, SavedWork as Work};
use permuzzle_player::platform::random_seed;

use super::place::{Place, View};
use crate::storage;

const DRAFTS: &str = "lesson/";

/// Where the work on one lesson is kept. A set's is kept by position, so that it outlives changes to the set.
pub struct Folder(String);

impl Folder {
    pub fn of(place: &Place) -> Self {
        match place.entry.filter(|entry| entry.is_set) {
            Some(entry) => Self(format!("work/{}/", entry.name)),
            None => Self(format!("work/{}/", place.lesson.fingerprint())),
        }
    }

    pub fn work(&self, challenge: &Challenge) -> Work {
        storage::read(&self.key(challenge), &|text| Work::read(text, &challenge.board).ok())
            .unwrap_or_default()
    }

    /// Starts from what is stored now, which another tab may have bettered.
    pub fn update(&self, challenge: &Challenge, change: impl FnOnce(&mut Work)) {
        let mut work = self.work(challenge);
        change(&mut work);
        storage::set(&self.key(challenge), &work.write());
    }

    pub fn name(&self) -> String {
        storage::get(&format!("{}name", self.0)).unwrap_or_default()
    }

    pub fn set_name(&self, name: &str) {
        storage::set(&format!("{}name", self.0), name);
    }

    pub fn empty(&self) {
        storage::keys(&self.0).iter().for_each(|key| storage::remove(key));
    }

    fn key(&self, challenge: &Challenge) -> String {
        self.0.clone() + &challenge.identity()
    }
}

/// The lessons that were built here.
pub fn drafts() -> Vec<Place> {
    let open = |key: String| {
        let lesson = storage::read(&key, &|text| Lesson::from_link(text).ok())?;
        Some(Place { draft: key[DRAFTS.len()..].into(), ..Place::of(lesson, View::Build) })
    };
    storage::keys(DRAFTS).into_iter().filter_map(open).collect()
}

/// Keeps an edit. If another tab has changed the lesson meanwhile, this one becomes a copy.
pub fn edited(place: &Place, lesson: Lesson) -> Place {
    let is_as_left = storage::get(&format!("{DRAFTS}{}", place.draft)) == Some(place.lesson.link());
    let draft = if is_as_left { place.draft.clone() } else { (random_seed() as u32).to_string() };
    storage::set(&format!("{DRAFTS}{draft}"), &lesson.link());
    Place { draft, ..Place::of(lesson, View::Build) }
}

pub fn delete(draft: &str) {
    storage::remove(&format!("{DRAFTS}{draft}"));
}
