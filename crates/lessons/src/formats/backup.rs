//! One JSON file with all of a teacher's lessons, their earlier versions and results, and the inventions and walls.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Results, Versions};
use crate::{
    Lesson, LessonError,
    error::{VERSION, invalid, read_version},
    limits,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    pub lessons: Vec<BackedUpLesson>,
    /// The results of the lessons and sets that come with the app, by their names.
    pub ready_results: BTreeMap<String, Results>,
    /// The puzzles that were invented, each as its address in the editor.
    pub inventions: Vec<String>,
    /// The walls of each class, as they are stored.
    pub walls: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BackedUpLesson {
    /// The number that it was kept under.
    pub id: u32,
    /// Whether it is a set made to order.
    pub is_set: bool,
    /// When it was last changed, in milliseconds since 1970.
    pub edited: Option<u64>,
    pub lesson: Lesson,
    pub versions: Versions,
    pub results: Results,
}

/// Each text in it is in the format that the browser keeps, and has its own version.
#[derive(Serialize, Deserialize)]
struct StoredBackup {
    permuzzle_backup: u32,
    lessons: Vec<StoredLesson>,
    ready_results: BTreeMap<String, String>,
    #[serde(default)]
    inventions: Vec<String>,
    #[serde(default)]
    walls: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredLesson {
    id: u32,
    is_set: bool,
    edited: Option<u64>,
    link: String,
    versions: String,
    results: String,
}

/// What follows the opening brace of every backup, and of no lesson.
const FIRST_FIELD: &str = r#""permuzzle_backup""#;

pub(super) fn is_backup(text: &str) -> bool {
    stated_version(text).is_some()
}

fn stated_version(text: &str) -> Option<&str> {
    let is_padding = |c: char| c.is_whitespace() || "\u{feff}{:".contains(c);
    let rest = text.trim_start_matches(is_padding).strip_prefix(FIRST_FIELD)?;
    rest.trim_start_matches(is_padding).split([',', '}']).next()
}

impl Backup {
    pub fn write(&self) -> String {
        let lesson = |kept: &BackedUpLesson| StoredLesson {
            id: kept.id,
            is_set: kept.is_set,
            edited: kept.edited,
            link: kept.lesson.link(),
            versions: kept.versions.write(),
            results: kept.results.write(),
        };
        let ready =
            self.ready_results.iter().map(|(name, results)| (name.clone(), results.write()));
        let stored = StoredBackup {
            permuzzle_backup: VERSION,
            lessons: self.lessons.iter().map(lesson).collect(),
            ready_results: ready.collect(),
            inventions: self.inventions.clone(),
            walls: self.walls.clone(),
        };
        serde_json::to_string_pretty(&stored).expect("numbers, text and lists are all JSON") + "\n"
    }

    pub fn read(text: &str) -> Result<Self, LessonError> {
        read_version(stated_version(text).ok_or(LessonError::NotABackup)?)?;
        if text.len() > limits::BACKUP_BYTES {
            return Err(invalid!(file_too_large, megabytes = limits::BACKUP_BYTES >> 20));
        }
        let stored: StoredBackup = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| invalid!(lesson_error_not_json, why = error.to_string()))?;
        let lesson = |StoredLesson { id, is_set, edited, link, versions, results }| {
            Ok(BackedUpLesson {
                id,
                is_set,
                edited,
                lesson: Lesson::from_link(&link)?,
                versions: Versions::read(&versions)?,
                results: Results::read(&results)?,
            })
        };
        let ready = |(name, text): (String, String)| Ok((name, Results::read(&text)?));
        Ok(Self {
            lessons: stored.lessons.into_iter().map(lesson).collect::<Result<_, _>>()?,
            ready_results: stored.ready_results.into_iter().map(ready).collect::<Result<_, _>>()?,
            inventions: stored.inventions,
            walls: stored.walls,
        })
    }
}
