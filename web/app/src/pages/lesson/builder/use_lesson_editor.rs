use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::edit_history::{EditHistory, Step};
use crate::{
    hooks::{Navigator, use_keyed_state, use_navigator},
    platform::{dates, random::unique_id},
    records::Records,
    route::Route,
    stores::{Collection, KeptLesson, Lessons, OpenLesson, RouteChange, use_records},
};

/// The lesson as the builder shows it, and a way to change it. Each step is kept, but for anything
/// past a limit, which only stays in its field. What another tab does shows here as it is done.
#[hook]
pub fn use_lesson_editor(open: &OpenLesson) -> (EditHistory, Callback<Step>) {
    let language = use_language();
    let navigator = use_navigator();
    let records = use_records();
    let state = use_keyed_state::<_, Option<EditHistory>>(navigator.visit);
    let latest = {
        let state = state.clone();
        let opened = open.lesson.clone();
        move |kept: Option<&KeptLesson>| {
            let mut history = state.get().unwrap_or_else(|| EditHistory::new(opened.clone()));
            kept.iter().for_each(|kept| history.catch_up(&kept.lesson));
            history
        }
    };
    let shown = latest(kept_now(&navigator, &records).as_ref());
    let open = open.clone();
    let take_step = move |step: Step| {
        let before = kept_now(&navigator, &records);
        let mut history = latest(before.as_ref());
        history.take(step);
        let lesson = history.kept.clone();
        state.set(Some(history));

        let id = before.as_ref().map_or_else(unique_id, |before| before.id);
        let kept =
            KeptLesson { collection: Collection::Drafts, id, lesson, edited: Some(dates::now()) };
        if before.is_some() {
            Lessons(&records).save(&kept);
        } else {
            open.keep_edited(&records, &kept, language);
            navigator.change(RouteChange::Lesson(kept.route()));
        }
    };
    (shown, take_step.into())
}

/// The draft as it is kept now. Keys can come faster than renders, so this does not go by the
/// props.
fn kept_now(navigator: &Navigator, records: &Records) -> Option<KeptLesson> {
    let Route::Lesson(route) = navigator.latest_route() else { return None };
    Lessons(records).get(Collection::Drafts, route.draft?)
}
