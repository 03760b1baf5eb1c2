use permuzzle_engine::Solver;
use permuzzle_lessons::{Allow, SavedWork};
use permuzzle_messages::t;
use permuzzle_player::components::{IconButton, IconKind};
use yew::prelude::*;

use super::{
    builder::Builder,
    paper::{AnswerKey, Notes, Worksheet, size_refusal},
    results::ResultsView,
    send::SendOut,
    solver_retry::SolverRetry,
    student::{PresentedWork, StudentView},
    tabs::LessonTabs,
    use_builder_route::use_builder_route,
    view_props::ViewProps,
};
use crate::{
    components::{ErrorText, PageHeader},
    hooks::{
        Need, Priority, SolutionRequest, use_file_drop, use_lesson_file, use_navigator,
        use_saved_work, use_solutions,
    },
    present::{Presentation, Slide},
    route::{LessonRoute, LessonView, Route},
    stores::{RouteChange, SolverCache, SolverCacheAction, use_store},
};

#[derive(PartialEq, Properties)]
pub struct LessonPageProps {
    pub route: LessonRoute,
}

#[component]
pub fn LessonPage(LessonPageProps { route }: &LessonPageProps) -> Html {
    let change_route = use_navigator().changer();
    let open_lesson = use_lesson_file(route.view);
    use_file_drop(Priority::Last, open_lesson);
    let saved = use_saved_work(route);
    let solutions = use_solutions(solution_requests(route, &saved), route.index);
    let builder = use_builder_route(route);
    let cache = use_store::<SolverCache>().dispatcher();
    use_effect_with(route.clone(), move |_| cache.dispatch(SolverCacheAction::RetryFailed));

    let is_empty = route.lesson.challenges.is_empty();
    if route.is_presenting && !is_empty {
        let on_slide = change_route.reform(RouteChange::Challenge);
        let on_close = change_route.reform(|()| RouteChange::Presenting(false));
        return html! {
            if route.view == LessonView::Student {
                <PresentedWork route={route.clone()} {on_slide} {on_close} />
            } else {
                <Presentation slide={Slide::of_challenge(route)} allow={Allow::ALL} {on_slide} {on_close} />
            }
        };
    }

    let props = ViewProps { route: route.clone(), solutions: solutions.clone() };
    let view = match route.view {
        LessonView::Build => html! { <Builder ..props /> },
        _ if is_empty => html! { <p class="sheet">{ t!(lesson_empty) }</p> },
        LessonView::Student => {
            let ViewProps { route, solutions } = props;
            return html! { <StudentView {route} {solutions} {saved} {builder} /> };
        }
        LessonView::Send => html! { <SendOut ..props /> },
        LessonView::Results => html! { <ResultsView ..props /> },
        LessonView::Worksheet | LessonView::Key => match size_refusal(&route.lesson) {
            Some(error) => html! { <div class="sheet"><ErrorText {error} /></div> },
            None if route.view == LessonView::Key => html! { <AnswerKey ..props /> },
            None => html! { <Worksheet ..props /> },
        },
        LessonView::Notes => html! { <Notes ..props /> },
    };
    html! {
        <div class="page teaching">
            <PageHeader title={route.lesson.heading()} parent={Route::Teach}>
                <IconButton
                    icon={IconKind::Present}
                    label={t!(present_button)}
                    disabled={is_empty}
                    onclick={change_route.reform(|_| RouteChange::Presenting(true))}
                />
            </PageHeader>
            <LessonTabs route={route.clone()} />
            <main><SolverRetry {solutions} />{ view }</main>
        </div>
    }
}

/// A student's device works out only the minimums that it will use.
fn solution_requests(route: &LessonRoute, saved: &[SavedWork]) -> Vec<SolutionRequest> {
    let need = |index: usize| match route.view {
        _ if route.is_presenting => Need::Nothing,
        // The results ask for their own, since they may have more columns.
        LessonView::Send | LessonView::Notes | LessonView::Results => Need::Nothing,
        LessonView::Worksheet | LessonView::Key if size_refusal(&route.lesson).is_some() => {
            Need::Nothing
        }
        LessonView::Student if index != route.index && saved[index].best.is_none() => Need::Nothing,
        LessonView::Key => Need::Moves,
        _ => Need::Length,
    };
    let challenges = route.lesson.challenges.iter().enumerate();
    Vec::from_iter(challenges.map(|(index, challenge)| SolutionRequest {
        board: challenge.board.clone(),
        solver: Solver::Optimal,
        need: need(index),
    }))
}
