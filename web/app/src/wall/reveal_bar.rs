use permuzzle_messages::{message, t};
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use permuzzle_wall::{Step, Subject};
use yew::prelude::*;

use crate::{
    components::{Button, ErrorText, TaskProgress},
    hooks::{SolverTask, TaskStatus},
};

#[derive(PartialEq, Properties)]
pub struct RevealBarProps {
    pub subject: Subject,
    /// The step that has been asked for.
    pub step: Step,
    pub on_step: Callback<Step>,
    pub census: SolverTask,
}

/// The next question that the wall will answer, and the way back to quiet.
#[component]
pub fn RevealBar(RevealBarProps { subject, step, on_step, census }: &RevealBarProps) -> Html {
    let language = use_language();
    let next = step.next(subject);
    let asked = next.unwrap_or(*step);
    html! {
        <div class="row reveal">
            if let TaskStatus::Running(share) = census.status {
                <TaskProgress
                    label={t!(language, explore_progress)}
                    {share}
                    on_cancel={on_step.reform(|()| Step::WhichAreMissing)}
                />
            } else if let TaskStatus::Failed(failure) = &census.status {
                <ErrorText error={message!(explore_failed, why = failure.message())} />
                <Button onclick={census.start.reform(drop)}>{ t!(language, try_again) }</Button>
            }
            <IconButton
                icon={IconKind::Hint}
                label={asked.question(subject).text(language)}
                disabled={next.is_none()}
                ignores_double_click=true
                onclick={on_step.reform(move |_| asked)}
            />
            <Button class="quiet" disabled={*step == Step::Quiet} onclick={on_step.reform(|_| Step::Quiet)}>
                { Step::Quiet.question(subject).text(language) }
            </Button>
        </div>
    }
}
