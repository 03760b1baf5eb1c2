//! The browser's storage, under the [records](crate::records).

use std::cell::Cell;

use gloo::utils::window;
use wasm_bindgen::JsValue;

use crate::records::{Storage, is_for_this_tab};

const PREFIX: &str = "permuzzle/";

/// The browser's two storage areas. Each is `None` where the browser blocks it.
pub struct BrowserStorage {
    local: Option<web_sys::Storage>,
    session: Option<web_sys::Storage>,
    has_asked_to_persist: Cell<bool>,
}

impl BrowserStorage {
    pub fn open() -> Self {
        Self {
            local: window().local_storage().ok().flatten(),
            session: window().session_storage().ok().flatten(),
            has_asked_to_persist: Cell::new(false),
        }
    }

    fn area(&self, key: &str) -> Option<&web_sys::Storage> {
        if is_for_this_tab(key) { self.session.as_ref() } else { self.local.as_ref() }
    }
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.area(key)?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.area(key).is_some_and(|area| area.set_item(&format!("{PREFIX}{key}"), text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(area) = self.area(key) {
            let _ = area.remove_item(&format!("{PREFIX}{key}"));
        }
    }

    fn keys(&self) -> Vec<String> {
        let areas = self.local.iter().chain(&self.session);
        let keys = areas.flat_map(|area| {
            (0..area.length().unwrap_or(0)).filter_map(|index| area.key(index).ok()?)
        });
        keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.into())).collect()
    }

    /// Asks the browser not to delete what is kept: once a visit, since Firefox asks the user.
    fn persist(&self) {
        // A page that is not on HTTPS has no manager.
        let manager = window().navigator().storage();
        if self.local.is_some()
            && JsValue::is_truthy(&manager)
            && !self.has_asked_to_persist.replace(true)
        {
            let _ = manager.persist();
        }
    }
}
