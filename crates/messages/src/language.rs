use alloc::boxed::Box;

use once_cell::race::OnceBox;

use crate::Phrasebook;

/// The phrasebook of each language that has been given one, in the order of [`Language::ALL`].
static PHRASEBOOKS: [OnceBox<&dyn Phrasebook>; Language::ALL.len()] =
    [const { OnceBox::new() }; Language::ALL.len()];

/// A line of `locales/languages.toml`.
#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    pub code: &'static str,
    /// The language's name, in its own script.
    pub name: &'static str,
    /// As HTML's `dir` has it.
    pub direction: &'static str,
}

impl Language {
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
    pub const ENGLISH: &Self = &Self::ALL[0];

    /// The language of a tag such as `es` or `es-MX`, if it is one of ours.
    pub fn named(tag: &str) -> Option<&'static Self> {
        let code = tag.trim().split(['-', '_']).next()?;
        Self::ALL.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    pub fn is_right_to_left(&self) -> bool {
        self.direction == "rtl"
    }

    /// Lets messages be said in this language, and not in English. Only the first call counts.
    pub fn set_phrasebook(&self, phrasebook: &'static dyn Phrasebook) {
        if let Some(slot) = self.slot() {
            slot.get_or_init(|| Box::new(phrasebook));
        }
    }

    pub(crate) fn phrasebook(&self) -> Option<&'static dyn Phrasebook> {
        self.slot()?.get().copied()
    }

    fn slot(&self) -> Option<&'static OnceBox<&'static dyn Phrasebook>> {
        PHRASEBOOKS.get(Self::ALL.iter().position(|other| other.code == self.code)?)
    }
}
