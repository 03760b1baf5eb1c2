//! A JSON list of cases, or an object on each line. The values are parsed one at a time, so that
//! the list may be of any length.

use alloc::{
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::mem;

use permuzzle_messages::message;
use serde_json::{Deserializer, Value};

use super::record::{Content, Record};
use crate::{
    notation::read_position,
    rules::Puzzle,
    values::{Error, invalid, limits},
};

/// The key that is given to a value in the list that is not an object.
const OWN_KEY: &str = "position";

#[derive(Default)]
pub(super) struct Json {
    /// The keys of the objects so far, in the order in which they were first seen.
    keys: Vec<String>,
    /// How many of the keys have been given with a record.
    keys_given: usize,
    /// The text that is not yet a whole value.
    unread: String,
    lines_passed: usize,
    place: Place,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    #[default]
    Start,
    InList,
    AfterList,
    BetweenObjects,
    /// In a line of JSON Lines that is broken. The next line may be sound.
    InBadLine,
    /// In a list that is broken, so that there is no telling where a case begins.
    Lost,
}

impl Json {
    /// Whether a text is JSON, or `None` if more of it must be seen. A list in brackets that is one
    /// position is not.
    pub fn recognises(opening: &str, puzzle: Option<&Puzzle>) -> Option<bool> {
        let mut chars = opening.trim_start_matches(is_space).chars();
        let is_json = match (chars.next(), chars.as_str().trim_start()) {
            (None, _) | (Some('{' | '['), "") => None,
            (Some('{'), rest) => Some(rest.starts_with('"')),
            (Some('['), rest) if rest.starts_with('{') => Some(true),
            (Some('['), rest) => match Deserializer::from_str(rest).into_iter().next()? {
                Ok(first) => Some(is_whole_position(&first, puzzle)),
                Err(error) => (!error.is_eof()).then_some(false),
            },
            _ => Some(false),
        };
        is_json.or((opening.len() > limits::TEXT_BYTES).then_some(false))
    }

    pub fn push(&mut self, text: &str, is_end: bool) -> Vec<Record> {
        let all = mem::take(&mut self.unread) + text;
        let mut rest = &all[..];
        let mut records = Vec::new();
        while let Some(length) = self.step(rest, is_end, &mut records) {
            self.lines_passed += rest[..length].matches('\n').count();
            rest = &rest[length..];
        }
        self.unread = rest.into();
        if is_end && self.place == Place::InList {
            records.push(self.broken());
        }
        records
    }

    /// Reads what comes next, and gives its length. Gives `None` when it needs more text.
    fn step(&mut self, text: &str, is_end: bool, records: &mut Vec<Record>) -> Option<usize> {
        let (place, length) = match (self.place, text.chars().next()?) {
            (Place::Lost, _) => (Place::Lost, text.len()),
            (Place::InBadLine, '\n') => (Place::BetweenObjects, 1),
            (Place::InBadLine, c) => (Place::InBadLine, c.len_utf8()),
            (place, c) if is_space(c) || c == ',' => (place, c.len_utf8()),
            (Place::Start, '[') => (Place::InList, 1),
            (Place::InList, ']') => (Place::AfterList, 1),
            (Place::Start, _) => (Place::BetweenObjects, 0),
            (Place::InList, _) | (Place::BetweenObjects, '{') => {
                return self.read_value(text, is_end, records);
            }
            _ => {
                records.push(self.broken());
                return Some(0);
            }
        };
        self.place = place;
        Some(length)
    }

    fn read_value(&mut self, text: &str, is_end: bool, records: &mut Vec<Record>) -> Option<usize> {
        let mut values = Deserializer::from_str(text).into_iter::<Value>();
        let may_go_on = !is_end && text.len() <= limits::TEXT_BYTES;
        match values.next()? {
            Ok(Value::Number(_)) if may_go_on && values.byte_offset() == text.len() => None,
            Ok(value) if values.byte_offset() <= limits::TEXT_BYTES => {
                let cases = wrapped_list(&value).unwrap_or(core::slice::from_ref(&value));
                records.extend(cases.iter().map(|case| self.record(case)));
                Some(values.byte_offset())
            }
            Err(error) if error.is_eof() && may_go_on => None,
            _ => {
                records.push(self.broken());
                Some(0)
            }
        }
    }

    fn record(&mut self, case: &Value) -> Record {
        let members = match case {
            Value::Object(object) => object.iter().map(|(key, value)| (&key[..], value)).collect(),
            _ => vec![(OWN_KEY, case)],
        };
        let line = self.lines_passed + 1;
        let mut values = Vec::new();
        for (key, value) in members {
            let column = self.keys.iter().position(|known| known == key).unwrap_or(self.keys.len());
            if column == limits::COLUMNS {
                return Record { line, content: Content::Unreadable(invalid!(error_many_columns)) };
            }
            self.keys.extend((column == self.keys.len()).then(|| key.into()));
            values.resize(values.len().max(column + 1), String::new());
            values[column] = text_of(value);
        }
        let has_new_key = mem::replace(&mut self.keys_given, self.keys.len()) < self.keys.len();
        let keys = if has_new_key { self.keys.clone() } else { Vec::new() };
        Record { line, content: Content::Object { values, keys } }
    }

    /// Gives up the rest of the line, or of the list, with a record that says so.
    fn broken(&mut self) -> Record {
        let (place, why) = match self.place {
            Place::BetweenObjects => (Place::InBadLine, message!(error_json_line)),
            _ => (Place::Lost, message!(error_json_list)),
        };
        self.place = place;
        Record { line: self.lines_passed + 1, content: Content::Unreadable(Error::Invalid(why)) }
    }
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        _ => value.to_string(),
    }
}

/// Whether the first value of a list is more than a piece or a row of one position.
fn is_whole_position(value: &Value, puzzle: Option<&Puzzle>) -> bool {
    let Some(puzzle) = puzzle.filter(|_| !value.is_number()) else { return false };
    let least = puzzle.places().map_or(2, |places| places - 1);
    read_position(puzzle, &text_of(value)).is_ok_and(|pieces| pieces.len() >= least)
}

/// The objects in `{"cases": [{…}, {…}]}`.
fn wrapped_list(value: &Value) -> Option<&[Value]> {
    let only_member = value.as_object().filter(|object| object.len() == 1)?.values().next()?;
    let list = only_member.as_array()?;
    list.first()?.is_object().then_some(list)
}
