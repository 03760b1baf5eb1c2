//! The only way to the browser's storage. Each thing has a key of its own, so that damage to one,
//! or another tab's write, touches no other. What the browser refuses is held in memory instead.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use gloo::utils::window;

const PREFIX: &str = "permuzzle/";
/// A key that starts with this lasts only as long as its tab.
pub const THIS_TAB: &str = "tab/";

/// A handle that is cheap to clone. The default behaves as if storage were blocked.
#[derive(Clone, Default)]
pub struct Storage(Rc<State>);

#[derive(Default)]
struct State {
    local: Option<web_sys::Storage>,
    session: Option<web_sys::Storage>,
    unsaved: RefCell<BTreeMap<String, String>>,
    has_set_aside: Cell<bool>,
    is_kept_elsewhere: bool,
}

/// What the user should know about saving.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageProblem {
    CannotSave,
    DamagedRecord,
}

impl PartialEq for Storage {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Storage {
    pub fn of_browser() -> Self {
        Self(Rc::new(State {
            local: window().local_storage().ok().flatten(),
            session: window().session_storage().ok().flatten(),
            ..State::default()
        }))
    }

    /// For work that an LMS keeps, which must not be left on a shared computer.
    pub fn in_memory() -> Self {
        Self(Rc::new(State { is_kept_elsewhere: true, ..State::default() }))
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let unsaved = self.0.unsaved.borrow().get(key).cloned();
        unsaved.or_else(|| self.area(key)?.get_item(&format!("{PREFIX}{key}")).ok()?)
    }

    pub fn set(&self, key: &str, value: &str) {
        let mut unsaved = self.0.unsaved.borrow_mut();
        unsaved.insert(key.into(), value.into());
        // There may be room now for what was refused before.
        unsaved.retain(|key, value| {
            self.area(key)
                .is_none_or(|area| area.set_item(&format!("{PREFIX}{key}"), value).is_err())
        });
    }

    pub fn remove(&self, key: &str) {
        self.0.unsaved.borrow_mut().remove(key);
        if let Some(area) = self.area(key) {
            let _ = area.remove_item(&format!("{PREFIX}{key}"));
        }
    }

    /// The keys that start with `folder`, in order.
    pub fn keys(&self, folder: &str) -> BTreeSet<String> {
        let mut keys = BTreeSet::from_iter(self.0.unsaved.borrow().keys().cloned());
        if let Some(area) = self.area(folder) {
            let stored =
                (0..area.length().unwrap_or(0)).filter_map(|index| area.key(index).ok()?);
            keys.extend(stored.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_string())));
        }
        keys.retain(|key| key.starts_with(folder));
        keys
    }

    /// Copies a value that cannot be read to `unread/`, since it may be written over. Returns
    /// whether it did.
    pub fn set_aside_unless(&self, key: &str, is_readable: impl Fn(&str) -> bool) -> bool {
        let Some(text) = self.get(key).filter(|text| !is_readable(text)) else { return false };
        self.set(&format!("unread/{key}"), &text);
        self.0.has_set_aside.set(true);
        true
    }

    pub fn problem(&self) -> Option<StorageProblem> {
        let is_refused = self.0.local.is_none() || !self.0.unsaved.borrow().is_empty();
        if is_refused && !self.0.is_kept_elsewhere {
            return Some(StorageProblem::CannotSave);
        }
        self.0.has_set_aside.get().then_some(StorageProblem::DamagedRecord)
    }

    fn area(&self, key: &str) -> Option<&web_sys::Storage> {
        if key.starts_with(THIS_TAB) { self.0.session.as_ref() } else { self.0.local.as_ref() }
    }
}
