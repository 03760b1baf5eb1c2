use permuzzle_courses::{COURSES, Course};
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::map::StarCount;
use crate::{
    components::{PageHeader, Portrait},
    pages::{sets::MadeToOrder, starred::PlayerSwitch},
    route::LearnRoute,
    stores::Learner,
};

#[derive(PartialEq, Properties)]
pub(super) struct CourseListProps {
    pub learner: Learner,
}

#[component]
pub(super) fn CourseList(CourseListProps { learner }: &CourseListProps) -> Html {
    let language = use_language();
    let card = |course: &'static Course| {
        html! {
            <a class="card" href={LearnRoute::Course(course).to_string()}>
                <div aria-hidden="true"><Portrait board={course.cover()} /></div>
                <h2>{ course.title.text(language) }</h2>
                <p>{ course.summary.text(language) }</p>
                <StarCount {course} learner={learner.clone()} />
            </a>
        }
    };
    html! {
        <div class="page">
            <PageHeader title={t!(language, learn_title)}><PlayerSwitch /></PageHeader>
            <main class="sheet stacked">
                <p>{ t!(language, learn_introduction) }</p>
                <div class="lesson-cards">{ for COURSES.iter().map(card) }</div>
                <MadeToOrder />
            </main>
        </div>
    }
}
