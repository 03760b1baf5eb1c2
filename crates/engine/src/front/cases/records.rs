//! Cutting a stream of text into records: its lines, or the values of its JSON.

use alloc::{string::String, vec::Vec};
use core::mem;

use super::{json::Json, lines::Lines, record::Record};
use crate::rules::Puzzle;

pub(super) enum Records {
    /// The text so far, which does not yet show whether it is JSON.
    Opening(String),
    Json(Json),
    Lines(Lines),
}

impl Records {
    /// Takes more of the text, and gives the records that it completes.
    pub fn push(&mut self, text: &str, is_end: bool, puzzle: Option<&Puzzle>) -> Vec<Record> {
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
