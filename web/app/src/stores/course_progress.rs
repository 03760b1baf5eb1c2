//! How far this browser's learner has got with each course, and the game on each step.

use std::{collections::BTreeSet, rc::Rc};

use permuzzle_courses::{Course, Level};
use permuzzle_player::GameRecord;

use crate::{
    records::{Plain, Record, Records},
    route::{LearnRoute, StepRoute},
};

const FOLDER: &str = "course/";

/// The steps that are done, as they were when this was read.
#[derive(Clone, PartialEq)]
pub struct CourseProgress {
    /// The keys of the steps, without the folder.
    done: Rc<BTreeSet<String>>,
    latest: Option<Rc<String>>,
}

impl CourseProgress {
    pub fn read(records: &Records) -> Self {
        let mut done = records.names_in(FOLDER);
        done.retain(|name| name.ends_with("/done"));
        Self { done: done.into(), latest: records.get(&latest()) }
    }

    pub fn visit(records: &Records, step: StepRoute) {
        records.set(&latest(), step.to_string()[1..].into());
    }

    pub fn finish(records: &Records, step: StepRoute) {
        records.set(&Plain::new(FOLDER.to_owned() + &name(step, "done")), 1_u8);
    }

    /// The record of the game that was left on a step.
    pub fn game(step: StepRoute) -> impl Record<Value = GameRecord> {
        StepGame(FOLDER.to_owned() + &name(step, "game"))
    }

    pub fn is_done(&self, step: StepRoute) -> bool {
        self.done.contains(&name(step, "done"))
    }

    pub fn first_to_do(&self, mut steps: impl Iterator<Item = StepRoute>) -> Option<StepRoute> {
        steps.find(|&step| !self.is_done(step))
    }

    pub fn levels_done(&self, course: &'static Course) -> usize {
        let is_done = |level: &&'static Level| {
            self.first_to_do(StepRoute::all_of_level(course, level)).is_none()
        };
        course.levels.iter().filter(is_done).count()
    }

    /// The step that was open last, or if that is done, the next in its course that is not.
    pub fn to_continue(&self) -> Option<StepRoute> {
        let (LearnRoute::Step(latest), _) = LearnRoute::parse(self.latest.as_ref()?) else {
            return None;
        };
        let onward = StepRoute::all_of(latest.course).skip_while(|&step| step != latest);
        self.first_to_do(onward.chain(StepRoute::all_of(latest.course)))
    }
}

/// A game, kept as its link under this key.
struct StepGame(String);

impl Record for StepGame {
    type Value = GameRecord;

    fn key(&self) -> String {
        self.0.clone()
    }

    fn read(&self, text: &str) -> Option<GameRecord> {
        GameRecord::from_link(text)
    }

    fn write(&self, game: &GameRecord) -> String {
        game.link()
    }
}

fn latest() -> Plain<String> {
    Plain::new("course/latest")
}

fn name(step: StepRoute, part: &str) -> String {
    format!("{}/{}/{}/{part}", step.course.id, step.level.id, step.index + 1)
}

#[cfg(test)]
mod tests {
    use permuzzle_courses::COURSES;

    use super::*;
    use crate::records::{MemoryStorage, Storage};

    #[test]
    fn continue_leads_past_what_is_done_and_ends_with_the_course() {
        let steps = Vec::from_iter(StepRoute::all_of(&COURSES[1]));
        let records = Records::default();
        let progress = || CourseProgress::read(&records);
        assert_eq!(progress().to_continue(), None);
        CourseProgress::visit(&records, steps[2]);
        assert_eq!(progress().to_continue(), Some(steps[2]));
        CourseProgress::finish(&records, steps[2]);
        assert_eq!(progress().to_continue(), Some(steps[3]));
        steps.iter().for_each(|&step| CourseProgress::finish(&records, step));
        assert_eq!(progress().to_continue(), None);
        assert_eq!(progress().levels_done(&COURSES[1]), COURSES[1].levels.len());
    }

    /// What a release has stored must still be found.
    #[test]
    fn progress_is_kept_under_the_same_keys() {
        let storage = MemoryStorage::default();
        storage.set("course/latest", "learn?course=tiles&level=corner&step=1");
        storage.set("course/tiles/corner/1/done", "1");
        let next = CourseProgress::read(&Records::new(storage)).to_continue().unwrap();
        assert_eq!(next.to_string(), "#learn?course=tiles&level=corner&step=2");
    }
}
