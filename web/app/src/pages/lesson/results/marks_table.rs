use std::rc::Rc;

use permuzzle_engine::Progress;
use permuzzle_lessons::{HandIn, MarkedAttempt, Outcome, Received};
use permuzzle_messages::{Message, message, t};
use permuzzle_player::components::{Icon, IconKind};
use yew::prelude::*;

use super::replay::Replay;
use crate::{
    components::{Button, Table},
    hooks::SolutionState,
    pages::lesson::standing::Standing,
};

#[derive(PartialEq, Properties)]
pub struct MarksTableProps {
    pub received: Rc<Received>,
    pub solutions: Rc<Vec<SolutionState>>,
    pub on_replay: Callback<Replay>,
}

/// A row for each student, and a column for each challenge.
#[component]
pub fn MarksTable(MarksTableProps { received, solutions, on_replay }: &MarksTableProps) -> Html {
    let mut headings = vec![t!(csv_name), t!(csv_done)];
    let names = (0..).map(|index| received.column_name(index));
    headings.extend(solutions.iter().zip(names).map(|(solution, name)| heading(name, solution)));

    let cell = |replay: Replay, HandIn { name, answers, .. }: &HandIn| {
        let MarkedAttempt { attempt, outcome } = &answers[replay.column];
        let minimum = solutions[replay.column].length();
        let Some(mark) = mark(*outcome, minimum) else {
            let remark = match outcome {
                Outcome::NotGiven => outcome.name(),
                _ => attempt.remark(*outcome),
            };
            return html! { <td>{ "–" }<small>{ remark.text() }</small></td> };
        };
        let standing = Standing::of(*outcome, minimum);
        let number = replay.column + 1;
        let label = match standing {
            Standing::Perfect => t!(results_perfect_mark_label, name, number, mark = mark.clone()),
            _ => t!(results_mark_label, name, number, mark = mark.clone()),
        };
        html! {
            <td data-state={standing.attribute()}>
                <Button class="link" {label} onclick={on_replay.reform(move |_| replay)}>
                    { mark.text() }
                    if standing == Standing::Perfect {
                        <Icon kind={IconKind::Star} />
                    }
                </Button>
                <small>{ attempt.remark(*outcome).text() }</small>
            </td>
        }
    };
    let row = |(student, hand_in): (usize, &HandIn)| {
        let done = hand_in.answers.iter().filter(|answer| answer.outcome.is_done()).count();
        html! {
            <tr>
                <th scope="row">
                    <button
                        type="button"
                        class="link"
                        dir="auto"
                        aria-label={t!(results_replay, name = &hand_in.name)}
                        onclick={on_replay.reform(move |_| Replay { student, column: 0 })}
                    >
                        { &hand_in.name }
                    </button>
                </th>
                <td>
                    { t!(number_of_count, number = done, count = hand_in.given_count()) }
                    if let Some(remark) = hand_in.remark() {
                        <small>{ remark.text() }</small>
                    }
                </td>
                for column in 0..solutions.len() {
                    { cell(Replay { student, column }, hand_in) }
                }
            </tr>
        }
    };
    html! {
        <Table label={t!(results_title)} {headings}>
            { for received.hand_ins.iter().enumerate().map(row) }
        </Table>
    }
}

fn heading(number: Message, solution: &SolutionState) -> String {
    match solution {
        SolutionState::Known { length, .. } if length.is_exact() => {
            t!(results_column_with_minimum, number, count = length.found)
        }
        SolutionState::Known { length, .. } => {
            t!(results_column_with_best_known, number, count = length.found)
        }
        SolutionState::Impossible => t!(results_column_impossible, number),
        _ => t!(results_column, number),
    }
}

/// There is none for a challenge that was not tried.
fn mark(outcome: Outcome, minimum: Option<Progress>) -> Option<Message> {
    Some(match outcome {
        Outcome::NotGiven | Outcome::Untried => return None,
        Outcome::Solved(count) => {
            match minimum.map_or(0, |best| count.saturating_sub(best.found)) {
                0 => message!(verbatim, text = count),
                over => message!(results_mark_over, count, over),
            }
        }
        Outcome::Unfinished(_) => outcome.name(),
        Outcome::RightCall => message!(results_right_call),
        Outcome::WrongCall => message!(results_wrong_call),
    })
}
