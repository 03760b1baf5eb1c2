use permuzzle_courses::Step;
use permuzzle_messages::t;
use permuzzle_player::{
    components::{Icon, IconKind},
    language::use_language,
};
use yew::prelude::*;

use super::{question_view::QuestionView, task_view::TaskView};
use crate::{
    components::PageHeader,
    route::{LearnRoute, Route, StepRoute},
    stores::{CourseProgress, use_records, use_stored},
};

#[derive(PartialEq, Properties)]
pub(super) struct StepPageProps {
    pub route: StepRoute,
}

#[component]
pub(super) fn StepPage(&StepPageProps { route }: &StepPageProps) -> Html {
    let language = use_language();
    let records = use_records();
    let progress = use_stored(CourseProgress::read);
    let main = use_node_ref();
    use_effect_with(route, {
        let records = records.clone();
        let main = main.clone();
        move |&route| {
            CourseProgress::visit(&records, route);
            // The button that led here has gone, and a screen reader should begin with the task.
            if let Some(main) = main.cast::<web_sys::HtmlElement>() {
                let _ = main.focus();
            }
        }
    });
    let link = |step: StepRoute| {
        let number = step.index + 1;
        let is_done = progress.is_done(step);
        html! {
            <a
                href={step.to_string()}
                aria-label={t!(language, learn_step_link, number, is_done)}
                aria-current={(step == route).then_some("step")}
            >
                { number }
                if is_done { <Icon kind={IconKind::Done} /> }
            </a>
        }
    };
    let navigation = html! {
        <nav class="steps" aria-label={t!(language, learn_steps)}>
            { for StepRoute::all_of_level(route.course, route.level).map(link) }
        </nav>
    };
    let key = route.to_string();
    html! {
        <div class="page playing learning">
            <PageHeader
                title={route.level.title.text(language)}
                parent={Route::from(LearnRoute::Course(route.course))}
                {navigation}
            />
            <main ref={main} tabindex="-1">
                {
                    match route.step() {
                        Step::Play(task) => html! { <TaskView {key} {route} {task} /> },
                        Step::Why(question) => html! { <QuestionView {key} {route} {question} /> },
                    }
                }
            </main>
        </div>
    }
}
