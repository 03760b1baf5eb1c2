//! The codes that a teacher has pasted for each lesson. They last for this tab alone, so that
//! students' names do not linger on a shared computer.

use std::rc::Rc;

use permuzzle_engine::limits::TEXT_BYTES;
use permuzzle_lessons::Lesson;
use yew::Reducible;

use crate::platform::storage::{Storage, THIS_TAB};

#[derive(PartialEq)]
pub struct Results {
    storage: Storage,
    revision: u32,
    /// A paste that is past the limit stays in its field, but is not stored.
    oversized: Option<Paste>,
}

/// The store's only action.
#[derive(PartialEq)]
pub struct Paste {
    pub lesson: Rc<Lesson>,
    pub text: String,
}

impl Results {
    pub fn new(storage: Storage) -> Self {
        Self { storage, revision: 0, oversized: None }
    }

    pub fn pasted(&self, lesson: &Lesson) -> String {
        match &self.oversized {
            Some(paste) if *paste.lesson == *lesson => paste.text.clone(),
            _ => self.storage.get(&key(lesson)).unwrap_or_default(),
        }
    }
}

impl Reducible for Results {
    type Action = Paste;

    fn reduce(self: Rc<Self>, paste: Paste) -> Rc<Self> {
        let mut next = Self { revision: self.revision + 1, ..Self::new(self.storage.clone()) };
        if paste.text.len() > TEXT_BYTES {
            next.oversized = Some(paste);
        } else {
            self.storage.set(&key(&paste.lesson), &paste.text);
        }
        next.into()
    }
}

fn key(lesson: &Lesson) -> String {
    format!("{THIS_TAB}codes/{}", lesson.fingerprint())
}
