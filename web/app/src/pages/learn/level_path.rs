use permuzzle_courses::{Course, Level};
use permuzzle_engine::{registry::toy_of, text};
use permuzzle_messages::t;
use permuzzle_player::{
    components::{Icon, IconKind, SequenceCard},
    language::use_language,
};
use yew::prelude::*;

use crate::{
    components::PageHeader,
    route::{LearnRoute, Route, StepRoute},
    stores::{CourseProgress, use_stored},
};

#[derive(PartialEq, Properties)]
pub(super) struct LevelPathProps {
    pub course: &'static Course,
}

/// A course's levels, any of which may be opened, and the sequences that those done have taught.
#[component]
pub(super) fn LevelPath(&LevelPathProps { course }: &LevelPathProps) -> Html {
    let language = use_language();
    let progress = use_stored(CourseProgress::read);
    let next = progress.first_to_do(StepRoute::all_of(course));
    let item = |(number, level): (usize, &'static Level)| {
        let to_do = progress.first_to_do(StepRoute::all_of_level(course, level));
        let is_next = to_do.is_some() && to_do == next;
        let href = to_do.unwrap_or(StepRoute { course, level, index: 0 }).to_string();
        let class = classes!(to_do.is_none().then_some("done"), is_next.then_some("next"));
        html! {
            <li>
                <a {href} {class}>
                    <b>
                        if to_do.is_none() { <Icon kind={IconKind::Done} /> } else { { number } }
                    </b>
                    <span>{ level.title.text(language) }</span>
                    if to_do.is_none() {
                        <small>{ t!(language, learn_level_done) }</small>
                    } else if is_next {
                        <small>{ t!(language, learn_level_next) }</small>
                    }
                </a>
            </li>
        }
    };
    let learnt = StepRoute::all_of(course).filter(|&step| progress.is_done(step));
    let sequences = Vec::from_iter(learnt.filter_map(|step| step.step().sequence()));
    let puzzle = course.cover().puzzle().clone();
    let toy = toy_of(&puzzle);
    html! {
        <div class="page">
            <PageHeader
                title={t!(language, learn_course_title, course = course.title.message())}
                parent={Route::from(LearnRoute::Courses)}
            />
            <main class="sheet stacked course">
                if next.is_some() {
                    <h2>{ course.summary.text(language) }</h2>
                } else {
                    <h2 class="finished">{ t!(language, learn_course_done) }</h2>
                    <div class="row">
                        <a class="button primary" href={format!("#{}", toy.variants[0].id)}>
                            { t!(language, learn_play, toy = text::toy_name(toy)) }
                        </a>
                        <a class="button" href={LearnRoute::Courses.to_string()}>
                            { t!(language, learn_another_course) }
                        </a>
                    </div>
                }
                <ol class="path">{ for (1..).zip(course.levels).map(item) }</ol>
                if !sequences.is_empty() {
                    <h2>{ t!(language, learn_sequences) }</h2>
                    for sequence in sequences {
                        <SequenceCard {sequence} puzzle={puzzle.clone()} />
                    }
                }
            </main>
        </div>
    }
}
