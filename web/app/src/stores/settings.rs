//! The user's choices that hold from page to page.

use std::rc::Rc;

use permuzzle_player::Preferences;
use yew::Reducible;

use crate::platform::storage::Storage;

const LETTERS_OFF: &str = "letters-off";

#[derive(Clone, PartialEq)]
pub struct Settings {
    storage: Storage,
    revision: u32,
    /// What the next game on a puzzle's page begins with. It is not stored.
    pub preferences: Preferences,
}

pub enum SettingsAction {
    SetLetterShortcuts(bool),
    SetPreferences(Preferences),
    ChangedInAnotherTab,
}

impl Settings {
    pub fn new(storage: Storage) -> Self {
        Self { storage, revision: 0, preferences: Preferences::default() }
    }

    /// Speech input can press letters by accident, so they can be switched off.
    pub fn has_letter_shortcuts(&self) -> bool {
        self.storage.get(LETTERS_OFF).is_none()
    }
}

impl Reducible for Settings {
    type Action = SettingsAction;

    fn reduce(self: Rc<Self>, action: SettingsAction) -> Rc<Self> {
        let mut next = Self { revision: self.revision + 1, ..(*self).clone() };
        match action {
            SettingsAction::SetLetterShortcuts(true) => self.storage.remove(LETTERS_OFF),
            SettingsAction::SetLetterShortcuts(false) => self.storage.set(LETTERS_OFF, "1"),
            SettingsAction::SetPreferences(same) if same == self.preferences => return self,
            SettingsAction::SetPreferences(preferences) => next.preferences = preferences,
            SettingsAction::ChangedInAnotherTab => {}
        }
        next.into()
    }
}
