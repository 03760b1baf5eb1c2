use yew::prelude::*;

use super::{lesson_name_form::LessonNameForm, view::HomeView};
use crate::{
    hooks::{Priority, use_file_drop, use_lesson_file, use_navigator},
    route::LessonView,
    stores::{CourseProgress, use_stored},
};

#[component]
pub fn HomePage() -> Html {
    let open_lesson = use_lesson_file(LessonView::Student);
    use_file_drop(Priority::Last, open_lesson);
    let to_continue = use_stored(CourseProgress::read).to_continue();
    let navigator = use_navigator();
    html! { <HomeView {to_continue}><LessonNameForm {navigator} /></HomeView> }
}
