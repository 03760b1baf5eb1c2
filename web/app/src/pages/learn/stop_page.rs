use permuzzle_courses::Step;
use permuzzle_messages::t;
use permuzzle_player::{
    components::{Icon, IconKind},
    language::use_language,
};
use yew::prelude::*;

use super::{
    map::FreePlayLink, puzzle_view::PuzzleView, question_view::QuestionView, task_view::TaskView,
};
use crate::{
    components::{MenuGroup, PageHeader},
    route::{LearnRoute, Route, StepRoute, Stop},
    stores::{KeptGames, Learner, StudentNumber, use_records, use_stored},
};

#[derive(PartialEq, Properties)]
pub(super) struct StopPageProps {
    pub stop: Stop,
    pub learner: Learner,
}

#[component]
pub(super) fn StopPage(&StopPageProps { stop, ref learner }: &StopPageProps) -> Html {
    let language = use_language();
    let records = use_records();
    let player = use_context::<StudentNumber>();
    let course = stop.course();
    let slot = learner.at(stop);
    let main = use_node_ref();
    use_effect_with((stop, learner.clone()), {
        let main = main.clone();
        move |(stop, learner)| {
            learner.visit(*stop);
            KeptGames(&records).leave_for_path(course.toy());
            // The button that led here has gone, and a screen reader should begin with the task.
            if let Some(main) = main.cast::<web_sys::HtmlElement>() {
                let _ = main.focus();
            }
        }
    });
    let map = LearnRoute::Course(course);
    let map_link = |class: &'static str| {
        html! { <a {class} href={map.to_string()}><Icon kind={IconKind::Path} />{ t!(language, path_link) }</a> }
    };
    let menu = html! {
        <MenuGroup title={t!(language, more_play_another)}>
            { map_link("narrow-only") }
            <FreePlayLink {course} class="narrow-only" />
            <a href={stop.next().to_string()}><Icon kind={IconKind::Next} />{ t!(language, path_skip) }</a>
        </MenuGroup>
    };
    let key = format!("{stop} {player:?}");
    let (navigation, view) = match stop {
        Stop::Puzzle(_, puzzle) => {
            (Html::default(), html! { <PuzzleView {key} {stop} {puzzle} {slot} {menu} /> })
        }
        Stop::Step(route) => (
            html! { <StepDots {route} learner={learner.clone()} /> },
            match route.step() {
                Step::Play(task) => {
                    html! { <TaskView {key} {route} {task} {slot} {menu} /> }
                }
                Step::Why(question) => html! { <QuestionView {key} {route} {question} {slot} /> },
            },
        ),
    };
    html! {
        <div class="page playing learning">
            <PageHeader title={stop.title().text(language)} parent={Route::from(map)} {navigation}>
                { map_link("button wide-only") }
                <FreePlayLink {course} class="button wide-only" />
            </PageHeader>
            <main ref={main} tabindex="-1">{ view }</main>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StepDotsProps {
    route: StepRoute,
    learner: Learner,
}

/// A dot for each step of a level, which is filled in once that is done.
#[component]
fn StepDots(&StepDotsProps { route, ref learner }: &StepDotsProps) -> Html {
    let language = use_language();
    let learner = learner.clone();
    let steps = move || StepRoute::all_of_level(route.course, route.level);
    let done = use_stored(move |_| {
        Vec::from_iter(steps().map(|step| learner.at(Stop::Step(step)).is_done()))
    });
    let label = t!(language, learn_step_of, number = route.index + 1, count = done.len());
    html! {
        <span class="step-dots" role="img" aria-label={label}>
            for (index, is_done) in done.into_iter().enumerate() {
                <i class={classes!(is_done.then_some("done"), (index == route.index).then_some("open"))} />
            }
        </span>
    }
}
