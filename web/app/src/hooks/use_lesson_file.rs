use permuzzle_lessons::Lesson;
use permuzzle_messages::{message, sentence};
use yew::prelude::*;

use super::{use_keep_lesson::use_keep_lesson, use_location::use_navigator};
use crate::{
    platform::files::FileText,
    route::{LessonRoute, LessonView, Notice, Route},
    stores::Collection,
};

/// A callback that keeps a file as a lesson and opens it in this view, or says why it cannot.
#[hook]
pub fn use_lesson_file(view: LessonView) -> Callback<FileText> {
    let navigator = use_navigator();
    let keep = use_keep_lesson(Collection::Drafts);
    Callback::from(move |file: FileText| {
        match file.and_then(|text| Lesson::from_file(&text).map_err(|error| error.message())) {
            Ok(lesson) => {
                let draft = Some(keep.emit(lesson.clone()));
                let route = LessonRoute { draft, ..LessonRoute::new(lesson, view) };
                navigator.go_to(&Route::Lesson(route.at(view, 0)));
            }
            Err(why) => {
                let heading = message!(notice_bad_lesson_file);
                navigator.set_notice(Some(Notice::Error { heading, cause: sentence(why) }));
            }
        }
    })
}
