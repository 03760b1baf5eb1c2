use permuzzle_engine::{Board, Goal, maths::ParityTally};
use permuzzle_messages::message;
use permuzzle_player::language::use_language;
use permuzzle_solver::{Finding, Sampling, Task, TaskKind};
use yew::prelude::*;

use crate::{
    components::rich_text,
    explore::parts::{Callout, TaskControls},
    hooks::{Start, use_solver_task},
    route::PLAIN_PANCAKES,
};

#[derive(PartialEq, Properties)]
pub struct ParityCheckButtonProps {
    pub label: AttrValue,
    pub items: usize,
    /// The sample to check, or `None` to check every order.
    #[prop_or_default]
    pub sampling: Option<Sampling>,
}

/// A button that has the solver compare the two parities of many orders, and then its tally.
#[component]
pub fn ParityCheckButton(
    ParityCheckButtonProps { label, items, sampling }: &ParityCheckButtonProps,
) -> Html {
    let language = use_language();
    let board = Board::solved(PLAIN_PANCAKES, Goal::Ascending, Some(*items)).ok();
    let kind = TaskKind::ParityCheck { sampling: *sampling };
    let task = use_solver_task(board.map(|board| Task::new(&board, kind)), Start::OnRequest);
    let tally = match task.finding.as_deref() {
        Some(&Finding::Parity(ParityTally { both_even, both_odd, disagreeing })) => {
            let orders = both_even + both_odd + disagreeing;
            Some(message!(
                every_order_tally,
                orders,
                items = *items,
                both_even,
                both_odd,
                disagreeing
            ))
        }
        _ => None,
    };
    html! {
        <>
            if let Some(message) = tally {
                if task.is_finished() {
                    <Callout {message} />
                } else {
                    <p>{ rich_text(message, language) }</p>
                }
            }
            <TaskControls {task} start_label={label} />
        </>
    }
}
