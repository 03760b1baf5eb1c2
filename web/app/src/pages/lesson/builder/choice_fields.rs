use permuzzle_lessons::{Challenge, Choice, Question, limits};
use permuzzle_messages::t;
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use yew::prelude::*;

use super::challenge_editor::{ChallengeEditor, new_id};
use crate::components::{Button, Checkbox, on_text};

#[derive(PartialEq, Properties)]
pub struct ChoiceFieldsProps {
    pub choices: Vec<Choice>,
    /// The right choice, counted from 1.
    pub right: Option<usize>,
    pub is_secret: bool,
    pub editor: ChallengeEditor,
}

/// A multiple choice's choices, which of them is right, and the feedback on the others.
#[component]
pub fn ChoiceFields(
    ChoiceFieldsProps { choices, right, is_secret, editor }: &ChoiceFieldsProps,
) -> Html {
    let language = use_language();
    let number = editor.index + 1;
    let row = |(index, Choice { text, feedback }): (usize, &Choice)| {
        let choice = index + 1;
        let is_right = *right == Some(choice);
        let field = |label: String,
                     placeholder: String,
                     value: &String,
                     part: fn(&mut Choice) -> &mut String| {
            let on_input = editor.typing(&label, move |challenge, typed| {
                if let Question::Choice { choices, .. } = &mut challenge.question
                    && let Some(choice) = choices.get_mut(index)
                {
                    *part(choice) = typed;
                }
            });
            html! {
                <input
                    type="text"
                    dir="auto"
                    aria-label={label}
                    {placeholder}
                    value={value.clone()}
                    oninput={on_text(&on_input)}
                />
            }
        };
        let text_field = field(
            t!(language, builder_choice, choice),
            t!(language, builder_choice_placeholder),
            text,
            |it| &mut it.text,
        );
        let feedback_field = field(
            t!(language, builder_feedback, choice),
            t!(language, builder_feedback_placeholder),
            feedback,
            |it| &mut it.feedback,
        );
        let on_right = editor.choosing(move |challenge, _| mark_as_right(challenge, choice));
        html! {
            <div class="choice-row">
                <label class="check">
                    <input
                        type="radio"
                        name={format!("right-{number}")}
                        aria-label={t!(language, builder_right_choice, choice)}
                        checked={is_right}
                        onchange={on_right}
                    />
                </label>
                { text_field }
                <IconButton
                    class="round"
                    icon={IconKind::Close}
                    label={t!(language, builder_remove_choice, choice)}
                    ignores_double_click=true
                    onclick={editor.choosing(move |challenge, _| remove(challenge, index))}
                />
                if !is_right && !is_secret {
                    { feedback_field }
                }
            </div>
        }
    };
    let add = editor.choosing(|challenge, _| {
        if let Question::Choice { choices, .. } = &mut challenge.question {
            choices.push(Choice::default());
        }
    });
    let set_secret = editor.choosing(|challenge, is_secret| {
        if let Question::Choice { secret, .. } = &mut challenge.question {
            *secret = is_secret;
        }
    });
    html! {
        <fieldset class="stacked choice-fields">
            <legend>{ t!(language, builder_choices) }</legend>
            { for choices.iter().enumerate().map(row) }
            <div class="row">
                <Button
                    disabled={choices.len() >= limits::CHOICES}
                    ignores_double_click=true
                    onclick={add}
                >
                    { t!(language, builder_add_choice) }
                </Button>
                <Checkbox
                    label={t!(language, builder_secret)}
                    checked={*is_secret}
                    on_change={set_secret}
                />
            </div>
        </fieldset>
    }
}

fn mark_as_right(challenge: &mut Challenge, choice: usize) {
    if let Question::Choice { right, .. } = &mut challenge.question {
        *right = Some(choice);
    }
}

fn remove(challenge: &mut Challenge, index: usize) {
    let Question::Choice { choices, right, .. } = &mut challenge.question else { return };
    if index < choices.len() {
        choices.remove(index);
        let removed = index + 1;
        *right = right.filter(|&it| it != removed).map(|it| it - usize::from(it > removed));
        // Replies name a choice by its place, so those given before are to another question.
        challenge.id = new_id();
    }
}
