use permuzzle_courses::{COURSES, Course};
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    components::{PageHeader, Portrait},
    route::LearnRoute,
    stores::{CourseProgress, use_stored},
};

#[component]
pub(super) fn CourseList() -> Html {
    use_language();
    let progress = use_stored(CourseProgress::read);
    let card = |course: &'static Course| {
        let done = progress.levels_done(course);
        html! {
            <a class="card" href={LearnRoute::Course(course).to_string()}>
                <div aria-hidden="true"><Portrait board={course.cover()} /></div>
                <h3>{ course.title.text() }</h3>
                <p>{ course.summary.text() }</p>
                <small>{ t!(learn_levels_done, done, count = course.levels.len()) }</small>
            </a>
        }
    };
    html! {
        <div class="page">
            <PageHeader title={t!(learn_title)} />
            <main class="sheet stacked">
                <h2>{ t!(learn_heading) }</h2>
                <p>{ t!(learn_introduction) }</p>
                <div class="lesson-cards">{ for COURSES.iter().map(card) }</div>
            </main>
        </div>
    }
}
