//! The user's choices that hold from visit to visit.

use permuzzle_engine::{Puzzle, link, rules::backspin::DiskColours};

use crate::records::{Plain, Records};

pub struct Settings<'a>(pub &'a Records);

/// Something that is off until it is turned on.
#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    Sound,
    /// Sound at home does not follow a student into the classroom.
    SoundInLessons,
    Timer,
}

impl Switch {
    fn record(self) -> Plain<u8> {
        Plain::new(match self {
            Self::Sound => "sound",
            Self::SoundInLessons => "sound-in-lessons",
            Self::Timer => "timer",
        })
    }
}

impl Settings<'_> {
    pub fn is_on(&self, switch: Switch) -> bool {
        self.0.get(&switch.record()).is_some()
    }

    pub fn turn(&self, switch: Switch, is_on: bool) {
        self.0.update(&switch.record(), |_| is_on.then_some(1));
    }

    /// Speech input can press letters by accident, so they can be switched off.
    pub fn has_letter_shortcuts(&self) -> bool {
        self.0.get(&letters_off()).is_none()
    }

    pub fn set_letter_shortcuts(&self, are_on: bool) {
        self.0.update(&letters_off(), |_| (!are_on).then_some(1));
    }

    /// The address of a published copy of the app, for links that are made in one that is not.
    pub fn published_address(&self) -> Option<String> {
        self.0.get(&published_address()).map(|address| address.to_string())
    }

    pub fn set_published_address(&self, address: Option<String>) {
        self.0.update(&published_address(), |_| address);
    }

    /// The colours of the user's own Backspin disk, if Set up was told of any but the usual.
    pub fn own_disk(&self) -> Option<DiskColours> {
        self.0.get(&own_disk()).map(|colours| *colours)
    }

    pub fn set_own_disk(&self, colours: DiskColours) {
        self.0.update(&own_disk(), |_| (colours != DiskColours::default()).then_some(colours));
    }

    /// Gives those colours to an address that asks for a new disk. One with a position is left as
    /// its sender saw it.
    pub fn with_own_disk(&self, address: String) -> String {
        let fragment = address.trim_start_matches('#');
        let is_new_disk = Puzzle::built_in(&link::subject(fragment))
            .is_ok_and(|it| it.has_colours())
            && ["position", "disk"].iter().all(|name| link::parameter(fragment, name).is_empty());
        let separator = if address.contains('?') { '&' } else { '?' };
        match self.own_disk().filter(|_| is_new_disk) {
            Some(colours) => format!("{address}{separator}disk={colours}"),
            None => address,
        }
    }
}

fn published_address() -> Plain<String> {
    Plain::new("published-address")
}

fn own_disk() -> Plain<DiskColours> {
    Plain::new("own-disk")
}

fn letters_off() -> Plain<u8> {
    Plain::new("letters-off")
}
