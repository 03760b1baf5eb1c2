use std::rc::Rc;

use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{course_list::CourseList, map::PathMap, stop_page::StopPage};
use crate::{
    hooks::{use_navigator, use_title},
    pages::starred::WithPlayer,
    route::LearnRoute,
    stores::Learner,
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
    let show = move |learner: Learner| match route {
        LearnRoute::Courses => html! { <CourseList {learner} /> },
        LearnRoute::Course(course) => html! { <PathMap {course} {learner} /> },
        LearnRoute::Stop(stop) => html! { <StopPage {stop} {learner} /> },
    };
    html! { <WithPlayer title={route.title().text(language)} {show} /> }
}
