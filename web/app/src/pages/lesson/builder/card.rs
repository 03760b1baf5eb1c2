use permuzzle_engine::{registry::toy_of, text};
use permuzzle_lessons::Challenge;
use permuzzle_messages::t;
use permuzzle_player::components::{IconButton, IconKind};
use yew::prelude::*;

use super::edit::Edit;
use crate::{
    components::{Portrait, on_text},
    hooks::SolutionState,
};

#[derive(PartialEq, Properties)]
pub struct ChallengeCardProps {
    pub challenge: Challenge,
    pub index: usize,
    pub is_last: bool,
    /// There is none until the challenge has been saved.
    pub solution: Option<SolutionState>,
    pub on_edit: Callback<Edit>,
    pub on_change_board: Callback<usize>,
}

#[component]
pub fn ChallengeCard(props: &ChallengeCardProps) -> Html {
    let Challenge { board, prompt } = &props.challenge;
    let index = props.index;
    let number = index + 1;
    let toy = text::toy_name(toy_of(board.puzzle()));
    html! {
        <li>
            <Portrait board={board.clone()} />
            <p>
                <strong>{ t!(builder_card_heading, number, toy) }</strong>
                <small>
                    { props.solution.as_ref().map(|known| known.summary(board.puzzle()).text()) }
                </small>
            </p>
            <div class="row">
                <IconButton
                    class="round"
                    icon={IconKind::SetUp}
                    label={t!(builder_change, number)}
                    onclick={props.on_change_board.reform(move |_| index)}
                />
                <IconButton
                    class="round"
                    icon={IconKind::Up}
                    label={t!(builder_move_up, number)}
                    disabled={index == 0}
                    ignores_double_click=true
                    onclick={props.on_edit.reform(move |_| Edit::Swap(index, index - 1))}
                />
                <IconButton
                    class="round"
                    icon={IconKind::Down}
                    label={t!(builder_move_down, number)}
                    disabled={props.is_last}
                    ignores_double_click=true
                    onclick={props.on_edit.reform(move |_| Edit::Swap(index, index + 1))}
                />
                <IconButton
                    class="round"
                    icon={IconKind::Close}
                    label={t!(builder_remove, number)}
                    ignores_double_click=true
                    onclick={props.on_edit.reform(move |_| Edit::Remove(index))}
                />
            </div>
            <textarea
                aria-label={t!(builder_prompt, number)}
                placeholder={t!(builder_prompt_placeholder)}
                dir="auto"
                rows="2"
                value={prompt.clone()}
                oninput={on_text(&props.on_edit.reform(move |text| Edit::Prompt { index, text }))}
            />
        </li>
    }
}
