use std::rc::Rc;

use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{course_list::CourseList, level_path::LevelPath, step_page::StepPage};
use crate::{
    hooks::{use_navigator, use_title},
    route::LearnRoute,
};

#[derive(Clone, PartialEq, Properties)]
pub struct LearnPageProps {
    /// The address, without its `#`.
    pub fragment: Rc<str>,
}

#[component]
pub fn LearnPage(LearnPageProps { fragment }: &LearnPageProps) -> Html {
    let language = use_language();
    let (route, notice) = LearnRoute::parse(fragment);
    use_title(Some(t!(language, app_tab_title, page = route.title())));
    let navigator = use_navigator();
    use_effect_with(navigator, |navigator| {
        notice.into_iter().for_each(|notice| navigator.set_notice(Some(notice)));
    });
    match route {
        LearnRoute::Courses => html! { <CourseList /> },
        LearnRoute::Course(course) => html! { <LevelPath {course} /> },
        LearnRoute::Step(route) => html! { <StepPage {route} /> },
    }
}
