use yew::prelude::*;

use super::{course_list::CourseList, level_path::LevelPath, step_page::StepPage};
use crate::route::LearnRoute;

#[derive(PartialEq, Properties)]
pub struct LearnPageProps {
    pub route: LearnRoute,
}

#[component]
pub fn LearnPage(&LearnPageProps { route }: &LearnPageProps) -> Html {
    match route {
        LearnRoute::Courses => html! { <CourseList /> },
        LearnRoute::Course(course) => html! { <LevelPath {course} /> },
        LearnRoute::Step(route) => html! { <StepPage {route} /> },
    }
}
