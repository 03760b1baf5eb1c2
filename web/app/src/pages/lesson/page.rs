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
    student::StudentPage,
    tabs::LessonTabs,
    use_builder_route::use_builder_route,
    view_props::ViewProps,
};
use crate::{
    components::{ErrorText, PageHeader},
    hooks::{Priority, use_file_drop, use_lesson_file, use_navigator, use_open_lesson, use_title},
    present::{Presentation, Revealable, Slide},
    route::{LessonRoute, LessonView, Route},
    stores::{OpenLesson, RouteChange, SolverCache, SolverCacheAction, use_store},
};

#[derive(PartialEq, Properties)]
pub struct LessonPageProps {
    pub route: LessonRoute,
}

#[component]
pub fn LessonPage(LessonPageProps { route }: &LessonPageProps) -> Html {
    let open = use_open_lesson(route);
    html! { if let Some(open) = open { <OpenLessonPage {open} /> } }
}

#[component]
fn OpenLessonPage(props @ ViewProps { open }: &ViewProps) -> Html {
    let language = use_language();
    let OpenLesson { route, lesson, .. } = open;
    use_title(Some(t!(language, app_tab_title, page = lesson.heading(language))));
    let change_route = use_navigator().changer();
    let open_lesson = use_lesson_file(route.view);
    use_file_drop(Priority::Last, open_lesson);
    let builder = use_builder_route(open);
    let cache = use_store::<SolverCache>().dispatcher();
    use_effect_with(route.clone(), move |_| cache.dispatch(SolverCacheAction::RetryFailed));

    let is_empty = lesson.challenges.is_empty();
    if route.view == LessonView::Student && !is_empty {
        return html! { <StudentPage open={open.clone()} {builder} /> };
    }
    if route.is_presenting && !is_empty {
        return html! {
            <Presentation
                slide={Slide::of_challenge(open, language)}
                inputs={&route.inputs}
                revealable={Revealable::for_lesson(open)}
                on_slide={change_route.reform(RouteChange::Challenge)}
                on_close={change_route.reform(|()| RouteChange::Presenting(false))}
            />
        };
    }

    let props = props.clone();
    let empty = || html! { <p class="sheet">{ t!(language, lesson_empty) }</p> };
    let view = match route.view {
        view if view.shows_answers() && !open.is_teachers() => {
            html! {
                <div class="sheet"><p class="banner">{ t!(language, lesson_student_copy) }</p></div>
            }
        }
        LessonView::Build => html! { <Builder ..props /> },
        LessonView::Student => empty(),
        _ if is_empty => empty(),
        LessonView::Send => html! { <SendOut ..props /> },
        LessonView::Results => html! { <ResultsView ..props /> },
        LessonView::Worksheet | LessonView::Key => match size_refusal(lesson) {
            Some(error) => html! { <div class="sheet"><ErrorText {error} /></div> },
            None if route.view == LessonView::Key => html! { <AnswerKey ..props /> },
            None => html! { <Worksheet ..props /> },
        },
        LessonView::Notes => html! { <Notes ..props /> },
    };
    html! {
        <div class="page teaching">
            <PageHeader title={lesson.heading(language)} parent={Route::Teach}>
                <IconButton
                    icon={IconKind::Present}
                    label={t!(language, present_button)}
                    disabled={is_empty}
                    onclick={change_route.reform(|_| RouteChange::Presenting(true))}
                />
            </PageHeader>
            <LessonTabs open={open.clone()} />
            <main><SolverRetry />{ view }</main>
        </div>
    }
}
