//! A lesson as a JSON file. People write these by hand too, so the reader takes names in any case,
//! and numbers or lists in place of text. It refuses a field that it does not know, which may be
//! a misspelt one. The students' copy holds only its link.

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    Versions,
    backup::is_backup,
    fields::{challenge_json, check_fields, field, read_challenge, text_field},
    packing::{pack, unpack},
    written::WrittenLesson,
};
use crate::{
    Allow, Lesson, LessonError, Scoring,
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
