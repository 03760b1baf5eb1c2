use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use super::is_for_this_tab;

/// Where the records' texts are.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether it was stored.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// Asks that nothing be deleted to make room, or for lack of use.
    fn persist(&self) {}
}

type Texts = Rc<RefCell<BTreeMap<String, String>>>;

/// Storage that goes with the page. In tests it stands for a browser's.
#[derive(Clone, Default)]
pub struct MemoryStorage {
    device: Texts,
    tab: Texts,
    pub is_full: Rc<Cell<bool>>,
}

impl MemoryStorage {
    /// The same device's storage, as another tab has it.
    #[cfg(test)]
    pub fn in_new_tab(&self) -> Self {
        Self { tab: Texts::default(), ..self.clone() }
    }

    fn texts(&self, key: &str) -> &Texts {
        if is_for_this_tab(key) { &self.tab } else { &self.device }
    }
}

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.texts(key).borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if !self.is_full.get() {
            self.texts(key).borrow_mut().insert(key.into(), text.into());
        }
        !self.is_full.get()
    }

    fn remove(&self, key: &str) {
        self.texts(key).borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.device.borrow().keys().chain(self.tab.borrow().keys()).cloned().collect()
    }
}
