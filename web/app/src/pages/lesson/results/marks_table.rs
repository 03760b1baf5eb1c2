use std::rc::Rc;

use permuzzle_lessons::{ClassMarks, Outcome, Received, Score, SolutionState};
use permuzzle_messages::{Message, message, t};
use permuzzle_player::{
    components::{Icon, IconKind},
    language::use_language,
};
use yew::prelude::*;

use super::replay::Replay;
use crate::{components::Table, pages::lesson::standing::Standing};

#[derive(PartialEq, Properties)]
pub struct MarksTableProps {
    pub received: Rc<Received>,
    pub marks: Rc<ClassMarks>,
    pub on_replay: Callback<Replay>,
}

/// A row for each student, and a column for each question.
#[component]
pub fn MarksTable(MarksTableProps { received, marks, on_replay }: &MarksTableProps) -> Html {
    use_language();
    let mut headings = vec![t!(csv_name), t!(csv_done)];
    let column_heading = |column| heading(received.column_name(column), &marks.solutions[column]);
    headings.extend(received.asked().map(column_heading));
    html! {
        <Table label={t!(results_title)} {headings}>
            for (student, scores) in marks.scores.iter().enumerate() {
                <MarksRow {received} {student} scores={scores.clone()} {on_replay} />
            }
        </Table>
    }
}

#[derive(PartialEq, Properties)]
struct MarksRowProps {
    received: Rc<Received>,
    student: usize,
    scores: Vec<Score>,
    on_replay: Callback<Replay>,
}

/// It is a component so that a finding renders only the rows that it changes.
#[component]
fn MarksRow(MarksRowProps { received, student, scores, on_replay }: &MarksRowProps) -> Html {
    use_language();
    let student = *student;
    let hand_in = &received.hand_ins[student];
    let name = &hand_in.name;
    let replays = |column| on_replay.reform(move |_| Replay::new(student, column));
    let cell = |column: usize| {
        let Score { outcome, minimum } = scores[column];
        let remark = match outcome {
            Outcome::NotGiven => outcome.name().text(),
            _ => hand_in.answers[column].answer.remark(outcome).text(),
        };
        let remark = html! { if !remark.is_empty() { <small>{ remark }</small> } };
        let Some(mark) = mark(scores[column]) else {
            return html! { <td>{ "–" }{ remark }</td> };
        };
        let standing = Standing::of(outcome, minimum);
        let number = column + 1;
        let label = match standing {
            Standing::Perfect => t!(results_perfect_mark_label, name, number, mark = mark.clone()),
            _ => t!(results_mark_label, name, number, mark = mark.clone()),
        };
        html! {
            <td data-state={standing.attribute()}>
                <button type="button" class="link" aria-label={label} onclick={replays(column)}>
                    { mark.text() }
                    if standing == Standing::Perfect {
                        <Icon kind={IconKind::Star} />
                    }
                </button>
                { remark }
            </td>
        }
    };
    let done = scores.iter().filter(|score| score.outcome.is_done()).count();
    html! {
        <tr>
            <th scope="row">
                <button
                    type="button"
                    class="link"
                    dir="auto"
                    aria-label={t!(results_replay, name)}
                    onclick={replays(0)}
                >
                    { name }
                </button>
            </th>
            <td>
                { t!(number_of_count, number = done, count = received.given_count(student)) }
                if let Some(remark) = hand_in.remark() {
                    <small>{ remark.text() }</small>
                }
            </td>
            { for received.asked().map(cell) }
        </tr>
    }
}

fn heading(number: Message, solution: &Option<SolutionState>) -> String {
    match solution {
        Some(SolutionState::Known { length, .. }) if length.is_exact() => {
            t!(results_column_with_minimum, number, count = length.found)
        }
        Some(SolutionState::Known { length, .. }) => {
            t!(results_column_with_best_known, number, count = length.found)
        }
        Some(SolutionState::Impossible) => t!(results_column_impossible, number),
        _ => t!(results_column, number),
    }
}

/// There is none for a challenge that was not tried.
fn mark(Score { outcome, minimum }: Score) -> Option<Message> {
    Some(match outcome {
        Outcome::NotGiven | Outcome::Untried => return None,
        Outcome::Solved(count) => {
            match minimum.map_or(0, |best| count.saturating_sub(best.found)) {
                0 => message!(verbatim, text = count),
                over => message!(results_mark_over, count, over),
            }
        }
        Outcome::RightCall => message!(results_right_call),
        Outcome::WrongCall => message!(results_wrong_call),
        _ => outcome.name(),
    })
}
