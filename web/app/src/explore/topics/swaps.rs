use permuzzle_engine::{
    Board, Piece, Puzzle,
    maths::{Invariant, Permutation},
    notation::read_position,
    rules::HOLE,
};
use permuzzle_messages::{Message, message, sentence, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{
    items::{against_sorted, spaced},
    swap_board::SwapBoard,
};
use crate::{
    components::{Button, ErrorText, TextField, rich_text},
    explore::{
        topic_props::TopicProps,
        use_topic_input::{use_overwriter, use_topic_input},
    },
    route::{PLAIN_PANCAKES, SwapInput},
};

const EXAMPLE: &str = "3 4 5 2 1";

#[component]
pub fn SwapsTopic(props: &TopicProps) -> Html {
    let language = use_language();
    let (input, set_input) = use_topic_input(|inputs| &mut inputs.swapping);
    let overwrite = use_overwriter(input.is_some(), &set_input);
    let SwapInput { numbers, swaps } = input.unwrap_or_else(|| SwapInput::new(EXAMPLE.into()));
    let set_numbers = set_input.reform(SwapInput::new);
    let on_swaps = set_input.reform({
        let numbers = numbers.clone();
        move |swaps| SwapInput { numbers: numbers.clone(), swaps }
    });
    let tiles = Invariant::of(props.history.current()).map(|invariant| spaced(&invariant.tiles));
    let use_tiles = tiles.map(|tiles| overwrite.reform(move |_| SwapInput::new(tiles.clone())));
    let board = match read(&numbers) {
        Ok(items) => {
            let order = goal_order(&items, props.history.start());
            html! {
                <>
                    if !order.is_sorted() {
                        <p>{ t!(language, swaps_against_goal, order = spaced(&order)) }</p>
                    }
                    <SwapBoard {items} {order} {swaps} {on_swaps} />
                </>
            }
        }
        Err(error) => html! { <ErrorText {error} /> },
    };
    html! {
        <>
            <div class="row">
                <TextField
                    label={t!(language, swaps_numbers)}
                    value={numbers}
                    is_notation=true
                    on_input={&set_numbers}
                />
                if let Some(onclick) = use_tiles {
                    <Button {onclick}>{ t!(language, swaps_use_tiles) }</Button>
                }
            </div>
            { board }
            { rich_text(message!(about_swaps), language) }
        </>
    }
}

/// The order to sort into: the goal's for the board's own tiles, and ascending for any other
/// numbers.
fn goal_order(items: &[Piece], board: &Board) -> Vec<Piece> {
    let goal = Vec::from_iter(board.target().iter().copied().filter(|&tile| tile != HOLE));
    let mut sorted = items.to_vec();
    sorted.sort_unstable();
    let are_the_tiles = Permutation::between(items, &goal).is_some();
    if are_the_tiles { goal } else { sorted }
}

fn read(numbers: &str) -> Result<Vec<Piece>, Message> {
    // Plain pancakes that are counted from 0 would be renumbered.
    let burnt = Puzzle::pancakes(true);
    let as_typed = read_position(&burnt, numbers).ok().filter(|items| items.contains(&0));
    let items = as_typed.map_or_else(|| read_position(&PLAIN_PANCAKES, numbers), Ok);
    let items = items.map_err(|error| sentence(error.message()))?;
    let is_permutation = items.len() > 1 && against_sorted(&items).is_some();
    if is_permutation { Ok(items) } else { Err(message!(swaps_not_different)) }
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_stay_as_they_were_typed() {
        assert_eq!(super::read("2 0 1"), Ok(vec![2, 0, 1]));
        assert_eq!(super::read("3-1-2"), Ok(vec![3, 1, 2]));
    }
}
