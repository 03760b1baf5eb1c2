//! How far this browser's learner has got with each course, and the game on each step.

use std::rc::Rc;

use permuzzle_courses::{Course, Level};
use permuzzle_player::GameRecord;
use yew::Reducible;

use super::kept_games::read_game;
use crate::{
    platform::storage::Storage,
    route::{LearnRoute, StepRoute},
};

const LATEST: &str = "course/latest";

#[derive(Clone, PartialEq)]
pub struct CourseProgress {
    storage: Storage,
    revision: u32,
}

pub enum CourseAction {
    Visit(StepRoute),
    Finish(StepRoute),
    ChangedInAnotherTab,
}

impl CourseProgress {
    pub fn new(storage: Storage) -> Self {
        Self { storage, revision: 0 }
    }

    pub fn is_done(&self, step: StepRoute) -> bool {
        self.storage.get(&key(step, "done")).is_some()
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
        let (LearnRoute::Step(latest), _) = LearnRoute::parse(&self.storage.get(LATEST)?) else {
            return None;
        };
        let onward = StepRoute::all_of(latest.course).skip_while(|&step| step != latest);
        self.first_to_do(onward.chain(StepRoute::all_of(latest.course)))
    }

    pub fn game(&self, step: StepRoute) -> Option<GameRecord> {
        read_game(&self.storage.get(&key(step, "game"))?)
    }

    /// No page follows a kept game as it changes, so this is no action.
    pub fn keep_game(&self, step: StepRoute, game: &GameRecord) {
        self.storage.set(&key(step, "game"), &game.link());
    }
}

impl Reducible for CourseProgress {
    type Action = CourseAction;

    fn reduce(self: Rc<Self>, action: CourseAction) -> Rc<Self> {
        match action {
            CourseAction::Visit(step) => self.storage.set(LATEST, &step.to_string()[1..]),
            CourseAction::Finish(step) => self.storage.set(&key(step, "done"), "1"),
            CourseAction::ChangedInAnotherTab => {}
        }
        Self { revision: self.revision + 1, ..(*self).clone() }.into()
    }
}

fn key(step: StepRoute, name: &str) -> String {
    format!("course/{}/{}/{}/{name}", step.course.id, step.level.id, step.index + 1)
}

#[cfg(test)]
mod tests {
    use permuzzle_courses::COURSES;

    use super::*;

    #[test]
    fn continue_leads_past_what_is_done_and_ends_with_the_course() {
        let steps = Vec::from_iter(StepRoute::all_of(&COURSES[1]));
        let mut progress = Rc::new(CourseProgress::new(Storage::default()));
        assert_eq!(progress.to_continue(), None);
        progress = progress.reduce(CourseAction::Visit(steps[2]));
        assert_eq!(progress.to_continue(), Some(steps[2]));
        progress = progress.reduce(CourseAction::Finish(steps[2]));
        assert_eq!(progress.to_continue(), Some(steps[3]));
        for &step in &steps {
            progress = progress.reduce(CourseAction::Finish(step));
        }
        assert_eq!(progress.to_continue(), None);
        assert_eq!(progress.levels_done(&COURSES[1]), COURSES[1].levels.len());
    }

    /// What a release has stored must still be found.
    #[test]
    fn progress_is_kept_under_the_same_keys() {
        let storage = Storage::default();
        storage.set("course/latest", "learn?course=tiles&level=corner&step=1");
        storage.set("course/tiles/corner/1/done", "1");
        let next = CourseProgress::new(storage).to_continue().unwrap();
        assert_eq!(next.to_string(), "#learn?course=tiles&level=corner&step=2");
    }
}
