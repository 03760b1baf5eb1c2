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
    tabs::LessonTabs,
    view_props::ViewProps,
};
use crate::{
    components::{ErrorText, PageHeader, SolverRetry},
    hooks::use_navigator,
    route::{LessonView, Route},
    stores::{OpenLesson, RouteChange},
};

/// The teacher's tabs, and the one that is open.
#[component]
pub fn TeachersView(props @ ViewProps { open }: &ViewProps) -> Html {
    // Results may show an earlier version of the lesson, with other puzzles.
    permuzzle_scene::link_custom_drawing();
    let language = use_language();
    let OpenLesson { route, lesson, .. } = open;
    let change_route = use_navigator().changer();
    let is_empty = lesson.challenges.is_empty();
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
                    part="present"
                    onclick={change_route.reform(|_| RouteChange::Presenting(true))}
                />
            </PageHeader>
            <LessonTabs open={open.clone()} />
            <main><SolverRetry />{ view }</main>
        </div>
    }
}
