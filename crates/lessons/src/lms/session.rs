//! One launch of a lesson: taking up what the LMS has kept, and keeping it told.

use std::collections::BTreeMap;

use super::{Bookmark, Grade};
use crate::{Lesson, SavedWork, Seed, Student, SuspendData, formats::CRC, limits};

const SUSPEND_DATA: &str = "cmi.suspend_data";
const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";
/// The characters of suspend data that Moodle takes, and that the standard promises.
const USUAL_ROOMS: [usize; 2] = [64_000, 4_096];

/// The calls of SCORM's API, once it is initialised.
pub trait Lms {
    fn get(&self, name: &str) -> String;
    /// This and the next return whether the LMS says that it took it.
    fn set(&self, name: &str, value: &str) -> bool;
    fn commit(&self) -> bool;
    fn finish(&self);
}

/// Whom an LMS has sent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LmsStudent {
    pub id: String,
    pub name: String,
}

/// How an LMS took a report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reported {
    Whole,
    /// The LMS has no room for the answers to the challenges at these indices.
    Without(Vec<usize>),
    Refused,
}

pub struct LmsSession<L> {
    lms: L,
    lesson: Lesson,
    /// What the LMS held at the launch.
    kept: SuspendData,
    /// The characters of suspend data that it takes, once it has refused or cut some.
    room: Option<usize>,
    /// Whether the work counts. It does not in a launch to browse or review, or for no credit.
    is_for_credit: bool,
    /// What has been set in this launch, by name.
    values: BTreeMap<String, SetValue>,
}

struct SetValue {
    text: String,
    /// Another value that does no harm for a moment. See [`LmsSession::commit`].
    stand_in: Option<String>,
    is_committed: bool,
}

impl LmsStudent {
    /// The student of a lesson, who is the same on every device, so that their positions and codes
    /// are.
    pub fn for_lesson(&self, lesson: &Lesson) -> Student {
        let id = CRC.checksum(format!("{}:{}", self.id, lesson.fingerprint()).as_bytes());
        let name = if self.name.trim().is_empty() { &self.id } else { &self.name };
        Student { id, name: name.chars().take(limits::NAME).collect(), seed: id as Seed }
    }
}

impl<L: Lms> LmsSession<L> {
    pub fn new(lms: L, lesson: Lesson) -> Self {
        let text = lms.get(SUSPEND_DATA);
        let mut kept = SuspendData::read(&text, &lesson);
        // A server may cut what its page took, which shows only now. What is left has no use.
        let was_cut = SuspendData::is_cut_short(&text) && text.len() >= USUAL_ROOMS[1];
        if was_cut {
            kept = SuspendData { room: Some(text.len()), ..SuspendData::default() };
        }
        let has_hidden_work = was_cut || !kept.unread.is_empty();
        if kept.is_for_this_version || has_hidden_work {
            let bookmark = kept.bookmark.get_or_insert_with(|| Bookmark {
                work: vec![SavedWork::default(); lesson.challenges.len()],
                seed: student_of(&lms).unwrap_or_default().for_lesson(&lesson).seed,
                ..Bookmark::default()
            });
            bookmark.is_finished |= ["completed", "passed", "failed"].contains(&&*lms.get(STATUS));
            if has_hidden_work {
                let earned = lms.get(SCORE).parse().ok().map(|it: f64| it.round() as u32);
                bookmark.least_percent = bookmark.least_percent.max(earned);
            }
        }
        let is_for_credit = !["browse", "review"].contains(&&*lms.get("cmi.core.lesson_mode"))
            && lms.get("cmi.core.credit") != "no-credit";
        Self { lms, lesson, room: kept.room, kept, is_for_credit, values: BTreeMap::new() }
    }

    /// The student, or `None` if the LMS does not say, as after its session has ended.
    pub fn student(&self) -> Option<LmsStudent> {
        student_of(&self.lms)
    }

    /// Where the LMS has it that the student had got to.
    pub fn bookmark(&self) -> Option<&Bookmark> {
        self.kept.bookmark.as_ref()
    }

    pub fn has_unread_work(&self) -> bool {
        !self.kept.unread.is_empty()
    }

    /// Whether this launch may change anything.
    pub fn is_for_credit(&self) -> bool {
        self.is_for_credit
    }

    /// Sets all that has changed. The score is that of this work alone, whatever the LMS had.
    pub fn report(&mut self, bookmark: &Bookmark, grade: &Grade) -> Reported {
        if !self.is_for_credit {
            return Reported::Whole;
        }
        // Without this the LMS would take the attempt to be over, and drop the work.
        self.set("cmi.core.exit", "suspend".into(), None);
        let suspended = self.suspend(bookmark, grade);
        if grade.is_waiting {
            return suspended;
        }
        self.report_answers(grade);
        let was_taken = self.report_score(grade.percent) & self.report_status(grade.is_complete);
        if was_taken { suspended } else { Reported::Refused }
    }

    /// Moodle sends only what has changed since the last commit, and may say that a commit which
    /// never arrived did. So whatever has not changed is first changed to its stand-in and committed,
    /// and this commit carries it again.
    pub fn commit(&mut self) -> bool {
        if !self.is_for_credit {
            return true;
        }
        let unchanged = self.values.iter().filter(|(_, value)| value.is_committed);
        let again = Vec::from_iter(unchanged.filter(|(name, value)| {
            value.stand_in.as_ref().is_some_and(|stand_in| self.lms.set(name, stand_in))
        }));
        if !again.is_empty() {
            self.lms.commit();
        }
        for (name, value) in again {
            self.lms.set(name, &value.text);
        }
        self.values.values_mut().for_each(|value| value.is_committed = true);
        self.lms.commit()
    }

    /// Requests from a page that is closing may arrive in any order, so no stand-in is sent.
    pub fn finish(&self, seconds: u64) {
        if self.is_for_credit {
            let time =
                format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
            self.lms.set("cmi.core.session_time", &time);
            self.lms.commit();
        }
        self.lms.finish();
    }

    /// Tries the whole work, and then less and less of it.
    fn suspend(&mut self, bookmark: &Bookmark, grade: &Grade) -> Reported {
        let mut room = self.room;
        loop {
            let mut data = SuspendData { bookmark: Some(bookmark.clone()), ..self.kept.clone() };
            let left_out = room.map(|room| data.shrink(room, &self.lesson, grade.percent));
            let text = data.write(&self.lesson);
            if room.is_some_and(|room| text.len() > room) {
                return Reported::Refused;
            }
            let before = self.lms.get(SUSPEND_DATA);
            let was_taken = self.lms.set(SUSPEND_DATA, &text);
            let held = self.lms.get(SUSPEND_DATA);
            let was_cut =
                was_taken && !held.is_empty() && held.len() < text.len() && text.starts_with(&held);
            if was_taken && !was_cut {
                self.room = room;
                self.note(SUSPEND_DATA, text.clone(), Some(text + " "));
                return left_out
                    .filter(|it| !it.is_empty())
                    .map_or(Reported::Whole, Reported::Without);
            }
            room = USUAL_ROOMS.into_iter().find(|&usual| usual < text.len());
            if was_cut {
                self.lms.set(SUSPEND_DATA, &before);
                room = Some(held.len());
            } else if room.is_none() {
                return Reported::Refused;
            }
        }
    }

    fn report_score(&mut self, percent: Option<u32>) -> bool {
        let Some(percent) = percent else {
            // Only a score that another lesson left has to be cleared.
            return self.lms.get(SCORE).is_empty() || self.set(SCORE, String::new(), None);
        };
        self.set("cmi.core.score.min", "0".into(), None);
        self.set("cmi.core.score.max", "100".into(), None);
        let nearly = percent.checked_sub(1).map_or("0.01".into(), |below| format!("{below}.99"));
        self.set(SCORE, percent.to_string(), Some(nearly))
    }

    fn report_status(&mut self, is_complete: bool) -> bool {
        // These come from a pass mark that the LMS was given.
        let is_judged = ["passed", "failed"].contains(&&*self.lms.get(STATUS));
        match is_complete {
            true => is_judged || self.set(STATUS, "completed".into(), Some("incomplete".into())),
            false => self.set(STATUS, "incomplete".into(), Some("browsed".into())),
        }
    }

    /// An LMS need not take interactions, so a refusal here is no failure.
    fn report_answers(&mut self, grade: &Grade) {
        let name = |index: usize, field: &str| format!("cmi.interactions.{index}.{field}");
        for (index, interaction) in grade.interactions.iter().enumerate() {
            let response = interaction.response.clone();
            let is_only_here = interaction.is_free_text && !response.is_empty();
            let stand_in = is_only_here.then(|| format!("{response} "));
            self.set(&name(index, "id"), interaction.id.clone(), None);
            self.set(&name(index, "type"), "fill-in".into(), None);
            self.set(&name(index, "student_response"), response, stand_in);
            self.set(&name(index, "result"), interaction.result.into(), None);
        }
        // A text that was longer, or another lesson, may have left more.
        let count = self.lms.get("cmi.interactions._count").parse().unwrap_or(0);
        for index in grade.interactions.len()..count {
            self.set(&name(index, "student_response"), String::new(), None);
            self.set(&name(index, "result"), "neutral".into(), None);
        }
    }

    /// Returns whether the LMS has the value.
    fn set(&mut self, name: &str, text: String, stand_in: Option<String>) -> bool {
        let is_set = self.values.get(name).is_some_and(|value| value.text == text);
        let was_taken = is_set || self.lms.set(name, &text);
        if was_taken {
            self.note(name, text, stand_in);
        }
        was_taken
    }

    fn note(&mut self, name: &str, text: String, stand_in: Option<String>) {
        if self.values.get(name).is_none_or(|value| value.text != text) {
            self.values.insert(name.into(), SetValue { text, stand_in, is_committed: false });
        }
    }
}

fn student_of(lms: &impl Lms) -> Option<LmsStudent> {
    let student =
        LmsStudent { id: lms.get("cmi.core.student_id"), name: lms.get("cmi.core.student_name") };
    (student != LmsStudent::default()).then_some(student)
}
