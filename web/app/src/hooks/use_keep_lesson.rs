use permuzzle_lessons::Lesson;
use yew::prelude::*;

use crate::{
    platform::{dates, random::unique_id},
    stores::{Collection, KeptLesson, Lessons, use_records},
};

/// A callback that keeps a lesson, unless it is kept already, and gives it as it is kept.
#[hook]
pub fn use_keep_lesson(collection: Collection) -> Callback<Lesson, KeptLesson> {
    let records = use_records();
    Callback::from(move |lesson: Lesson| {
        let edited = Some(dates::now());
        Lessons(&records).keep(KeptLesson {
            collection,
            id: unique_id(),
            lesson: lesson.into(),
            edited,
        })
    })
}
