use permuzzle_engine::{Board, Piece};
use permuzzle_messages::{sentence, t};
use permuzzle_player::language::use_language;
use permuzzle_robot::{Robot, TrialResult, WorstCase, pancake_number};
use permuzzle_solver::{Finding, Task};
use yew::prelude::*;

use crate::{
    components::{Button, ErrorText, Table, TaskProgress},
    hooks::{Start, TaskStatus, use_solver_task},
    route::RobotRoute,
};

#[derive(PartialEq, Properties)]
pub(super) struct TrialViewProps {
    pub robot: Robot,
    pub is_burnt: bool,
    pub on_try: Callback<()>,
    pub on_watch: Callback<Board>,
    pub children: Html,
}

/// "Try every stack", and what comes of it.
#[component]
pub(super) fn TrialView(props: &TrialViewProps) -> Html {
    let language = use_language();
    let is_burnt = props.is_burnt;
    let task = use_solver_task(Some(Task::try_robot(&props.robot, is_burnt)), Start::OnRequest);
    let start = props.on_try.reform({
        let start = task.start.clone();
        move |_| start.emit(())
    });
    let watch = |stack: &[Piece]| {
        let stack = RobotRoute::stack_of(stack, is_burnt);
        props.on_watch.reform(move |_| stack.clone())
    };
    let result = match task.finding.as_deref() {
        Some(Finding::Trial(result)) if task.is_finished() => Some(result),
        _ => None,
    };
    let row = |case: &WorstCase| {
        let size = case.stack.len();
        html! {
            <tr>
                <th scope="row">{ size }</th>
                <td>
                    <Button
                        class="link"
                        label={t!(language, robot_watch_worst, size, flips = case.flips)}
                        onclick={watch(&case.stack)}
                    >
                        { case.flips }
                    </Button>
                </td>
                <td>{ if is_burnt { 3 * size - 2 } else { 2 * size - 3 } }</td>
                <td>{ pancake_number(size, is_burnt) }</td>
            </tr>
        }
    };
    let headings = vec![
        t!(language, robot_size),
        t!(language, robot_worst),
        t!(language, robot_largest_first, is_burnt),
        t!(language, robot_pancake_number),
    ];
    let sorts = matches!(result, Some(TrialResult::Sorts { .. }));
    html! {
        <div class="trial stacked">
            <Button class="primary" disabled={props.robot.blocks().is_empty()} onclick={start}>
                { t!(language, robot_try) }
            </Button>
            if let TaskStatus::Running(share) = task.status {
                <TaskProgress label={t!(language, robot_trying)} {share} on_cancel={&task.cancel} />
            } else if let TaskStatus::Failed(why) = &task.status {
                <ErrorText error={sentence(why.message())} />
            }
            <div aria-live="polite">
                if let Some(result) = result {
                    <p class={classes!("banner", sorts.then_some("right"))}>
                        { result.message(is_burnt).text(language) }
                    </p>
                }
            </div>
            { props.children.clone() }
            if let Some(TrialResult::Fails { stack, .. }) = result {
                if stack.len() <= RobotRoute::MOST_PANCAKES {
                    <Button onclick={watch(stack)}>{ t!(language, robot_watch) }</Button>
                }
            } else if let Some(TrialResult::Sorts { worst, .. }) = result {
                <Table label={t!(language, robot_worst)} {headings}>
                    { for worst.iter().skip(1).map(row) }
                </Table>
                <p class="small-print">{ t!(language, robot_table_note) }</p>
            }
        </div>
    }
}
