//! `#learn`, with `course=ID`, and then `level=ID` and `step=N`.

use std::fmt;

use permuzzle_courses::{COURSES, Course, Level, Step};
use permuzzle_engine::{excerpt, link};
use permuzzle_messages::{Message, message};

use super::{notice::Notice, query::parameter};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LearnRoute {
    Courses,
    Course(&'static Course),
    Step(StepRoute),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepRoute {
    pub course: &'static Course,
    pub level: &'static Level,
    /// An index of the level's steps.
    pub index: usize,
}

impl LearnRoute {
    /// A name that is not known gives the page above it.
    pub fn parse(fragment: &str) -> (Self, Option<Notice>) {
        let unknown = |name: &str| {
            let clause = message!(learn_unknown, name = excerpt(name));
            (!name.is_empty()).then(|| Notice::bad_link(clause))
        };
        let course_id = link::parameter(fragment, "course");
        let Some(course) = COURSES.iter().find(|course| course.id == course_id) else {
            return (Self::Courses, unknown(&course_id));
        };
        let level_id = link::parameter(fragment, "level");
        let Some(level) = course.levels.iter().find(|level| level.id == level_id) else {
            return (Self::Course(course), unknown(&level_id));
        };
        let number: usize = parameter(fragment, "step").unwrap_or(1);
        let index = number.clamp(1, level.steps.len()) - 1;
        (Self::Step(StepRoute { course, level, index }), None)
    }

    pub fn title(self) -> Message {
        match self {
            Self::Courses => message!(learn_title),
            Self::Course(course) => message!(learn_course_title, course = course.title.message()),
            Self::Step(step) => step.level.title.message(),
        }
    }
}

impl StepRoute {
    pub fn step(self) -> &'static Step {
        &self.level.steps[self.index]
    }

    pub fn all_of_level(
        course: &'static Course,
        level: &'static Level,
    ) -> impl Iterator<Item = Self> {
        (0..level.steps.len()).map(move |index| Self { course, level, index })
    }

    pub fn all_of(course: &'static Course) -> impl Iterator<Item = Self> {
        course.levels.iter().flat_map(move |level| Self::all_of_level(course, level))
    }

    /// The next step, or after the last one the course's own page.
    pub fn next(self) -> LearnRoute {
        let following = Self::all_of(self.course).skip_while(|&step| step != self).nth(1);
        following.map_or(LearnRoute::Course(self.course), LearnRoute::Step)
    }
}

impl fmt::Display for LearnRoute {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Courses => f.write_str("#learn"),
            Self::Course(course) => write!(f, "#learn?course={}", course.id),
            Self::Step(step) => step.fmt(f),
        }
    }
}

impl fmt::Display for StepRoute {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let course = LearnRoute::Course(self.course);
        write!(f, "{course}&level={}&step={}", self.level.id, self.index + 1)
    }
}
