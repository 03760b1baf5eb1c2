//! The fields of a lesson's JSON, and a challenge as those.

use permuzzle_engine::excerpt;
use permuzzle_messages::{comma_list, message};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::written::WrittenChallenge;
use crate::{Challenge, LessonError, error::invalid};

const CHALLENGE_FIELDS: &[&str] = &[
    "puzzle",
    "position",
    "goal",
    "prompt",
    "question",
    "explanation",
    "hides_board",
    "others",
    "id",
];

pub(super) fn check_fields(
    object: &Value,
    known: &'static [&'static str],
    challenge: Option<usize>,
) -> Result<(), LessonError> {
    let mut names = object.as_object().into_iter().flat_map(|fields| fields.keys());
    let is_known = |name: &String| known.iter().any(|known| known.eq_ignore_ascii_case(name));
    let Some(name) = names.find(|name| !is_known(name)) else { return Ok(()) };
    let known = comma_list(known.iter().copied());
    let why = message!(lesson_error_unknown_field, field = excerpt(name), known);
    Err(match challenge {
        Some(number) => invalid!(lesson_error_in_challenge, number, why),
        None => LessonError::Invalid(why),
    })
}

/// A challenge as JSON, without the fields that say nothing.
pub(super) fn challenge_json(challenge: &Challenge) -> Value {
    let usual = json!(WrittenChallenge::default());
    let mut json = json!(WrittenChallenge::from(challenge));
    if let Some(fields) = json.as_object_mut() {
        fields.retain(|name, value| *value != usual[name]);
    }
    json
}

pub(super) fn read_challenge(json: &Value, number: usize) -> Result<WrittenChallenge, LessonError> {
    check_fields(json, CHALLENGE_FIELDS, Some(number))?;
    let text = |name| text_field(json, name, Some(number));
    Ok(WrittenChallenge {
        puzzle: text("puzzle")?,
        position: text("position")?,
        goal: text("goal")?,
        prompt: text("prompt")?,
        question: typed_field(json, "question", number)?,
        explanation: text("explanation")?,
        hides_board: typed_field(json, "hides_board", number)?,
        others: typed_field(json, "others", number)?,
        id: typed_field(json, "id", number)?,
    })
}

fn typed_field<T: DeserializeOwned + Default>(
    challenge: &Value,
    name: &'static str,
    number: usize,
) -> Result<T, LessonError> {
    match field(challenge, name) {
        Value::Null => Ok(T::default()),
        value => T::deserialize(value).map_err(|why| {
            invalid!(lesson_error_bad_field, field = name, number, why = why.to_string())
        }),
    }
}

/// Null if there is no such field.
pub(super) fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    let mut fields = object.as_object().into_iter().flatten();
    fields.find(|(key, _)| key.eq_ignore_ascii_case(name)).map_or(&Value::Null, |(_, value)| value)
}

pub(super) fn text_field(
    object: &Value,
    name: &'static str,
    challenge: Option<usize>,
) -> Result<String, LessonError> {
    as_text(field(object, name)).ok_or_else(|| match challenge {
        Some(number) => invalid!(lesson_error_not_text_in_challenge, field = name, number),
        None => invalid!(lesson_error_not_text, field = name),
    })
}

fn as_text(value: &Value) -> Option<String> {
    match value {
        Value::Null => Some(String::new()),
        Value::String(text) => Some(text.clone()),
        // As a float, 1.0 is written 1.
        Value::Number(number) => Some(number.as_f64()?.to_string()),
        Value::Array(items) => {
            // Each has a comma after it, or [21] would be read as 2, 1.
            let items: Option<String> =
                items.iter().map(|item| Some(as_text(item)? + ", ")).collect();
            Some(format!("[{}]", items?))
        }
        Value::Bool(_) | Value::Object(_) => None,
    }
}
