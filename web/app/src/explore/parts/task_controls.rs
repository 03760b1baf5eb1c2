use permuzzle_messages::{message, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    components::{Button, ErrorText, TaskProgress},
    hooks::{SolverTask, TaskStatus},
};

#[derive(PartialEq, Properties)]
pub struct TaskControlsProps {
    pub task: SolverTask,
    /// The words on the button of a task that waits to be asked for.
    #[prop_or_default]
    pub start_label: Option<AttrValue>,
}

/// A task's progress, or a button to start it; and nothing once it has finished.
#[component]
pub fn TaskControls(TaskControlsProps { task, start_label }: &TaskControlsProps) -> Html {
    let language = use_language();
    let onclick = task.start.reform(drop);
    match &task.status {
        TaskStatus::Finished => Html::default(),
        TaskStatus::Running(share) => html! {
            <TaskProgress
                label={t!(language, explore_progress)}
                share={*share}
                on_cancel={&task.cancel}
            />
        },
        TaskStatus::Stopped => html! {
            <div class="row">
                <Button {onclick}>
                    { start_label.clone().unwrap_or(t!(language, explore_start_again).into()) }
                </Button>
            </div>
        },
        TaskStatus::Failed(failure) => html! {
            <div class="row">
                <ErrorText error={message!(explore_failed, why = failure.message())} />
                <Button {onclick}>{ t!(language, try_again) }</Button>
            </div>
        },
    }
}
