//! A page that is a SCORM package: one lesson, for the student whom an LMS has sent.

use gloo::utils::document;
use permuzzle_lessons::{Bookmark, Grade, Lesson, SCORM_LESSON_ID, limits};

use super::games::Games;
use crate::{
    platform::{dates, lms::Lms},
    route::{LessonRoute, LessonView, ParsedRoute, Route},
};

const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";
const SUSPEND_DATA: &str = "cmi.suspend_data";

#[derive(PartialEq)]
pub struct Package {
    route: LessonRoute,
    /// There is none if the page was opened by itself. The browser then keeps the work.
    pub lms: Option<Lms>,
    bookmark: Option<Bookmark>,
    /// Whether the LMS had kept work that could not be read.
    pub has_lost_work: bool,
    began: u64,
}

impl Package {
    pub(super) fn of_this_page() -> Option<Self> {
        let link = document().get_element_by_id(SCORM_LESSON_ID)?.get_attribute("content")?;
        let route = LessonRoute::new(Lesson::from_link(&link).ok()?, LessonView::Student);
        let lms = Lms::connect();
        let data = lms.as_ref().map(|lms| lms.get(SUSPEND_DATA)).unwrap_or_default();
        let bookmark = Bookmark::resume(&data, &route.lesson).ok();
        let has_lost_work = !data.is_empty() && bookmark.is_none();
        Some(Self { route, lms, bookmark, has_lost_work, began: dates::now() })
    }

    pub(super) fn restore(&self, games: &Games) {
        if let Some(lms) = &self.lms {
            let name =
                Some(lms.get("cmi.core.student_name")).filter(|name| !name.trim().is_empty());
            let name = name.unwrap_or_else(|| lms.get("cmi.core.student_id"));
            let name: String = name.chars().take(limits::NAME).collect();
            games.restore(&self.route, &name, self.bookmark.as_ref());
        }
    }

    /// Any address but one of this lesson's challenges opens where the student left off.
    pub fn confine(&self, parsed: ParsedRoute) -> ParsedRoute {
        match &parsed.route {
            Route::Lesson(route)
                if route.lesson == self.route.lesson && route.view == self.route.view =>
            {
                parsed
            }
            _ => {
                let index = self.bookmark.as_ref().map_or(0, |bookmark| bookmark.index);
                ParsedRoute {
                    route: Route::Lesson(self.route.at(self.route.view, index)),
                    notice: None,
                }
            }
        }
    }

    /// Returns whether the LMS took it all. A score or a completion that it has is never taken back.
    pub fn report(&self, suspend_data: &str, grade: Grade) -> bool {
        let Some(lms) = &self.lms else { return true };
        // Without this the LMS would take the attempt to be over, and drop the work.
        let mut values =
            vec![("cmi.core.exit", "suspend".into()), (SUSPEND_DATA, suspend_data.into())];
        if let Some(percent) = grade.percent {
            let earlier: f64 = lms.get(SCORE).parse().unwrap_or(0.0);
            values.push(("cmi.core.score.min", "0".into()));
            values.push(("cmi.core.score.max", "100".into()));
            values.push((SCORE, earlier.max(percent.into()).to_string()));
        }
        if !self.is_completed() {
            values
                .push((STATUS, if grade.is_complete { "completed" } else { "incomplete" }.into()));
        }
        let refused = values.iter().filter(|(name, value)| !lms.set(name, value)).count();
        refused == 0
    }

    pub fn commit(&self) -> bool {
        self.lms.as_ref().is_none_or(Lms::commit)
    }

    pub fn is_completed(&self) -> bool {
        self.lms.as_ref().is_some_and(|lms| ["completed", "passed"].contains(&&*lms.get(STATUS)))
    }

    /// For a student who has done all that they can.
    pub fn complete(&self) {
        if let Some(lms) = &self.lms {
            lms.set(STATUS, "completed");
            lms.commit();
        }
    }

    pub fn leave(&self) {
        let Some(lms) = &self.lms else { return };
        let seconds = dates::now().saturating_sub(self.began) / 1000;
        let time = format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        lms.set("cmi.core.session_time", &time);
        lms.commit();
        lms.finish();
    }
}
