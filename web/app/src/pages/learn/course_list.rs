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
    let language = use_language();
    let progress = use_stored(CourseProgress::read);
    let card = |course: &'static Course| {
        let done = progress.levels_done(course);
        html! {
            <a class="card" href={LearnRoute::Course(course).to_string()}>
                <div aria-hidden="true"><Portrait board={course.cover()} /></div>
                <h3>{ course.title.text(language) }</h3>
                <p>{ course.summary.text(language) }</p>
                <small>
                    { t!(language, learn_levels_done, done, count = course.levels.len()) }
                </small>
            </a>
        }
    };
    html! {
        <div class="page">
            <PageHeader title={t!(language, learn_title)} />
            <main class="sheet stacked">
                <h2>{ t!(language, learn_heading) }</h2>
                <p>{ t!(language, learn_introduction) }</p>
                <div class="lesson-cards">{ for COURSES.iter().map(card) }</div>
            </main>
        </div>
    }
}
