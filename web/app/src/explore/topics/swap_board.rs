use gloo::timers::callback::Timeout;
use permuzzle_engine::{Piece, maths::Permutation, text};
use permuzzle_messages::{Message, message, sentences, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::items::spaced;
use crate::{
    components::{Button, rich_text},
    explore::{
        figures::{Braid, Wire},
        parts::{BigNumber, BigNumbers, Callout},
    },
    hooks::use_keyed_state,
};

const MILLIS_TO_FIRST_SWAP: u32 = 300;
const MILLIS_BETWEEN_SWAPS: u32 = 1400;

/// Two places.
type Swap = (usize, usize);

#[derive(PartialEq, Properties)]
pub struct SwapBoardProps {
    /// The items before the swaps: two or more, all different.
    pub items: Vec<Piece>,
    /// The same items, as they are to end up.
    pub order: Vec<Piece>,
    pub swaps: Vec<Swap>,
    pub on_swaps: Callback<Vec<Swap>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Mode {
    #[default]
    Idle,
    /// The first of two places has been tapped.
    Picked(usize),
    /// The swaps are being made one after another.
    Sorting,
}

/// A list that the reader sorts by swaps, or has sorted for them.
#[component]
pub fn SwapBoard(SwapBoardProps { items: start, order, swaps, on_swaps }: &SwapBoardProps) -> Html {
    let language = use_language();
    let mode = use_keyed_state::<_, Mode>(start.clone());
    // An address may name places that this list does not have.
    let swaps = Vec::from_iter(swaps.iter().copied().take_while(|&(a, b)| a.max(b) < start.len()));
    let items = swapped(start, &swaps);
    let now = Permutation::between(&items, order).expect("swaps keep the items different");
    let fewest = now.fewest_swaps();
    let next = fewest.first().copied();
    let is_sorting = mode.get() == Mode::Sorting;
    let add_swap = on_swaps.reform({
        let swaps = swaps.clone();
        move |swap| [&swaps[..], &[swap]].concat()
    });

    let millis = if swaps.is_empty() { MILLIS_TO_FIRST_SWAP } else { MILLIS_BETWEEN_SWAPS };
    use_effect_with((is_sorting, swaps.clone()), {
        let mode = mode.clone();
        let add_swap = add_swap.clone();
        move |_| {
            let step =
                move || next.map_or_else(|| mode.set(Mode::Idle), |swap| add_swap.emit(swap));
            let timer = is_sorting.then(|| Timeout::new(millis, step));
            move || drop(timer)
        }
    });
    let on_pick = {
        let mode = mode.clone();
        let add_swap = add_swap.clone();
        move |place| match mode.get() {
            Mode::Picked(other) => {
                mode.set(Mode::Idle);
                if other != place {
                    add_swap.emit((other, place));
                }
            }
            _ => mode.set(Mode::Picked(place)),
        }
    };
    let toggle_sorting =
        mode.setter().reform(move |_| if is_sorting { Mode::Idle } else { Mode::Sorting });
    let start_again = on_swaps.reform({
        let mode = mode.clone();
        move |_| {
            mode.set(Mode::Idle);
            Vec::new()
        }
    });

    let numbers = vec![
        BigNumber::new(
            now.inversions(),
            t!(language, explore_inversions_label, count = now.inversions()),
        ),
        BigNumber::new(fewest.len(), t!(language, swaps_needed_label, count = fewest.len())),
        BigNumber::new(swaps.len(), t!(language, swaps_made_label, count = swaps.len())),
    ];
    let wires = Vec::from_iter(items.iter().zip(now.homes()).map(|(item, &home)| Wire {
        label: item.to_string(),
        home,
        home_label: item.to_string(),
    }));
    // The cycles run the way that the reader of positions takes them.
    let from_home = Permutation::between(order, &items).expect("swaps keep the items different");
    let cycles = String::from_iter(from_home.cycles().into_iter().map(|cycle| {
        format!("({})", spaced(&Vec::from_iter(cycle.places.iter().map(|&place| order[place]))))
    }));
    let lit = if let Mode::Picked(place) = mode.get() { Some(place) } else { None };
    html! {
        <>
            <BigNumbers {numbers} />
            <Braid {wires} {lit} on_pick={Callback::from(on_pick)} />
            <Callout message={commentary(start, order, &swaps)}>
                <p>{ rich_text(message!(explore_cycles, cycles), language) }</p>
            </Callout>
            <div class="row">
                <Button disabled={next.is_none()} onclick={toggle_sorting}>
                    { if is_sorting { t!(language, swaps_stop) } else { t!(language, swaps_sort) } }
                </Button>
                <Button
                    disabled={next.is_none()}
                    onclick={add_swap.reform(move |_| next.unwrap_or_default())}
                >
                    { t!(language, swaps_one) }
                </Button>
                <Button disabled={swaps.is_empty()} onclick={start_again}>
                    { t!(language, explore_start_again) }
                </Button>
            </div>
        </>
    }
}

fn commentary(start: &[Piece], order: &[Piece], swaps: &[Swap]) -> Message {
    let Some((&(a, b), earlier)) = swaps.split_last() else { return message!(swaps_introduction) };
    let inversions = |swaps| {
        Permutation::between(&swapped(start, swaps), order).map_or(0, |left| left.inversions())
    };
    let items = swapped(start, swaps);
    let before = inversions(earlier);
    let after = inversions(swaps);
    let change = before.abs_diff(after);
    let parity = |count: usize| text::parity(count % 2 == 1);
    let last = message!(
        swaps_change,
        first = items[a],
        second = items[b],
        before,
        after,
        change,
        parity = parity(change)
    );
    let sorted = (after == 0).then(|| {
        message!(
            swaps_sorted,
            swaps = message!(swaps_count, count = swaps.len()),
            swaps_parity = parity(swaps.len()),
            inversions = inversions(&[]),
            inversions_parity = parity(inversions(&[])),
        )
    });
    sentences([last].into_iter().chain(sorted))
}

fn swapped(start: &[Piece], swaps: &[Swap]) -> Vec<Piece> {
    let mut items = start.to_vec();
    swaps.iter().for_each(|&(a, b)| items.swap(a, b));
    items
}
