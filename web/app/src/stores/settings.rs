//! The user's choices that hold from visit to visit.

use crate::records::{Plain, Records};

pub struct Settings<'a>(pub &'a Records);

impl Settings<'_> {
    /// Speech input can press letters by accident, so they can be switched off.
    pub fn has_letter_shortcuts(&self) -> bool {
        self.0.get(&letters_off()).is_none()
    }

    pub fn set_letter_shortcuts(&self, are_on: bool) {
        self.0.update(&letters_off(), |_| (!are_on).then_some(1));
    }
}

fn letters_off() -> Plain<u8> {
    Plain::new("letters-off")
}
