use std::{marker::PhantomData, str::FromStr};

const THIS_TAB: &str = "tab/";

/// Names one kept thing, and says how it is written.
pub trait Record {
    type Value: Clone + 'static;

    fn key(&self) -> String;
    /// The value, or `None` if the text is damaged or is from a later release.
    fn read(&self, text: &str) -> Option<Self::Value>;
    fn write(&self, value: &Self::Value) -> String;
}

/// A record of any value that displays as the text that it is parsed from.
#[derive(Clone, PartialEq)]
pub struct Plain<T>(String, PhantomData<T>);

impl<T> Plain<T> {
    pub fn new(key: impl Into<String>) -> Self {
        Self(key.into(), PhantomData)
    }

    /// One that lasts only as long as its tab.
    pub fn for_this_tab(name: &str) -> Self {
        Self::new(format!("{THIS_TAB}{name}"))
    }
}

impl<T: FromStr + ToString + Clone + 'static> Record for Plain<T> {
    type Value = T;

    fn key(&self) -> String {
        self.0.clone()
    }

    fn read(&self, text: &str) -> Option<T> {
        text.parse().ok()
    }

    fn write(&self, value: &T) -> String {
        value.to_string()
    }
}

pub fn is_for_this_tab(key: &str) -> bool {
    key.starts_with(THIS_TAB)
}
