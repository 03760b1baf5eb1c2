use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{
    student::StudentPage, teachers_view, use_builder_route::use_builder_route,
    view_props::ViewProps,
};
use crate::{
    components::fetched,
    hooks::{Priority, use_file_drop, use_lesson_file, use_navigator, use_open_lesson, use_title},
    present::{Presentation, Revealable, Slide},
    route::{LessonRoute, LessonView},
    stores::{OpenLesson, RouteChange, SolverCache, SolverCacheAction, use_store},
};

fetched!(TeachersView(ViewProps) = teachers_view::TeachersView, in teacher);

#[derive(Clone, PartialEq, Properties)]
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
    html! { <TeachersView ..props.clone() /> }
}
