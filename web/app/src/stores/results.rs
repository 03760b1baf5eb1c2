//! The codes that a teacher has pasted for each lesson. They stay until they are deleted.

use std::{fmt::Display, rc::Rc};

use permuzzle_engine::limits::TEXT_BYTES;
use yew::Reducible;

use crate::{
    platform::storage::{Storage, THIS_TAB},
    route::LessonRoute,
};

#[derive(PartialEq)]
pub struct Results {
    storage: Storage,
    revision: u32,
    /// A paste that is past the limit stays in its field, but is not stored.
    oversized: Option<(LessonRoute, String)>,
}

pub enum ResultsAction {
    /// The lesson must be a ready one, or a draft. An empty text deletes its results.
    Paste(LessonRoute, String),
    /// Puts text after what is there, unless it is there already.
    Add(LessonRoute, String),
    ChangedInAnotherTab,
}

impl Results {
    pub fn new(storage: Storage) -> Self {
        Self { storage, revision: 0, oversized: None }
    }

    pub fn pasted(&self, route: &LessonRoute) -> String {
        match &self.oversized {
            Some((pasted_in, text)) if pasted_in.lesson == route.lesson => text.clone(),
            _ => {
                let mut keys = key(route).into_iter().chain([release_1_key(route)]);
                keys.find_map(|key| self.storage.get(&key)).unwrap_or_default()
            }
        }
    }

    fn store(&self, route: &LessonRoute, text: &str) {
        self.storage.remove(&release_1_key(route));
        match key(route) {
            Some(key) if text.is_empty() => self.storage.remove(&key),
            Some(key) => self.storage.set(&key, text),
            None => {}
        }
    }
}

impl Reducible for Results {
    type Action = ResultsAction;

    fn reduce(self: Rc<Self>, action: ResultsAction) -> Rc<Self> {
        let mut next = Self { revision: self.revision + 1, ..Self::new(self.storage.clone()) };
        match action {
            ResultsAction::Add(route, text) => {
                let pasted = self.pasted(&route);
                if pasted.contains(text.trim()) {
                    return self;
                }
                let joined = format!("{}\n{text}", pasted.trim_end());
                return self.reduce(ResultsAction::Paste(route, joined.trim_start().into()));
            }
            ResultsAction::Paste(route, text) if text.len() > TEXT_BYTES => {
                next.oversized = Some((route, text));
            }
            ResultsAction::Paste(route, text) => self.store(&route, &text),
            ResultsAction::ChangedInAnotherTab => next.oversized.clone_from(&self.oversized),
        }
        next.into()
    }
}

/// Of a draft's number, or a ready lesson's name.
pub(super) fn codes_key(lesson: impl Display) -> String {
    format!("codes/{lesson}")
}

fn key(route: &LessonRoute) -> Option<String> {
    route.entry.map(|entry| codes_key(entry.name)).or(route.draft.map(codes_key))
}

/// A tab that was open before an update may still have codes here.
fn release_1_key(route: &LessonRoute) -> String {
    format!("{THIS_TAB}codes/{}", route.lesson.fingerprint())
}
