//! Cutting a stream of text into records: its lines, or the values of its JSON.

use alloc::{string::String, vec::Vec};
use core::{mem, slice};

use super::{json::Json, lines::Lines};
use crate::{Error, Puzzle};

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

pub(super) enum Records {
    /// The text so far, which does not yet show whether it is JSON.
    Opening(String),
    Json(Json),
    Lines(Lines),
}

impl Records {
    /// Takes more of the text, and gives the records that it completes.
    pub fn push(&mut self, text: &str, is_end: bool, puzzle: Option<Puzzle>) -> Vec<Record> {
        match self {
            Self::Json(json) => json.push(text, is_end),
            Self::Lines(lines) => lines.push(text, is_end),
            Self::Opening(opening) => {
                *opening += text;
                let Some(is_json) = Json::recognises(opening, puzzle).or(is_end.then_some(false))
                else {
                    return Vec::new();
                };
                let opening = mem::take(opening);
                *self = if is_json {
                    Self::Json(Json::default())
                } else {
                    Self::Lines(Lines::default())
                };
                self.push(&opening, is_end, puzzle)
            }
        }
    }
}
