//! The fields that each kind of question has.

use permuzzle_engine::maths::counting::has_impossible_positions;
use permuzzle_lessons::{Challenge, Question};
use permuzzle_messages::{Language, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{challenge_editor::ChallengeEditor, choice_fields::ChoiceFields};
use crate::{
    components::{Checkbox, NumberField, Select, TextField},
    explore::topic_name,
    route::Topic,
};

#[derive(PartialEq, Properties)]
pub struct QuestionFieldsProps {
    pub challenge: Challenge,
    pub editor: ChallengeEditor,
}

#[component]
pub fn QuestionFields(QuestionFieldsProps { challenge, editor }: &QuestionFieldsProps) -> Html {
    let language = use_language();
    let notation_field = |label: String, value: &String| {
        let on_input = editor.typing(&label, set_notation);
        html! { <TextField {label} value={value.clone()} {on_input} is_notation=true /> }
    };
    let number_field = |label: String, value: Option<usize>, placeholder: Option<String>| {
        let on_input = editor.typing(&label, set_number);
        let value = value.map(|number| number.to_string()).unwrap_or_default();
        html! { <NumberField {label} {value} min=1 {placeholder} {on_input} /> }
    };
    let shows_board = html! {
        <Checkbox
            label={t!(language, builder_show_board)}
            checked={!challenge.hides_board}
            on_change={editor.choosing(|challenge, shows: bool| challenge.hides_board = !shows)}
        />
    };
    match &challenge.question {
        Question::Solve { within, only } => html! {
            <>
                { number_field(
                    t!(language, builder_within),
                    *within,
                    Some(t!(language, builder_no_limit)),
                ) }
                { notation_field(t!(language, builder_only), only) }
            </>
        },
        Question::Reachable { only } => notation_field(t!(language, builder_only), only),
        Question::Predict { moves } | Question::Order { moves } => {
            notation_field(t!(language, builder_moves), moves)
        }
        Question::Cycles { moves } => notation_field(t!(language, builder_moves_or_none), moves),
        Question::BuildMoves { count, invented } => html! {
            <>
                { notation_field(t!(language, builder_count), count) }
                <Checkbox
                    label={t!(language, builder_invented)}
                    checked={*invented}
                    on_change={editor.choosing(set_invented)}
                />
            </>
        },
        Question::BuildSequence { pieces } => notation_field(t!(language, builder_pieces), pieces),
        Question::BuildPosition { distance } => number_field(
            t!(language, builder_distance),
            Some(*distance).filter(|&moves| moves > 0),
            None,
        ),
        Question::Choice { choices, right, secret } => html! {
            <>
                { shows_board }
                <ChoiceFields
                    choices={choices.clone()}
                    right={*right}
                    is_secret={*secret}
                    editor={editor.clone()}
                />
            </>
        },
        Question::Text => shows_board,
        Question::Page { .. } => html! {
            <>
                { shows_board }
                if !challenge.hides_board {
                    { topic_field(challenge, editor, language) }
                }
            </>
        },
        Question::Robot { burnt } => html! {
            <Checkbox
                label={t!(language, robot_burnt)}
                checked={*burnt}
                on_change={editor.choosing(set_burnt)}
            />
        },
        &Question::Wall { possible } if possible || has_impossible_positions(&challenge.board) => {
            html! {
                <Checkbox
                    label={t!(language, wall_can_it_be_done)}
                    checked={possible}
                    on_change={editor.choosing(|challenge, possible| challenge.question = Question::Wall { possible })}
                />
            }
        }
        _ => Html::default(),
    }
}

fn topic_field(challenge: &Challenge, editor: &ChallengeEditor, language: &Language) -> Html {
    let topics = Topic::offered(challenge.board.puzzle());
    let options = Vec::from_iter(
        [t!(language, builder_no_topic)]
            .into_iter()
            .chain(topics.iter().map(|&it| topic_name(it).text(language))),
    );
    let chosen = topics.iter().position(|&topic| Some(topic) == Topic::of_page(challenge));
    let on_choose = editor.choosing(move |challenge, option: usize| {
        let topic = option.checked_sub(1).map_or("", |index| topics[index].id());
        challenge.question = Question::Page { topic: topic.into() };
    });
    html! {
        <label class="field">
            { t!(language, builder_topic) }
            <Select {options} chosen={chosen.map_or(0, |index| index + 1)} {on_choose} />
        </label>
    }
}

fn set_notation(challenge: &mut Challenge, typed: String) {
    if let Question::Solve { only: text, .. }
    | Question::Reachable { only: text }
    | Question::Predict { moves: text }
    | Question::Order { moves: text }
    | Question::Cycles { moves: text }
    | Question::BuildMoves { count: text, .. }
    | Question::BuildSequence { pieces: text } = &mut challenge.question
    {
        *text = typed;
    }
}

fn set_invented(challenge: &mut Challenge, is_on: bool) {
    if let Question::BuildMoves { invented, .. } = &mut challenge.question {
        *invented = is_on;
    }
}

fn set_burnt(challenge: &mut Challenge, burnt: bool) {
    challenge.question = Question::Robot { burnt };
}

fn set_number(challenge: &mut Challenge, typed: String) {
    let number = typed.parse().ok();
    match &mut challenge.question {
        Question::Solve { within, .. } => *within = number,
        Question::BuildPosition { distance } => *distance = number.unwrap_or(0),
        _ => {}
    }
}
