//! What is kept on this device. Each thing has a key of its own, so that damage to one, or another
//! tab's write, touches no other. What the browser refuses is held in memory instead.

use std::cell::{Cell, RefCell};

use gloo::utils::window;
use web_sys::Storage;

const PREFIX: &str = "permuzzle/";

thread_local! {
    static UNSAVED: RefCell<Vec<(String, String)>> = RefCell::default();
    static HAS_SET_ASIDE: Cell<bool> = const { Cell::new(false) };
}

/// A key that starts with `tab/` lasts only as long as its tab.
fn storage(key: &str) -> Option<Storage> {
    if key.starts_with("tab/") { window().session_storage() } else { window().local_storage() }
        .ok()?
}

pub fn get(key: &str) -> Option<String> {
    let unsaved =
        UNSAVED.with_borrow(|unsaved| unsaved.iter().find(|(other, _)| other == key).cloned());
    unsaved
        .map(|(_, value)| value)
        .or_else(|| storage(key)?.get_item(&format!("{PREFIX}{key}")).ok()?)
}

pub fn set(key: &str, value: &str) {
    let is_saved = |key: &str, value: &str| {
        storage(key)
            .is_some_and(|storage| storage.set_item(&format!("{PREFIX}{key}"), value).is_ok())
    };
    UNSAVED.with_borrow_mut(|unsaved| {
        unsaved.retain(|(other, _)| other != key);
        unsaved.push((key.into(), value.into()));
        // There may be room now for what was refused before.
        unsaved.retain(|(key, value)| !is_saved(key, value));
    });
}

pub fn remove(key: &str) {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|(other, _)| other != key));
    storage(key).inspect(|storage| drop(storage.remove_item(&format!("{PREFIX}{key}"))));
}

pub fn keys(folder: &str) -> Vec<String> {
    let mut keys =
        UNSAVED.with_borrow(|unsaved| Vec::from_iter(unsaved.iter().map(|(key, _)| key.clone())));
    if let Some(storage) = storage(folder) {
        let stored =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        keys.extend(stored.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_string())));
    }
    keys.retain(|key| key.starts_with(folder));
    keys.sort_unstable();
    keys.dedup();
    keys
}

/// Reads a value. One that cannot be read is copied to `unread/`, since it may be written over.
pub fn read<T>(key: &str, parse: &dyn Fn(&str) -> Option<T>) -> Option<T> {
    let text = get(key)?;
    let value = parse(&text);
    if value.is_none() {
        set(&format!("unread/{key}"), &text);
        HAS_SET_ASIDE.set(true);
    }
    value
}

/// What the user should know about saving, if anything.
pub fn trouble() -> Option<&'static str> {
    if storage("").is_none() || UNSAVED.with_borrow(|unsaved| !unsaved.is_empty()) {
        return Some(
            "This browser cannot save just now: its storage is blocked or full. You can carry on, but reloading or closing this tab will lose new work.",
        );
    }
    HAS_SET_ASIDE
        .get()
        .then_some("Some saved work could not be read, and has been set aside. The rest is safe.")
}
