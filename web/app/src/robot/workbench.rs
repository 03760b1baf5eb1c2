use permuzzle_engine::Board;
use permuzzle_robot::Robot;
use web_sys::Element;
use yew::prelude::*;

use super::{editor::Editor, runner::Runner, trial_view::TrialView, use_run::use_run};

#[derive(Clone, PartialEq, Properties)]
pub struct WorkbenchProps {
    pub robot: Robot,
    /// Pancakes or burnt ones, of the sizes 1 to n.
    pub stack: Board,
    pub on_robot: Callback<Robot>,
    pub on_stack: Callback<Board>,
    /// Is told when "Try every stack" is pressed.
    #[prop_or_default]
    pub on_try: Callback<()>,
    /// What goes under the result of that.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Workbench(props: &WorkbenchProps) -> Html {
    let WorkbenchProps { robot, stack, .. } = props;
    let is_burnt = stack.puzzle().is_burnt();
    let run = use_run(robot, stack);
    let watched = use_node_ref();
    let on_watch = props.on_stack.reform({
        let run = run.clone();
        let watched = watched.clone();
        move |stack| {
            run.restart.emit(());
            run.set_playing.emit(true);
            watched.cast::<Element>().iter().for_each(|it| it.scroll_into_view_with_bool(false));
            stack
        }
    });
    let lit = run.last_step.as_ref().map(|step| step.block);
    html! {
        <div class="workbench">
            <Editor robot={robot.clone()} {is_burnt} {lit} on_change={&props.on_robot} />
            <div class="watched" ref={watched}>
                <Runner
                    robot={robot.clone()}
                    stack={stack.clone()}
                    {run}
                    on_stack={&props.on_stack}
                />
            </div>
            <TrialView robot={robot.clone()} {is_burnt} on_try={&props.on_try} {on_watch}>
                { props.children.clone() }
            </TrialView>
        </div>
    }
}
