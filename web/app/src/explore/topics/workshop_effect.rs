use permuzzle_engine::{Board, Move, Puzzle, limits, maths::Permutation, text};
use permuzzle_messages::{Message, message, sentences, t};
use permuzzle_player::{Input, Session, language::use_language};
use yew::prelude::*;

use super::items::spaced;
use crate::{
    components::Button,
    explore::{
        figures::{Braid, Wire},
        parts::{BigNumber, BigNumbers, Callout},
    },
};

const MOVES_SHOWN: usize = 40;

#[derive(PartialEq, Properties)]
pub struct SequenceEffectProps {
    pub session: Session,
    pub start: Board,
    pub moves: Vec<Move>,
    /// There is none if the sequence cannot be given a name.
    pub on_keep: Option<Callback<MouseEvent>>,
}

/// What a sequence of moves does to the places of a board.
#[component]
pub fn SequenceEffect(
    SequenceEffectProps { session, start, moves, on_keep }: &SequenceEffectProps,
) -> Html {
    use_language();
    let Ok(permutation) = Permutation::of_moves(start, moves) else { return Html::default() };
    // Places are numbered as the moves number them.
    let first_place = usize::from(!matches!(start.puzzle(), Puzzle::Beads(_)));
    let order = permutation.order();
    let repeats = usize::try_from(order).ok();
    let repeats = repeats
        .filter(|&times| times > 1 && times.saturating_mul(moves.len()) <= limits::MOVES / 10);
    let play = |times: usize| session.on_click(Input::Moves(moves.repeat(times)));
    let numbers = vec![
        BigNumber::new(moves.len(), t!(workshop_flips_label, count = moves.len())),
        BigNumber::new(order, t!(workshop_order_label)),
        BigNumber::new(
            text::parity(permutation.fewest_swaps().len() % 2 == 1).text(),
            t!(workshop_parity_label),
        ),
    ];
    let wires = Vec::from_iter(permutation.homes().iter().enumerate().map(|(place, &home)| {
        let label = (place + first_place).to_string();
        Wire { home_label: label.clone(), label, home }
    }));
    let mut in_full = spaced(&moves[..moves.len().min(MOVES_SHOWN)]);
    if moves.len() > MOVES_SHOWN {
        in_full += " …";
    }
    html! {
        <>
            <div class="row">
                <Button onclick={play(1)}>{ t!(workshop_do) }</Button>
                <Button disabled={repeats.is_none()} onclick={play(repeats.unwrap_or(0))}>
                    { t!(workshop_repeat_until_back) }
                </Button>
                <Button disabled={on_keep.is_none()} onclick={on_keep.clone().unwrap_or_default()}>
                    { t!(workshop_keep) }
                </Button>
            </div>
            <BigNumbers {numbers} />
            <Braid {wires} />
            <Callout message={cycles(&permutation, first_place)}>
                <p class="small-print">{ t!(workshop_in_full, moves = in_full) }</p>
            </Callout>
        </>
    }
}

fn cycles(permutation: &Permutation, first_place: usize) -> Message {
    let mut moving = permutation.cycles();
    moving.retain(|cycle| cycle.places.len() > 1 || cycle.turns_over);
    if moving.is_empty() {
        return message!(workshop_no_change);
    }
    let cycles = String::from_iter(moving.iter().map(|cycle| {
        let places = Vec::from_iter(cycle.places.iter().map(|place| place + first_place));
        format!("({}){}", spaced(&places), if cycle.turns_over { "↺" } else { "" })
    }));
    let turning =
        moving.iter().any(|cycle| cycle.turns_over).then(|| message!(workshop_turns_over));
    sentences([message!(workshop_cycles, cycles)].into_iter().chain(turning))
}
