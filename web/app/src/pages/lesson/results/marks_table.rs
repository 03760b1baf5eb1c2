use std::rc::Rc;

use permuzzle_lessons::{
    ClassMarks, Credit, HandIn, LookAlike, MarkedAnswer, MarkedRow, Outcome, Received,
    SolutionState,
};
use permuzzle_messages::{Message, message, t};
use permuzzle_player::{
    components::{Icon, IconKind},
    language::use_language,
};
use yew::prelude::*;

use super::{replay::Replay, use_results::ResultsEdit};
use crate::{
    components::{Button, Table},
    pages::lesson::standing::Standing,
};

#[derive(PartialEq, Properties)]
pub struct MarksTableProps {
    pub received: Rc<Received>,
    pub marks: Rc<ClassMarks>,
    pub on_replay: Callback<Replay>,
    pub on_edit: Callback<ResultsEdit>,
}

/// A row for each student, and a column for each question.
#[component]
pub fn MarksTable(props: &MarksTableProps) -> Html {
    use_language();
    let MarksTableProps { received, marks, on_replay, on_edit } = props;
    let columns = Rc::<[usize]>::from_iter(received.asked());
    let mut headings = vec![t!(csv_name), t!(csv_score), t!(csv_done)];
    let column_heading = |column| heading(received.column_name(column), &marks.solutions[column]);
    headings.extend(received.asked().map(column_heading));
    html! {
        <Table label={t!(results_title)} {headings}>
            for (student, row) in marks.rows.iter().enumerate() {
                <MarksRow {row} {student} columns={&columns} {on_replay} {on_edit} />
            }
        </Table>
    }
}

#[derive(PartialEq, Properties)]
struct MarksRowProps {
    row: Rc<MarkedRow>,
    student: usize,
    /// The indices of the columns that are shown.
    columns: Rc<[usize]>,
    on_replay: Callback<Replay>,
    on_edit: Callback<ResultsEdit>,
}

/// One student's row. It is a component so that a finding renders only the rows that it changes.
#[component]
fn MarksRow(MarksRowProps { row, student, columns, on_replay, on_edit }: &MarksRowProps) -> Html {
    use_language();
    let student = *student;
    let MarkedRow { hand_in, answers, score } = &**row;
    let name = hand_in.label().text();
    let replays = |column| on_replay.reform(move |_| Replay::new(student, column));
    let cell = |&column: &usize| cell(&answers[column], &name, column + 1, replays(column));
    html! {
        <tr>
            <th scope="row">
                <button
                    type="button"
                    class="link"
                    dir="auto"
                    aria-label={t!(results_replay, name = &name)}
                    onclick={replays(0)}
                >
                    { &name }
                </button>
                { joining(hand_in, on_edit) }
            </th>
            <td class="score">{ score.percent.map_or("–".into(), |it| it.to_string()) }</td>
            <td>
                { t!(number_of_count, number = score.done, count = score.asked) }
                if let Some(remark) = hand_in.remark() {
                    <small>{ remark.text() }</small>
                }
            </td>
            { for columns.iter().map(cell) }
        </tr>
    }
}

/// The offer to join a row to one that is like it, and to split one that has been joined.
fn joining(hand_in: &HandIn, on_edit: &Callback<ResultsEdit>) -> Html {
    let name = hand_in.label();
    let button = |text: String, label: String, edit: ResultsEdit| {
        let onclick = on_edit.reform(move |_| edit.clone());
        html! { <Button class="link joining" {label} ignores_double_click=true {onclick}>{ text }</Button> }
    };
    html! {
        <>
            if let Some(LookAlike { senders, why }) = &hand_in.look_alike {
                <small>{ why.text() }</small>
                { button(t!(results_join), t!(results_join_label, name = name.clone()), ResultsEdit::Join(senders | &hand_in.senders)) }
            }
            if hand_in.is_joined() {
                { button(t!(results_split), t!(results_split_label, name), ResultsEdit::Split(hand_in.senders.clone())) }
            }
        </>
    }
}

fn cell(marked: &MarkedAnswer, name: &str, number: usize, onclick: Callback<MouseEvent>) -> Html {
    let remark = match marked.outcome() {
        Outcome::NotGiven => Outcome::NotGiven.name().text(),
        outcome => marked.answer().remark(outcome).text(),
    };
    let remark = html! { if !remark.is_empty() { <small>{ remark }</small> } };
    let Some(mut mark) = mark(marked) else {
        return html! { <td>{ "–" }{ remark }</td> };
    };
    // A wrong choice whose answer was secret is done for the student, but not for the teacher.
    let standing = match marked.outcome().is_wrong() {
        true => Standing::ToDo,
        false => Standing::of(marked.assessment, marked.minimum),
    };
    if marked.assessment.credit == Some(Credit::Half) {
        mark = message!(results_half_mark, mark);
    }
    let label = match standing {
        Standing::Perfect => t!(results_perfect_mark_label, name, number, mark = mark.clone()),
        _ => t!(results_mark_label, name, number, mark = mark.clone()),
    };
    html! {
        <td data-state={standing.attribute()}>
            <button type="button" class="link" aria-label={label} {onclick}>
                { mark.text() }
                if standing == Standing::Perfect {
                    <Icon kind={IconKind::Star} />
                }
            </button>
            { remark }
        </td>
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

/// What a cell says, or `None` for a challenge that was not tried.
fn mark(marked: &MarkedAnswer) -> Option<Message> {
    let outcome = marked.outcome();
    Some(match outcome {
        Outcome::NotGiven | Outcome::Untried => return None,
        Outcome::Solved(count) => {
            match marked.minimum.map_or(0, |best| count.saturating_sub(best.found)) {
                0 => message!(verbatim, text = count),
                over => message!(results_mark_over, count, over),
            }
        }
        Outcome::RightCall => message!(results_right_call),
        Outcome::WrongCall => message!(results_wrong_call),
        _ => outcome.name(),
    })
}
