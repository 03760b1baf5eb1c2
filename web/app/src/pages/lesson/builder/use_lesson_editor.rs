use std::rc::Rc;

use permuzzle_messages::message;
use permuzzle_player::platform::random_seed;
use yew::prelude::*;

use super::edit_history::{EditHistory, Step};
use crate::{
    hooks::{use_keyed_state, use_navigator},
    platform::dates,
    route::{DraftId, LessonRoute, Notice, Route},
    stores::{Collection, KeptLesson, Lessons, LessonsAction, RouteChange, use_store},
};

/// The lesson as the builder shows it, and a way to change it. Each step goes to the route and the
/// store, but for anything past a limit, which only stays in its field.
#[hook]
pub fn use_lesson_editor(route: &LessonRoute) -> (EditHistory, Callback<Step>) {
    let navigator = use_navigator();
    let lessons = use_store::<Lessons>();
    let state = use_keyed_state::<_, Option<EditHistory>>(navigator.visit);
    let shown = state.get().unwrap_or_else(|| EditHistory::new(route.lesson.clone()));
    let take_step = move |step: Step| {
        // Keys can come faster than renders, so this must not start from the props.
        let Route::Lesson(before) = navigator.latest_route() else { return };
        let mut history = state.get().unwrap_or_else(|| EditHistory::new(before.lesson.clone()));
        history.take(step);

        let stored = before.draft.and_then(|id| lessons.draft(id));
        let is_same_draft = match &stored {
            Some(stored) => *stored == before.lesson || history.merge(&before.lesson, stored),
            None => false,
        };
        if stored.is_some() && !is_same_draft {
            navigator.set_notice(Some(Notice::Remark(message!(builder_copied))));
        }
        let id = before.draft.filter(|_| is_same_draft).unwrap_or_else(|| random_seed() as DraftId);
        let lesson = Rc::new(history.lesson.within_limits());
        state.set(Some(history));

        let kept =
            KeptLesson { collection: Collection::Drafts, id, lesson, edited: Some(dates::now()) };
        navigator.change(RouteChange::Lesson(kept.route()));
        lessons.dispatch(LessonsAction::Save { kept, before: Some(before) });
    };
    (shown, take_step.into())
}
