use permuzzle_lessons::Lesson;
use permuzzle_player::platform::random_seed;
use yew::prelude::*;

use crate::{
    platform::dates,
    route::DraftId,
    stores::{Collection, KeptLesson, Lessons, LessonsAction, use_store},
};

/// A callback that keeps a lesson, unless just the same one is kept already, and gives its number.
#[hook]
pub fn use_keep_lesson(collection: Collection) -> Callback<Lesson, DraftId> {
    let lessons = use_store::<Lessons>();
    Callback::from(move |lesson: Lesson| {
        lessons.find(collection, &lesson).unwrap_or_else(|| {
            let id = random_seed() as DraftId;
            let edited = Some(dates::now());
            let kept = KeptLesson { collection, id, lesson: lesson.into(), edited };
            lessons.dispatch(LessonsAction::Save { kept, before: None });
            id
        })
    })
}
