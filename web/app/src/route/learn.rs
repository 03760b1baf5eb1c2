//! `#learn`, with `course=ID`, and then `level=ID` and `step=N`. A puzzle on a path is
//! `#challenges?set=NAME&n=N`.

use std::fmt;

use permuzzle_courses::{COURSES, Course, Level, SetPuzzle, Step};
use permuzzle_engine::{excerpt, link};
use permuzzle_messages::{Message, message};

use super::{notice::Notice, query::parameter};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LearnRoute {
    Courses,
    Course(&'static Course),
    Stop(Stop),
}

/// A place on a path where there is something to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Step(StepRoute),
    Puzzle(&'static Course, &'static SetPuzzle),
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
        let set = link::parameter(fragment, "set");
        if !set.is_empty() {
            let stop = Stop::of_set(&set, parameter(fragment, "n").unwrap_or(1));
            return stop
                .map_or_else(|| (Self::Courses, unknown(&set)), |stop| (Self::Stop(stop), None));
        }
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
        (Self::Stop(Stop::Step(StepRoute { course, level, index })), None)
    }

    pub fn title(self) -> Message {
        match self {
            Self::Courses => message!(learn_title),
            Self::Course(course) => course.title.message(),
            Self::Stop(stop) => stop.title(),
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
}

impl Stop {
    /// The whole path, in order.
    pub fn all_of(course: &'static Course) -> impl Iterator<Item = Self> {
        course.levels.iter().flat_map(move |level| {
            let puzzles = level.then.iter().map(move |puzzle| Self::Puzzle(course, puzzle));
            StepRoute::all_of_level(course, level).map(Self::Step).chain(puzzles)
        })
    }

    /// The puzzle of a set whose number is nearest to this one.
    pub fn of_set(set: &str, number: usize) -> Option<Self> {
        let distance = |stop: Self| match stop {
            Self::Puzzle(_, puzzle) if puzzle.set == set => {
                Some((puzzle.number.abs_diff(number), stop))
            }
            _ => None,
        };
        let near = COURSES.iter().flat_map(Self::all_of).filter_map(distance);
        near.min_by_key(|&(distance, _)| distance).map(|(_, stop)| stop)
    }

    pub fn course(self) -> &'static Course {
        match self {
            Self::Step(StepRoute { course, .. }) | Self::Puzzle(course, _) => course,
        }
    }

    /// A level's title, or a puzzle's number along its path.
    pub fn title(self) -> Message {
        match self {
            Self::Step(step) => step.level.title.message(),
            Self::Puzzle(course, puzzle) => {
                let puzzles = course.levels.iter().flat_map(|level| level.then);
                let number = puzzles.take_while(|&earlier| earlier != puzzle).count() + 1;
                message!(path_puzzle, number)
            }
        }
    }

    /// The next stop, or after the last one the map.
    pub fn next(self) -> LearnRoute {
        let following = Self::all_of(self.course()).skip_while(|&stop| stop != self).nth(1);
        following.map_or(LearnRoute::Course(self.course()), LearnRoute::Stop)
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step(step) => step.fmt(f),
            Self::Puzzle(_, SetPuzzle { set, number, .. }) => {
                write!(f, "#challenges?set={set}&n={number}")
            }
        }
    }
}

impl fmt::Display for LearnRoute {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Courses => f.write_str("#learn"),
            Self::Course(course) => write!(f, "#learn?course={}", course.id),
            Self::Stop(stop) => stop.fmt(f),
        }
    }
}

impl fmt::Display for StepRoute {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let course = LearnRoute::Course(self.course);
        write!(f, "{course}&level={}&step={}", self.level.id, self.index + 1)
    }
}
