use yew::prelude::*;

use crate::{
    platform::storage::THIS_TAB,
    route::{LessonRoute, LessonView},
    stores::use_storage,
};

/// The way back from the student's view, if this tab has had the teacher's pages of the same lesson
/// open. A student's link gives no such way, since it would lead to the answers.
#[hook]
pub fn use_builder_route(route: &LessonRoute) -> Option<LessonRoute> {
    let storage = use_storage();
    let key = format!("{THIS_TAB}teaching");
    let remembered = use_memo((route.lesson.clone(), route.view), |_| {
        let address = storage.get(&key).filter(|_| route.view == LessonView::Student)?;
        let builder = LessonRoute::parse(address.strip_prefix('#')?)?.ok()?;
        (builder.lesson.student_copy() == route.lesson.student_copy()).then_some(builder)
    });
    use_effect_with(route.clone(), move |route| {
        if route.is_teachers() {
            storage.set(&key, &route.at(LessonView::Build, 0).to_string());
        }
    });
    (*remembered).clone()
}
