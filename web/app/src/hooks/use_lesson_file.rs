use permuzzle_lessons::Lesson;
use permuzzle_messages::{message, sentence};
use yew::prelude::*;

use super::use_location::use_navigator;
use crate::{
    platform::files::FileText,
    route::{LessonRoute, LessonView, Notice, Route},
};

/// A callback that opens a file as a lesson, in this view, or says why it cannot.
#[hook]
pub fn use_lesson_file(view: LessonView) -> Callback<FileText> {
    let navigator = use_navigator();
    Callback::from(move |file: FileText| {
        match file.and_then(|text| Lesson::from_file(&text).map_err(|error| error.message())) {
            Ok(lesson) => navigator.go_to(&Route::Lesson(LessonRoute::new(lesson, view))),
            Err(why) => {
                let heading = message!(notice_bad_lesson_file);
                navigator.set_notice(Some(Notice::Error { heading, cause: sentence(why) }));
            }
        }
    })
}
