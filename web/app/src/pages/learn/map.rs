use permuzzle_courses::Course;
use permuzzle_engine::text;
use permuzzle_messages::t;
use permuzzle_player::{
    components::{Icon, IconKind, SequenceCard},
    ending::{StarRow, Stars},
    language::use_language,
};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::{
    components::PageHeader,
    pages::starred::PlayerSwitch,
    route::{LearnRoute, StepRoute, Stop},
    stores::{KeptGames, Learner, use_stored},
};

#[derive(PartialEq, Properties)]
pub(super) struct PathProps {
    pub course: &'static Course,
    pub learner: Learner,
}

/// A level or a puzzle on the map.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    /// Where its link leads, which for a level is its first step still to do.
    stop: Stop,
    is_done: bool,
    is_here: bool,
    stars: Stars,
}

fn places(course: &'static Course, learner: &Learner) -> Vec<Place> {
    let here = learner.next_stop(course);
    let place = |stops: &[Stop]| {
        let to_do = stops.iter().copied().find(|&stop| !learner.at(stop).is_done());
        let here = here.filter(|here| stops.contains(here));
        let stop = here.or(to_do).unwrap_or(stops[0]);
        Place {
            stop,
            is_done: to_do.is_none(),
            is_here: here.is_some(),
            stars: learner.at(stop).stars(),
        }
    };
    let are_of_one_level = |one: &Stop, other: &Stop| match (one, other) {
        (Stop::Step(one), Stop::Step(other)) => one.level.id == other.level.id,
        _ => false,
    };
    Vec::from_iter(Stop::all_of(course)).chunk_by(are_of_one_level).map(place).collect()
}

/// A path's levels and puzzles, any of which may be opened, and the sequences that it has taught.
#[component]
pub(super) fn PathMap(&PathProps { course, ref learner }: &PathProps) -> Html {
    let language = use_language();
    let followed = learner.clone();
    let places = use_stored(move |_| places(course, &followed));
    let here = use_node_ref();
    use_effect_with((course, learner.clone()), {
        let here = here.clone();
        move |_| {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Center);
            if let Some(here) = here.cast::<Element>() {
                here.scroll_into_view_with_scroll_into_view_options(&options);
            }
        }
    });

    let (mut number, mut last_size) = (0, String::new());
    let mut item = |&Place { stop, is_done, is_here, stars }: &Place| {
        let content = match stop {
            Stop::Step(_) => html! {
                <>
                    <b><Icon kind={if is_done { IconKind::Done } else { IconKind::Teach }} /></b>
                    <span>{ stop.title().text(language) }</span>
                    if is_done { <span class="unseen">{ t!(language, learn_level_done) }</span> }
                </>
            },
            Stop::Puzzle(_, puzzle) => {
                number += 1;
                let size = text::size(&puzzle.board()).text(language);
                let is_new_size = std::mem::replace(&mut last_size, size.clone()) != size;
                html! {
                    <>
                        <b aria-hidden="true">{ number }</b>
                        <span class="unseen">{ stop.title().text(language) }</span>
                        <StarRow {stars} />
                        if is_new_size { <small>{ size }</small> }
                    </>
                }
            }
        };
        html! {
            <li class={classes!(is_done.then_some("done"))} ref={if is_here { here.clone() } else { NodeRef::default() }}>
                <a
                    href={stop.to_string()}
                    class={classes!(matches!(stop, Stop::Step(_)).then_some("level"))}
                    aria-current={is_here.then_some("step")}
                >
                    if is_here { <em>{ t!(language, path_here) }</em> }
                    { content }
                </a>
            </li>
        }
    };
    let items = Html::from_iter(places.iter().map(&mut item));
    let steps = course.levels.iter().flat_map(|level| StepRoute::all_of_level(course, level));
    let learnt = steps.filter(|&step| learner.at(Stop::Step(step)).is_done());
    let sequences = Vec::from_iter(learnt.filter_map(|step| step.step().sequence()));
    let is_finished = places.iter().all(|place| place.is_done);
    html! {
        <div class="page">
            <PageHeader title={course.title.text(language)}><PlayerSwitch /></PageHeader>
            <main class="sheet stacked course">
                <div class="path-top">
                    <StarCount {course} learner={learner.clone()} />
                    <FreePlayLink {course} class={classes!("button", is_finished.then_some("primary"))} />
                </div>
                if is_finished {
                    <h2 class="finished">{ t!(language, learn_course_done) }</h2>
                }
                <ol class="path">{ items }</ol>
                if !sequences.is_empty() {
                    <h2>{ t!(language, learn_sequences) }</h2>
                    for sequence in sequences {
                        <SequenceCard {sequence} puzzle={course.cover().puzzle().clone()} />
                    }
                }
                <div class="row">
                    <a class="button" href={LearnRoute::Courses.to_string()}>{ t!(language, path_others) }</a>
                </div>
            </main>
        </div>
    }
}

/// The stars that have been earned on a path, out of all that it has.
#[component]
pub(super) fn StarCount(&PathProps { course, ref learner }: &PathProps) -> Html {
    let language = use_language();
    let learner = learner.clone();
    let earned = use_stored(move |_| learner.stars(course));
    let count =
        course.levels.iter().map(|level| level.then.len()).sum::<usize>() * Stars::Fewest.count();
    html! {
        <span class="stars star-count">
            <i class="earned"><Icon kind={IconKind::Star} /></i>
            { t!(language, path_stars, earned, count) }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct FreePlayLinkProps {
    pub course: &'static Course,
    #[prop_or_default]
    pub class: Classes,
}

/// A link to the latest game of a path's toy, or to a new one.
#[component]
pub(super) fn FreePlayLink(&FreePlayLinkProps { course, ref class }: &FreePlayLinkProps) -> Html {
    let language = use_language();
    let toy = course.toy();
    let latest = use_stored(move |records| KeptGames(records).of_toy(toy));
    html! {
        <a class={class.clone()} href={format!("#{}", latest.as_deref().unwrap_or(toy.variants[0].id))}>
            <Icon kind={IconKind::Scramble} />{ t!(language, path_free_play) }
        </a>
    }
}
