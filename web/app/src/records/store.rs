use std::{
    any::Any,
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet, HashMap},
    rc::{Rc, Weak},
};

use super::{MemoryStorage, Record, Storage, is_for_this_tab};

/// A handle that is cheap to clone. The default keeps its records in memory.
#[derive(Clone)]
pub struct Records(Rc<State>);

struct State {
    storage: Box<dyn Storage>,
    /// What the storage has refused. It is read from here, and is offered again at each change.
    unsaved: RefCell<BTreeMap<String, String>>,
    /// Reading a record may unpack or replay it, so that is done again only if its text changes.
    known: RefCell<HashMap<String, Known>>,
    /// The texts that could not be read and have yet to be set aside, by key.
    damaged: RefCell<BTreeMap<String, String>>,
    has_set_aside: Cell<bool>,
    listeners: RefCell<Vec<Weak<dyn Fn()>>>,
}

#[derive(Clone)]
struct Known {
    text: String,
    /// The value, or `None` if the text is damaged.
    value: Option<Rc<dyn Any>>,
}

/// What the user should know about saving.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Problem {
    CannotSave,
    DamagedRecord,
}

/// A listener is called for as long as this is kept.
#[must_use]
pub struct Subscription {
    _listener: Rc<dyn Fn()>,
}

impl Default for Records {
    fn default() -> Self {
        Self::new(MemoryStorage::default())
    }
}

impl PartialEq for Records {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Records {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self(Rc::new(State {
            storage: Box::new(storage),
            unsaved: RefCell::default(),
            known: RefCell::default(),
            damaged: RefCell::default(),
            has_set_aside: Cell::default(),
            listeners: RefCell::default(),
        }))
    }

    /// The value, or `None` if there is none or it is damaged.
    pub fn get<R: Record>(&self, record: &R) -> Option<Rc<R::Value>> {
        let read = |text: &str| record.read(text).map(|value| Rc::new(value) as Rc<dyn Any>);
        self.read(&record.key(), &read)?.downcast().ok()
    }

    /// Stores what `merge` makes of the stored value. `None` removes the record.
    pub fn update<R: Record>(
        &self,
        record: &R,
        merge: impl FnOnce(Option<R::Value>) -> Option<R::Value>,
    ) {
        let stored = self.get(record).map(Rc::unwrap_or_clone);
        let known = merge(stored)
            .map(|value| Known { text: record.write(&value), value: Some(Rc::new(value)) });
        self.write(record.key(), known);
    }

    pub fn set<R: Record>(&self, record: &R, value: R::Value) {
        self.update(record, |_| Some(value));
    }

    /// Stores a record's text under a second key, unless that has a record already.
    pub fn copy(&self, key: &str, new_key: String) {
        if let Some(text) = self.text(key).filter(|_| self.text(&new_key).is_none()) {
            self.0.unsaved.borrow_mut().insert(new_key, text);
            self.refresh();
        }
    }

    pub fn remove(&self, record: &impl Record) {
        self.update(record, |_| None);
    }

    /// What follows `folder` in each key that starts with it, in order.
    pub fn names_in(&self, folder: &str) -> BTreeSet<String> {
        let unsaved = self.0.unsaved.borrow();
        let stored = self.0.storage.keys();
        let keys = stored.iter().chain(unsaved.keys());
        let mut names = BTreeSet::new();
        // `collect` would put a sort into the first download.
        names.extend(keys.filter_map(|key| Some(key.strip_prefix(folder)?.into())));
        names
    }

    /// Removes each record whose key starts with `folder`.
    pub fn remove_folder(&self, folder: &str) {
        for name in self.names_in(folder) {
            self.write(format!("{folder}{name}"), None);
        }
    }

    /// Has `listener` called after each change, whichever tab makes it.
    pub fn subscribe(&self, listener: impl Fn() + 'static) -> Subscription {
        let listener: Rc<dyn Fn()> = Rc::new(listener);
        self.0.listeners.borrow_mut().push(Rc::downgrade(&listener));
        Subscription { _listener: listener }
    }

    /// Stores what is waiting and tells the listeners. Call it when another tab may have written.
    pub fn refresh(&self) {
        self.0.unsaved.borrow_mut().retain(|key, text| !self.0.storage.set(key, text));
        self.0.listeners.borrow_mut().retain(|listener| listener.strong_count() > 0);
        let listeners = self.0.listeners.borrow().clone();
        listeners.iter().filter_map(Weak::upgrade).for_each(|listener| listener());
    }

    /// Copies each damaged record that has been read to `unread/`, since it may be written over.
    pub fn set_aside_damaged(&self) {
        let damaged = self.0.damaged.take();
        if !damaged.is_empty() {
            let copies = damaged.into_iter().map(|(key, text)| (format!("unread/{key}"), text));
            self.0.unsaved.borrow_mut().extend(copies);
            self.0.has_set_aside.set(true);
            self.refresh();
        }
    }

    pub fn problem(&self) -> Option<Problem> {
        if self.0.unsaved.borrow().keys().any(|key| !is_for_this_tab(key)) {
            return Some(Problem::CannotSave);
        }
        self.0.has_set_aside.get().then_some(Problem::DamagedRecord)
    }

    /// Asks the browser not to delete the records by itself, as Safari otherwise does.
    pub fn persist(&self) {
        self.0.storage.persist();
    }

    fn text(&self, key: &str) -> Option<String> {
        let unsaved = self.0.unsaved.borrow().get(key).cloned();
        unsaved.or_else(|| self.0.storage.get(key))
    }

    fn read(&self, key: &str, read: &dyn Fn(&str) -> Option<Rc<dyn Any>>) -> Option<Rc<dyn Any>> {
        let text = self.text(key)?;
        if let Some(known) = self.0.known.borrow().get(key).filter(|known| known.text == text) {
            return known.value.clone();
        }
        let value = read(&text);
        if value.is_none() && !is_for_this_tab(key) {
            self.0.damaged.borrow_mut().insert(key.into(), text.clone());
        }
        self.0.known.borrow_mut().insert(key.into(), Known { text, value: value.clone() });
        value
    }

    fn write(&self, key: String, new: Option<Known>) {
        self.set_aside_damaged();
        if self.text(&key).as_ref() == new.as_ref().map(|new| &new.text) {
            return;
        }
        if let Some(new) = new {
            self.0.unsaved.borrow_mut().insert(key.clone(), new.text.clone());
            self.0.known.borrow_mut().insert(key, new);
        } else {
            self.0.unsaved.borrow_mut().remove(&key);
            self.0.known.borrow_mut().remove(&key);
            self.0.storage.remove(&key);
        }
        self.refresh();
    }
}
