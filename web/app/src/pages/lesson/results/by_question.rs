use std::rc::Rc;

use permuzzle_lessons::{AnswerGroup, ClassMarks, CommonAnswer, QuestionSummary, Received};
use permuzzle_messages::{Language, comma_list, message, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::replay::Replay;
use crate::components::{Button, Thumbnail};

/// Any more answers are folded away.
const ANSWERS_SHOWN: usize = 4;

#[derive(PartialEq, Properties)]
pub struct ByQuestionProps {
    pub received: Rc<Received>,
    pub marks: Rc<ClassMarks>,
    pub on_replay: Callback<Replay>,
}

/// Each question across the class. It has no names, so it can be left on the projector.
#[component]
pub fn ByQuestion(ByQuestionProps { received, marks, on_replay }: &ByQuestionProps) -> Html {
    let language = use_language();
    let section = |column: usize| {
        let challenge = received.columns[column].challenge();
        let number = received.column_name(column);
        let name = challenge.question.kind_name();
        let summary = received.summary(marks, column);
        let answers = |heading: String, answers: &[CommonAnswer]| {
            answer_list(heading, answers, column, on_replay, language)
        };
        let others = if challenge.question.is_marked() {
            t!(language, results_right_answers)
        } else {
            t!(language, results_answers)
        };
        let group = |AnswerGroup { board, wrong_answers, other_answers }: &AnswerGroup| {
            html! {
                <div class="answer-group">
                    if let Some(board) = board.clone() {
                        <Thumbnail caption={t!(language, results_from_position)} {board} />
                    }
                    <div class="stacked">
                        { answers(t!(language, results_wrong_answers), wrong_answers) }
                        { answers(others.clone(), other_answers) }
                    </div>
                </div>
            }
        };
        html! {
            <section class="stacked question-summary">
                <h2>{ t!(language, builder_card_heading, number, name) }</h2>
                <p dir="auto">{ &challenge.prompt }</p>
                { shares(&summary, language) }
                <div class="answer-groups">{ for summary.groups.iter().map(group) }</div>
            </section>
        }
    };
    html! { <>{ for received.asked().map(section) }</> }
}

/// A bar, and the same in words.
fn shares(summary: &QuestionSummary, language: &Language) -> Html {
    let QuestionSummary { right, right_later, wrong, unmarked, untried, .. } = *summary;
    let parts = [
        (right, "right", message!(results_count_right, count = right)),
        (right_later, "later", message!(results_count_right_later, count = right_later)),
        (wrong, "wrong", message!(results_count_wrong, count = wrong)),
        (unmarked, "unmarked", message!(results_count_unmarked, count = unmarked)),
        (untried, "untried", message!(results_count_untried, count = untried)),
    ];
    let parts = Vec::from_iter(parts.into_iter().filter(|(count, ..)| *count > 0));
    html! {
        <div>
            <div class="shares" aria-hidden="true">
                for (count, class, _) in &parts {
                    <i class={*class} style={format!("flex:{count}")} />
                }
            </div>
            <p>{ comma_list(parts.into_iter().map(|(.., words)| words)).text(language) }</p>
        </div>
    }
}

fn answer_list(
    heading: String,
    answers: &[CommonAnswer],
    column: usize,
    on_replay: &Callback<Replay>,
    language: &Language,
) -> Html {
    let item = |answer: &CommonAnswer| {
        let text = answer.text.text(language);
        let replay = Replay { student: answer.student, column, is_first_try: answer.is_first_try };
        html! {
            <li>
                <b>{ t!(language, results_times, count = answer.count) }</b>
                <Button class="link" onclick={on_replay.reform(move |_| replay)}>
                    <bdi>
                        { if text.is_empty() { t!(language, results_empty_answer) } else { text } }
                    </bdi>
                </Button>
            </li>
        }
    };
    let (first, rest) = answers.split_at(answers.len().min(ANSWERS_SHOWN));
    html! {
        if !first.is_empty() {
            <div>
                <h3>{ heading }</h3>
                <ul>{ for first.iter().map(item) }</ul>
                if !rest.is_empty() {
                    <details>
                        <summary>
                            { t!(language, results_more_answers, count = rest.len()) }
                        </summary>
                        <ul>{ for rest.iter().map(item) }</ul>
                    </details>
                }
            </div>
        }
    }
}
