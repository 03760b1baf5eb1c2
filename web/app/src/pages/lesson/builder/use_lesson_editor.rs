use std::rc::Rc;

use permuzzle_lessons::Lesson;
use permuzzle_player::platform::random_seed;
use yew::prelude::*;

use super::edit::Edit;
use crate::{
    hooks::{use_keyed_state, use_navigator},
    route::{DraftId, LessonRoute, LessonView, Route},
    stores::{Lessons, LessonsAction, RouteChange, use_store},
};

/// The lesson as the builder shows it, and a way to edit it. Each edit goes to the route and the
/// store, unless it is past a limit: then it stays in its field, and is not saved.
#[hook]
pub fn use_lesson_editor(route: &LessonRoute) -> (Rc<Lesson>, Callback<Edit>) {
    let navigator = use_navigator();
    let lessons = use_store::<Lessons>();
    let refused = use_keyed_state::<_, Option<Rc<Lesson>>>(navigator.visit);
    let shown = refused.get().unwrap_or(route.lesson.clone());
    let edit = move |edit: Edit| {
        // Keys can come faster than renders, so this must not start from the props.
        let Route::Lesson(route) = navigator.latest_route() else { return };
        let mut lesson = refused.get().unwrap_or(route.lesson.clone());
        edit.apply(Rc::make_mut(&mut lesson));
        if lesson.check().is_err() {
            return refused.set(Some(lesson));
        }
        refused.set(None);
        if lesson != route.lesson {
            let draft = lessons.draft_to_update(&route).unwrap_or_else(|| random_seed() as DraftId);
            lessons.dispatch(LessonsAction::Save(draft, lesson.clone()));
            let saved = LessonRoute { lesson, entry: None, draft: Some(draft), ..route };
            navigator.change(RouteChange::Lesson(saved.at(LessonView::Build, 0)));
        }
    };
    (shown, edit.into())
}
