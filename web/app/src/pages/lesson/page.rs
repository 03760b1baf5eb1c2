use permuzzle_engine::{History, Solver};
use permuzzle_lessons::{Allow, SavedWork};
use permuzzle_messages::t;
use permuzzle_player::components::{IconButton, IconKind};
use yew::prelude::*;

use super::{
    builder::Builder,
    paper::{AnswerKey, Notes, Worksheet},
    results::ResultsView,
    send::SendOut,
    student::StudentView,
    tabs::LessonTabs,
    view_props::ViewProps,
};
use crate::{
    components::PageHeader,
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
    let cache = use_store::<SolverCache>().dispatcher();
    use_effect_with(route.clone(), move |_| cache.dispatch(SolverCacheAction::RetryFailed));

    let is_empty = route.lesson.challenges.is_empty();
    if route.is_presenting && !is_empty {
        // From the student's view it reveals no more than the student may see.
        let allow = if route.view == LessonView::Student { route.lesson.allow } else { Allow::ALL };
        return html! {
            <Presentation
                slide={slide(route)}
                {allow}
                on_slide={change_route.reform(RouteChange::Challenge)}
                on_close={change_route.reform(|()| RouteChange::Presenting(false))}
            />
        };
    }

    let props = ViewProps { route: route.clone(), solutions };
    let view = match route.view {
        LessonView::Build => html! { <Builder ..props /> },
        _ if is_empty => html! { <p class="sheet">{ t!(lesson_empty) }</p> },
        LessonView::Student => {
            let ViewProps { route, solutions } = props;
            return html! { <StudentView {route} {solutions} {saved} /> };
        }
        LessonView::Send => html! { <SendOut ..props /> },
        LessonView::Results => html! { <ResultsView ..props /> },
        LessonView::Worksheet => html! { <Worksheet ..props /> },
        LessonView::Key => html! { <AnswerKey ..props /> },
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
            <main>{ view }</main>
        </div>
    }
}

/// A student's device works out only the minimums that it will use.
fn solution_requests(route: &LessonRoute, saved: &[SavedWork]) -> Vec<SolutionRequest> {
    let need = |index: usize| match route.view {
        _ if route.is_presenting => Need::Nothing,
        LessonView::Send | LessonView::Notes => Need::Nothing,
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

fn slide(route: &LessonRoute) -> Slide {
    let count = route.lesson.challenges.len();
    Slide {
        heading: t!(number_of_count, number = route.index + 1, count),
        prompt: route.challenge().prompt.clone(),
        game: History::new(route.challenge().board.clone()),
        answers: Vec::new(),
        index: route.index,
        count,
    }
}
