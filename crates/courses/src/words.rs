//! The words of a course.

use permuzzle_messages::{Language, Message};

/// A message that a table can hold.
#[derive(Clone, Copy, Debug)]
pub struct Words(pub(crate) fn() -> Message);

impl Words {
    pub fn message(self) -> Message {
        self.0()
    }

    pub fn text(self, language: &Language) -> String {
        self.message().text(language)
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        self.message().key() == other.message().key()
    }
}
