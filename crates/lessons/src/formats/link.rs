//! A lesson as the part of an address after `#`: `lesson?v=3&d=PACKED&end`.

use permuzzle_engine::link::{has_flag, parameter, values};

use super::{
    packing::{pack, unpack},
    written::{WrittenChallenge, WrittenLesson},
};
use crate::{
    Lesson, LessonError, Scoring,
    error::{VERSION, check_length, invalid, read_version},
    limits,
};

impl Lesson {
    pub fn link(&self) -> String {
        let packed = pack(&(WrittenLesson::from(self), self.scoring == Scoring::FullMarks));
        // Chat takes a last dash for punctuation, and a link that lacks the end was cut short.
        format!("lesson?v={VERSION}&d={packed}&end")
    }

    pub fn from_link(fragment: &str) -> Result<Self, LessonError> {
        check_length(fragment)?;
        let is_whole = has_flag(fragment, "end");
        let packed = parameter(fragment, "d");
        let (written, full_marks) = match read_version(&parameter(fragment, "v"))? {
            1 => (version_1(fragment, is_whole)?, false),
            _ if !is_whole => return Err(invalid!(lesson_error_no_end)),
            2 => (unpack(&packed)?, false),
            _ => unpack(&packed)?,
        };
        written.read(full_marks)
    }
}

/// `lesson?v=1&of=COUNT&allow=hints,minimum&title=…&c=PUZZLE:POSITION:GOAL:PROMPT&c=…&end`
fn version_1(fragment: &str, is_whole: bool) -> Result<WrittenLesson, LessonError> {
    let found = values(fragment, "c").count();
    let stated = parameter(fragment, "of").parse().unwrap_or(0);
    if !is_whole || found < stated {
        let found = found.saturating_sub(usize::from(!is_whole));
        return Err(invalid!(lesson_error_cut_short, found, stated));
    }
    let allowed = parameter(fragment, "allow");
    let allows = |name| allowed.split(',').any(|allowed| allowed == name);
    let challenges = values(fragment, "c").take(limits::CHALLENGES + 1);
    Ok(WrittenLesson {
        title: parameter(fragment, "title"),
        hints: allows("hints"),
        solver: allows("solver"),
        minimum: allows("minimum"),
        is_student_copy: false,
        challenges: challenges.map(|text| WrittenChallenge::from_parts(&text)).collect(),
    })
}
