//! A lesson as a JSON file. People write these by hand too, so the reader takes names in any case,
//! and numbers or lists in place of text.

use permuzzle_engine::notation::write_position;
use serde::Serialize;
use serde_json::Value;

use crate::{
    Allow, Challenge, Lesson, LessonError,
    error::{VERSION, check_length, check_version},
};

#[derive(Serialize)]
struct LessonFile<'a> {
    permuzzle_lesson: u32,
    title: &'a str,
    hints: bool,
    solver: bool,
    minimum: bool,
    challenges: Vec<ChallengeInFile<'a>>,
}

#[derive(Serialize)]
struct ChallengeInFile<'a> {
    puzzle: String,
    position: String,
    goal: String,
    prompt: &'a str,
}

impl Lesson {
    pub fn file(&self) -> String {
        let Allow { hints, solver, minimum } = self.allow;
        let challenges =
            self.challenges.iter().map(|Challenge { board, prompt }| ChallengeInFile {
                puzzle: board.puzzle().to_string(),
                position: write_position(board.pieces()),
                goal: board.goal().to_string(),
                prompt,
            });
        let file = LessonFile {
            permuzzle_lesson: VERSION,
            title: &self.title,
            hints,
            solver,
            minimum,
            challenges: challenges.collect(),
        };
        serde_json::to_string_pretty(&file).expect("text, flags and lists are all JSON") + "\n"
    }

    pub fn from_file(text: &str) -> Result<Self, LessonError> {
        check_length(text)?;
        let file: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| LessonError::NotJson(error.to_string()))?;
        check_version(&text_field(&file, "permuzzle_lesson", None)?)?;
        let mut lesson = Self { title: text_field(&file, "title", None)?, ..Self::default() };
        for (name, is_on) in lesson.allow.switches() {
            match field(&file, name) {
                Value::Bool(flag) => *is_on = *flag,
                Value::Null => {}
                _ => return Err(LessonError::NotAFlag { field: name }),
            }
        }
        let Value::Array(challenges) = field(&file, "challenges") else {
            return Err(LessonError::NotAList { field: "challenges" });
        };
        for (number, challenge) in (1..).zip(challenges) {
            let text = |name| text_field(challenge, name, Some(number));
            lesson.read_challenge([
                text("puzzle")?,
                text("position")?,
                text("goal")?,
                text("prompt")?,
            ])?;
        }
        lesson.check().map(|()| lesson)
    }
}

/// Null if there is no such field.
fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    let mut fields = object.as_object().into_iter().flatten();
    fields.find(|(key, _)| key.eq_ignore_ascii_case(name)).map_or(&Value::Null, |(_, value)| value)
}

fn text_field(
    object: &Value,
    name: &'static str,
    challenge: Option<usize>,
) -> Result<String, LessonError> {
    as_text(field(object, name)).ok_or(LessonError::NotText { field: name, challenge })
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
