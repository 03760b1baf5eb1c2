//! One line of a file, or one value of its JSON.

use alloc::{string::String, vec::Vec};
use core::slice;

use crate::values::Error;

pub(super) struct Record {
    /// The line that it begins on, from 1.
    pub line: usize,
    pub content: Content,
}

pub(super) enum Content {
    /// A line, or several that a quote or a bracket holds together.
    Text(String),
    /// A JSON object. Its `values` are in the order in which the file's keys were first seen. If it
    /// has a new key, `keys` is all of them so far.
    Object {
        values: Vec<String>,
        keys: Vec<String>,
    },
    /// One or more lines of comment.
    Comment,
    Unreadable(Error),
}

impl Record {
    pub fn text(&self) -> Option<&str> {
        if let Content::Text(text) = &self.content { Some(text) } else { None }
    }

    pub fn keys(&self) -> &[String] {
        if let Content::Object { keys, .. } = &self.content { keys } else { &[] }
    }

    /// Its line, or each of its values.
    pub fn texts(&self) -> &[String] {
        match &self.content {
            Content::Text(text) => slice::from_ref(text),
            Content::Object { values, .. } => values,
            Content::Comment | Content::Unreadable(_) => &[],
        }
    }
}
