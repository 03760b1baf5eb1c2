use permuzzle_lessons::{Lesson, LessonError, Versions};
use permuzzle_messages::{message, sentence};
use yew::prelude::*;

use super::{use_keep_lesson::use_keep_lesson, use_location::use_navigator};
use crate::{
    platform::files::FileText,
    route::{LessonView, Notice, Route},
    stores::{Collection, Lessons, use_records},
};

/// A callback that keeps a file as a lesson and opens it in this view, or says why it cannot.
#[hook]
pub fn use_lesson_file(view: LessonView) -> Callback<FileText> {
    let navigator = use_navigator();
    let keep = use_keep_lesson(Collection::Drafts);
    let records = use_records();
    Callback::from(move |file: FileText| {
        let read = |text: &str| Ok((Lesson::from_file(text)?, Versions::from_file(text)?));
        match file.and_then(|text| read(&text).map_err(|error: LessonError| error.message())) {
            Ok((lesson, versions)) => {
                let kept = keep.emit(lesson);
                Lessons(&records).add_versions(kept.id, &versions);
                navigator.go_to(&Route::Lesson(kept.route_to(view)));
            }
            Err(why) => {
                let heading = message!(notice_bad_lesson_file);
                navigator.set_notice(Some(Notice::Error { heading, cause: sentence(why) }));
            }
        }
    })
}
