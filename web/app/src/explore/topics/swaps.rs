use permuzzle_engine::{Piece, maths::Invariant, notation::read_position};
use permuzzle_messages::{Message, message, sentence, t};
use yew::prelude::*;

use super::{
    items::{against_sorted, spaced},
    swap_board::SwapBoard,
};
use crate::{
    components::{Button, ErrorText, TextField, markdown},
    explore::{topic_props::TopicProps, use_topic_input::use_topic_input},
    route::{PLAIN_PANCAKES, SwapInput},
};

const EXAMPLE: &str = "3 4 5 2 1";

#[component]
pub fn SwapsTopic(props: &TopicProps) -> Html {
    let (input, set_input) = use_topic_input(|inputs| &mut inputs.swapping);
    let SwapInput { numbers, swaps } = input.unwrap_or_else(|| SwapInput::new(EXAMPLE.into()));
    let set_numbers = set_input.reform(SwapInput::new);
    let on_swaps = set_input.reform({
        let numbers = numbers.clone();
        move |swaps| SwapInput { numbers: numbers.clone(), swaps }
    });
    let tiles = Invariant::of(props.history.current()).map(|invariant| spaced(&invariant.tiles));
    let board = match read(&numbers) {
        Ok(items) => html! { <SwapBoard {items} {swaps} {on_swaps} /> },
        Err(error) => html! { <ErrorText {error} /> },
    };
    html! {
        <>
            <div class="row">
                <TextField
                    label={t!(swaps_numbers)}
                    value={numbers}
                    is_notation=true
                    on_input={&set_numbers}
                />
                <Button onclick={set_numbers.reform(move |_| tiles.clone().unwrap_or_default())}>
                    { t!(swaps_use_tiles) }
                </Button>
            </div>
            { board }
            { markdown!("explore/topics/swaps.md") }
        </>
    }
}

fn read(numbers: &str) -> Result<Vec<Piece>, Message> {
    let items =
        read_position(PLAIN_PANCAKES, numbers).map_err(|error| sentence(error.message()))?;
    let is_permutation = items.len() > 1 && against_sorted(&items).is_some();
    if is_permutation { Ok(items) } else { Err(message!(swaps_not_different)) }
}
