use std::mem::discriminant;

use permuzzle_engine::text;
use permuzzle_lessons::{Challenge, KeyEntry, Question};
use permuzzle_messages::t;
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use yew::prelude::*;

use super::{
    challenge_editor::{ChallengeEditor, new_id},
    edit::Edit,
    question_fields::QuestionFields,
};
use crate::components::{Portrait, Select, on_text};

#[derive(PartialEq, Properties)]
pub struct ChallengeCardProps {
    pub challenge: Challenge,
    pub index: usize,
    pub is_last: bool,
    /// The answer, or `None` until the solver has found it.
    pub answer: Option<KeyEntry>,
    pub on_edit: Callback<Edit>,
    pub on_change_board: Callback<usize>,
}

#[component]
pub fn ChallengeCard(props: &ChallengeCardProps) -> Html {
    let language = use_language();
    let challenge = &props.challenge;
    let Challenge { board, prompt, question, explanation, others, .. } = challenge;
    let index = props.index;
    let number = index + 1;
    let editor = ChallengeEditor { index, on_edit: props.on_edit.clone() };
    let shows_board = challenge.shows_board();
    let name = if shows_board { text::name(board.puzzle()) } else { question.kind_name() };
    let kinds = Question::kinds();
    let kind = kinds.iter().position(|kind| discriminant(kind) == discriminant(question));
    let text_area = |label: String,
                     placeholder: String,
                     value: &String,
                     part: fn(&mut Challenge) -> &mut String| {
        let on_input = editor.typing(&label, move |challenge, typed| *part(challenge) = typed);
        html! {
            <textarea
                aria-label={label}
                {placeholder}
                dir="auto"
                rows="2"
                value={value.clone()}
                oninput={on_text(&on_input)}
            />
        }
    };
    let prompt_placeholder = match question {
        Question::Page { .. } => t!(language, builder_page_placeholder),
        _ if question.is_worded() => t!(language, builder_question_placeholder),
        _ => t!(language, builder_prompt_placeholder),
    };
    let explanation_placeholder =
        t!(language, builder_explanation_placeholder, is_marked = question.is_marked());
    let prompt_area =
        text_area(t!(language, builder_prompt, number), prompt_placeholder, prompt, |it| {
            &mut it.prompt
        });
    let explanation_area = text_area(
        t!(language, builder_explanation, number),
        explanation_placeholder,
        explanation,
        |it| &mut it.explanation,
    );
    let answer = props
        .answer
        .as_ref()
        .map_or_else(|| t!(language, minimum_pending), |key| key.text.text(language));
    let is_unanswerable = props.answer.as_ref().is_some_and(|key| key.is_unanswerable);
    html! {
        <li>
            if shows_board {
                <Portrait board={board.clone()} />
            }
            <p>
                <strong>{ t!(language, builder_card_heading, number, name) }</strong>
                <small class={classes!(is_unanswerable.then_some("trouble"))} dir="auto">
                    { answer }
                </small>
                if !others.is_empty() {
                    <span class="small-print">
                        { t!(language, builder_position_count, count = others.len() + 1) }
                    </span>
                }
            </p>
            <div class="row">
                if shows_board {
                    <IconButton
                        class="round"
                        icon={IconKind::SetUp}
                        label={t!(language, builder_change, number)}
                        onclick={props.on_change_board.reform(move |_| index)}
                    />
                }
                <IconButton
                    class="round"
                    icon={IconKind::Up}
                    label={t!(language, builder_move_up, number)}
                    disabled={index == 0}
                    ignores_double_click=true
                    onclick={props.on_edit.reform(move |_| Edit::Swap(index, index - 1))}
                />
                <IconButton
                    class="round"
                    icon={IconKind::Down}
                    label={t!(language, builder_move_down, number)}
                    disabled={props.is_last}
                    ignores_double_click=true
                    onclick={props.on_edit.reform(move |_| Edit::Swap(index, index + 1))}
                />
                <IconButton
                    class="round"
                    icon={IconKind::Close}
                    label={t!(language, builder_remove, number)}
                    ignores_double_click=true
                    onclick={props.on_edit.reform(move |_| Edit::Remove(index))}
                />
            </div>
            <div
                class="stacked details"
                role="group"
                aria-label={t!(language, builder_details, number)}
            >
                { prompt_area }
                <div aria-live="polite">
                    if challenge.names_varied_position() {
                        <p class="banner">{ t!(language, builder_names_position) }</p>
                    }
                </div>
                <div class="row">
                    <label class="field kind">
                        { t!(language, builder_kind) }
                        <Select
                            options={kinds.map(|kind| kind.kind_name().text(language)).to_vec()}
                            chosen={kind.unwrap_or_default()}
                            on_choose={editor.choosing(change_kind)}
                        />
                    </label>
                    <QuestionFields challenge={challenge.clone()} editor={editor.clone()} />
                </div>
                if question.takes_answer() {
                    { explanation_area }
                }
            </div>
        </li>
    }
}

/// Makes a challenge ask another kind of question. The allowed moves stay where they can, but its
/// other positions go, since they were made for the question that it asked.
fn change_kind(challenge: &mut Challenge, kind: usize) {
    let allowed = challenge.question.only().cloned().unwrap_or_default();
    challenge.question = Question::kinds()[kind].clone();
    if let Question::Solve { only, .. } | Question::Reachable { only } = &mut challenge.question {
        *only = allowed;
    }
    challenge.others.clear();
    challenge.id = if challenge.question.is_worded() { new_id() } else { 0 };
}
