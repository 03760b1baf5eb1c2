//! A lesson as a JSON file. People write these by hand too, so the reader takes names in any case,
//! and numbers or lists in place of text. It refuses a field that it does not know, which may be
//! a misspelt one. The students' copy holds only its link.

use permuzzle_engine::excerpt;
use permuzzle_messages::{comma_list, message};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{
    Versions,
    backup::is_backup,
    packing::{pack, unpack},
    written::{WrittenChallenge, WrittenLesson},
};
use crate::{
    Allow, Challenge, Lesson, LessonError, Scoring,
    error::{VERSION, check_length, invalid, read_version},
    limits,
};

const LESSON_FIELDS: &[&str] = &[
    "permuzzle_lesson",
    "title",
    "hints",
    "solver",
    "minimum",
    "full_marks",
    "challenges",
    "versions",
];
const STUDENT_FIELDS: &[&str] = &["permuzzle_lesson", "link"];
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

#[derive(Serialize)]
struct LessonFile<'a> {
    permuzzle_lesson: u32,
    title: &'a str,
    hints: bool,
    solver: bool,
    minimum: bool,
    full_marks: bool,
    challenges: Vec<Value>,
    versions: String,
}

impl Lesson {
    /// The teacher's file lists this version too, since it may be sent out and then edited by hand.
    pub fn file(&self, earlier: &Versions) -> String {
        let mut versions = earlier.clone();
        versions.add(self);
        let Allow { hints, solver, minimum } = self.allow;
        let text = if self.is_student_copy {
            serde_json::to_string_pretty(
                &json!({ "permuzzle_lesson": VERSION, "link": self.link() }),
            )
        } else {
            serde_json::to_string_pretty(&LessonFile {
                permuzzle_lesson: VERSION,
                title: &self.title,
                hints,
                solver,
                minimum,
                full_marks: self.scoring == Scoring::FullMarks,
                challenges: self.challenges.iter().map(challenge_json).collect(),
                versions: pack(&versions.write()),
            })
        };
        text.expect("text, flags and lists are all JSON") + "\n"
    }

    pub fn from_file(text: &str) -> Result<Self, LessonError> {
        let file = parse(text)?;
        read_version(&text_field(&file, "permuzzle_lesson", None)?)?;
        if let Value::String(link) = field(&file, "link") {
            check_fields(&file, STUDENT_FIELDS, None)?;
            return Self::from_link(link);
        }
        check_fields(&file, LESSON_FIELDS, None)?;
        let flag = |name, usual| match field(&file, name) {
            Value::Bool(flag) => Ok(*flag),
            Value::Null => Ok(usual),
            _ => Err(invalid!(lesson_error_not_a_flag, field = name)),
        };
        let Value::Array(challenges) = field(&file, "challenges") else {
            return Err(invalid!(lesson_error_not_a_list, field = "challenges"));
        };
        let challenges = (1..).zip(challenges).take(limits::CHALLENGES + 1);
        let challenges = challenges.map(|(number, json)| read_challenge(json, number));
        let usual = Allow::default();
        let written = WrittenLesson {
            title: text_field(&file, "title", None)?,
            hints: flag("hints", usual.hints)?,
            solver: flag("solver", usual.solver)?,
            minimum: flag("minimum", usual.minimum)?,
            is_student_copy: false,
            challenges: challenges.collect::<Result<_, _>>()?,
        };
        written.read(flag("full_marks", false)?)
    }
}

impl Versions {
    /// The versions that a lesson's file lists.
    pub fn from_file(text: &str) -> Result<Self, LessonError> {
        match &*text_field(&parse(text)?, "versions", None)? {
            "" => Ok(Self::default()),
            packed => Self::read(&unpack::<String>(packed)?),
        }
    }
}

fn parse(text: &str) -> Result<Value, LessonError> {
    if is_backup(text) {
        return Err(LessonError::IsBackup);
    }
    check_length(text)?;
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| invalid!(lesson_error_not_json, why = error.to_string()))
}

fn check_fields(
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
fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    let mut fields = object.as_object().into_iter().flatten();
    fields.find(|(key, _)| key.eq_ignore_ascii_case(name)).map_or(&Value::Null, |(_, value)| value)
}

fn text_field(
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
