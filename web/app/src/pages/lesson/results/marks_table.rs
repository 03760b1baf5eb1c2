use std::rc::Rc;

use permuzzle_lessons::{
    ClassMarks, Credit, HandIn, LookAlike, MarkedAnswer, MarkedRow, Outcome, Received,
    SolutionState,
};
use permuzzle_messages::{Language, Message, message, t};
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
    let language = use_language();
    let MarksTableProps { received, marks, on_replay, on_edit } = props;
    let columns = Rc::<[usize]>::from_iter(received.asked());
    let mut headings =
        vec![t!(language, csv_name), t!(language, csv_score), t!(language, csv_done)];
    let column_heading =
        |column| heading(received.column_name(column), &marks.solutions[column]).text(language);
    headings.extend(received.asked().map(column_heading));
    html! {
        <Table label={t!(language, results_title)} {headings}>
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
    let language = use_language();
    let student = *student;
    let MarkedRow { hand_in, answers, score } = &**row;
    let name = hand_in.label().text(language);
    let replays = |column| on_replay.reform(move |_| Replay::new(student, column));
    let cell =
        |&column: &usize| cell(&answers[column], &name, column + 1, replays(column), language);
    html! {
        <tr>
            <th scope="row">
                <button
                    type="button"
                    class="link"
                    dir="auto"
                    aria-label={t!(language, results_replay, name = &name)}
                    onclick={replays(0)}
                >
                    { &name }
                </button>
                { joining(hand_in, on_edit, language) }
            </th>
            <td class="score">{ score.percent.map_or("–".into(), |it| it.to_string()) }</td>
            <td>
                { t!(language, number_of_count, number = score.done, count = score.asked) }
                if let Some(remark) = hand_in.remark() {
                    <small>{ remark.text(language) }</small>
                }
            </td>
            { for columns.iter().map(cell) }
        </tr>
    }
}

/// The offer to join a row to one that is like it, and to split one that has been joined.
fn joining(hand_in: &HandIn, on_edit: &Callback<ResultsEdit>, language: &Language) -> Html {
    let name = hand_in.label();
    let button = |text: String, label: String, edit: ResultsEdit| {
        let onclick = on_edit.reform(move |_| edit.clone());
        html! { <Button class="link joining" {label} ignores_double_click=true {onclick}>{ text }</Button> }
    };
    html! {
        <>
            if let Some(LookAlike { senders, why }) = &hand_in.look_alike {
                <small>{ why.text(language) }</small>
                { button(
                    t!(language, results_join),
                    t!(language, results_join_label, name = name.clone()),
                    ResultsEdit::Join(senders | &hand_in.senders),
                ) }
            }
            if hand_in.is_joined() {
                { button(
                    t!(language, results_split),
                    t!(language, results_split_label, name),
                    ResultsEdit::Split(hand_in.senders.clone()),
                ) }
            }
        </>
    }
}

fn cell(
    marked: &MarkedAnswer,
    name: &str,
    number: usize,
    onclick: Callback<MouseEvent>,
    language: &Language,
) -> Html {
    let remark = match marked.outcome() {
        Outcome::NotGiven => Outcome::NotGiven.name().text(language),
        outcome => marked.answer().remark(outcome).text(language),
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
        Standing::Perfect => {
            t!(language, results_perfect_mark_label, name, number, mark = mark.clone())
        }
        _ => t!(language, results_mark_label, name, number, mark = mark.clone()),
    };
    html! {
        <td data-state={standing.attribute()}>
            <button type="button" class="link" aria-label={label} {onclick}>
                { mark.text(language) }
                if standing == Standing::Perfect {
                    <Icon kind={IconKind::Star} />
                }
            </button>
            { remark }
        </td>
    }
}

fn heading(number: Message, solution: &Option<SolutionState>) -> Message {
    match solution {
        Some(SolutionState::Known { length, .. }) if length.is_exact() => {
            message!(results_column_with_minimum, number, count = length.found)
        }
        Some(SolutionState::Known { length, .. }) => {
            message!(results_column_with_best_known, number, count = length.found)
        }
        Some(SolutionState::Impossible) => message!(results_column_impossible, number),
        _ => message!(results_column, number),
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
