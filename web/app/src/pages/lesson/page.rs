use permuzzle_messages::t;
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use yew::prelude::*;

use super::{
    builder::Builder,
    paper::{AnswerKey, Notes, Worksheet, size_refusal},
    results::ResultsView,
    send::SendOut,
    solver_retry::SolverRetry,
    student::{PresentedWork, StudentView, use_lms_report},
    tabs::LessonTabs,
    use_builder_route::use_builder_route,
    view_props::ViewProps,
};
use crate::{
    components::{ErrorText, PageHeader},
    hooks::{Priority, use_file_drop, use_lesson_file, use_navigator},
    present::{Presentation, Revealable, Slide},
    route::{LessonRoute, LessonView, Route},
    stores::{RouteChange, SolverCache, SolverCacheAction, use_store},
};

#[derive(PartialEq, Properties)]
pub struct LessonPageProps {
    pub route: LessonRoute,
}

#[component]
pub fn LessonPage(LessonPageProps { route }: &LessonPageProps) -> Html {
    use_language();
    let change_route = use_navigator().changer();
    let open_lesson = use_lesson_file(route.view);
    use_file_drop(Priority::Last, open_lesson);
    let builder = use_builder_route(route);
    let lms_problem = use_lms_report(route);
    let cache = use_store::<SolverCache>().dispatcher();
    use_effect_with(route.clone(), move |_| cache.dispatch(SolverCacheAction::RetryFailed));

    let is_empty = route.lesson.challenges.is_empty();
    if route.is_presenting && !is_empty {
        let on_slide = change_route.reform(RouteChange::Challenge);
        let on_close = change_route.reform(|()| RouteChange::Presenting(false));
        return html! {
            if route.is_teachers() {
                <Presentation
                    slide={Slide::of_challenge(route)}
                    inputs={&route.inputs}
                    revealable={Revealable::ALL}
                    {on_slide}
                    {on_close}
                />
            } else {
                <PresentedWork route={route.clone()} {on_slide} {on_close} />
            }
        };
    }

    let props = ViewProps { route: route.clone() };
    let view = match route.view {
        view if view.shows_answers() && !route.is_teachers() => {
            html! { <div class="sheet"><p class="banner">{ t!(lesson_student_copy) }</p></div> }
        }
        LessonView::Build => html! { <Builder ..props /> },
        _ if is_empty => html! { <p class="sheet">{ t!(lesson_empty) }</p> },
        LessonView::Student => {
            return html! { <StudentView route={route.clone()} {builder} {lms_problem} /> };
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
            <main><SolverRetry />{ view }</main>
        </div>
    }
}
