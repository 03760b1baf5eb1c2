//! The lessons that have been built on this device. Each is kept as its link.

use std::rc::Rc;

use permuzzle_lessons::Lesson;
use yew::Reducible;

use crate::{
    platform::storage::Storage,
    route::{DraftId, LessonRoute, LessonView},
};

const FOLDER: &str = "lesson/";

#[derive(PartialEq)]
pub struct Lessons {
    storage: Storage,
    revision: u32,
}

pub enum LessonsAction {
    Save(DraftId, Rc<Lesson>),
    Delete(DraftId),
    SetAsideDamaged,
    ChangedInAnotherTab,
}

impl Lessons {
    pub fn new(storage: Storage) -> Self {
        Self { storage, revision: 0 }
    }

    /// The route that opens each lesson in the builder.
    pub fn drafts(&self) -> Vec<LessonRoute> {
        let open = |key: String| {
            let lesson = Lesson::from_link(&self.storage.get(&key)?).ok()?;
            let draft = key.strip_prefix(FOLDER)?.parse().ok()?;
            Some(LessonRoute { draft: Some(draft), ..LessonRoute::new(lesson, LessonView::Build) })
        };
        self.storage.keys(FOLDER).into_iter().filter_map(open).collect()
    }

    /// The draft that an edit of this route's lesson may be saved to. There is none if the lesson
    /// is not kept here, or if another tab has changed it meanwhile: the edit then makes a copy.
    pub fn draft_to_update(&self, route: &LessonRoute) -> Option<DraftId> {
        route.draft.filter(|&draft| self.storage.get(&key(draft)) == Some(route.lesson.link()))
    }
}

impl Reducible for Lessons {
    type Action = LessonsAction;

    fn reduce(self: Rc<Self>, action: LessonsAction) -> Rc<Self> {
        match action {
            LessonsAction::Save(draft, lesson) => self.storage.set(&key(draft), &lesson.link()),
            LessonsAction::Delete(draft) => self.storage.remove(&key(draft)),
            LessonsAction::SetAsideDamaged => {
                for key in self.storage.keys(FOLDER) {
                    self.storage.set_aside_unless(&key, |text| Lesson::from_link(text).is_ok());
                }
            }
            LessonsAction::ChangedInAnotherTab => {}
        }
        Rc::new(Self { storage: self.storage.clone(), revision: self.revision + 1 })
    }
}

fn key(draft: DraftId) -> String {
    format!("{FOLDER}{draft}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn save(title: &str) -> LessonsAction {
        LessonsAction::Save(7, Lesson { title: title.into(), ..Lesson::default() }.into())
    }

    #[test]
    fn a_draft_that_has_changed_since_it_was_opened_is_not_written_over() {
        let lessons = Rc::new(Lessons::new(Storage::default())).reduce(save("Ours"));
        let opened = lessons.drafts().remove(0);
        assert_eq!(lessons.draft_to_update(&opened), Some(7));
        assert_eq!(lessons.reduce(save("Theirs")).draft_to_update(&opened), None);
    }
}
