use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

/// Like `use_state`, but it goes back to its default whenever `key` changes. A `key` on the
/// component would do that too, but would also rebuild its elements and so drop the focus.
#[hook]
pub fn use_keyed_state<K, T>(key: K) -> KeyedState<T>
where
    K: PartialEq + 'static,
    T: Default + 'static,
{
    KeyedState { value: use_memo(key, |_| RefCell::default()), rerender: use_force_update() }
}

#[derive(Clone)]
pub struct KeyedState<T> {
    value: Rc<RefCell<T>>,
    rerender: UseForceUpdateHandle,
}

impl<T: Clone + 'static> KeyedState<T> {
    /// The latest value, even if it has been set since the last render.
    pub fn get(&self) -> T {
        self.value.borrow().clone()
    }

    pub fn set(&self, value: T) {
        self.value.replace(value);
        self.rerender.force_update();
    }

    pub fn setter(&self) -> Callback<T> {
        let state = self.clone();
        Callback::from(move |value| state.set(value))
    }
}
