use permuzzle_engine::{
    Board, History, Move, Piece,
    maths::{Invariant, one_swap_repair},
    rules::{HOLE, place_of},
    text,
};
use permuzzle_messages::{Language, Message, message, sentences, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::{
    components::{Button, Table, rich_text},
    explore::{
        figures::{Braid, Wire},
        parts::{BigNumber, BigNumbers, Callout},
        topic_props::TopicProps,
    },
};

const MOVES_LISTED: usize = 6;

struct TileSlide {
    tile: Piece,
    before: Invariant,
    after: Invariant,
}

#[component]
pub fn InvariantTopic(props: &TopicProps) -> Html {
    let language = use_language();
    let board = props.history.current();
    let examples = html! {
        <>
            <Button onclick={props.opens("tiles-4x4?position=1..13,15,14,0")}>
                { t!(language, invariant_14_15) }
            </Button>
            <Button onclick={props.opens("tiles-3x3")}>
                { t!(language, invariant_odd_width) }
            </Button>
        </>
    };
    let (Some(now), Some((a, b))) = (Invariant::of(board), one_swap_repair(board)) else {
        return html! {
            <>
                <Callout message={sentences([message!(invariant_equal_tiles), text::verdict(board)])} />
                <div class="row">{ examples }</div>
            </>
        };
    };
    let slides = latest_slides(&props.history);
    let [first, second] = [a, b].map(|place| board.pieces()[place]);
    let swap_label = match board.is_solvable() {
        true => t!(language, invariant_break, first, second),
        false => t!(language, invariant_repair, first, second),
    };
    let swapped = board.swapped(a, b);
    let headings = vec![
        t!(language, invariant_column_tile),
        t!(language, every_order_inversions),
        t!(language, invariant_column_rows),
        t!(language, invariant_column_total),
    ];
    html! {
        <>
            <BigNumbers numbers={numbers(&now, language)} />
            <Braid
                wires={wires(board, &now)}
                lit={slides.first().map(|last| place_of(&now.tiles, last.tile))}
            />
            <Callout message={slides.first().map_or(message!(invariant_introduction), effect)} />
            <div class="row">
                <Button onclick={props.on_board.reform(move |_| swapped.clone())}>
                    { swap_label }
                </Button>
                { examples }
            </div>
            if !slides.is_empty() {
                <Table label={t!(language, invariant_latest_moves)} {headings}>
                    { for slides.iter().map(|slide| row(slide, language)) }
                </Table>
            }
            { rich_text(message!(about_invariant), language) }
        </>
    }
}

fn numbers(now: &Invariant, language: &Language) -> Vec<BigNumber> {
    let count = now.order.inversions();
    let mut numbers = vec![BigNumber::new(count, t!(language, explore_inversions_label, count))];
    if now.counts_rows() {
        let count = now.blank_rows;
        numbers
            .push(BigNumber::new(format!("+ {count}"), t!(language, invariant_rows_label, count)));
    }
    let verdict = if now.total() % 2 == 1 {
        t!(language, invariant_odd_label)
    } else {
        t!(language, invariant_even_label)
    };
    numbers.push(BigNumber::new(format!("= {}", now.total()), verdict));
    numbers
}

fn wires(board: &Board, now: &Invariant) -> Vec<Wire> {
    let goal = Vec::from_iter(board.target().iter().filter(|&&tile| tile != HOLE));
    let wire = |(tile, &home): (&Piece, &usize)| Wire {
        label: tile.to_string(),
        home,
        home_label: goal[home].to_string(),
    };
    now.tiles.iter().zip(now.order.homes()).map(wire).collect()
}

/// The latest slides, with the last first.
fn latest_slides(history: &History) -> Vec<TileSlide> {
    let mut board = history.current().clone();
    let take_back = |mv| {
        let Move::Tile(tile) = mv else { return None };
        let after = Invariant::of(&board)?;
        board.play(mv).ok()?;
        Some(TileSlide { tile, before: Invariant::of(&board)?, after })
    };
    history
        .way_to(history.at().saturating_sub(MOVES_LISTED))
        .into_iter()
        .map_while(take_back)
        .collect()
}

fn effect(TileSlide { tile, before, after }: &TileSlide) -> Message {
    let tile = *tile;
    let jumped = place_of(&before.tiles, tile).abs_diff(place_of(&after.tiles, tile));
    if jumped == 0 {
        return message!(invariant_sideways, tile);
    }
    let jump = message!(
        invariant_jump,
        tile,
        jumped,
        before = before.order.inversions(),
        after = after.order.inversions(),
        parity = text::parity(jumped % 2 == 1),
    );
    let rows = after.counts_rows().then(|| message!(invariant_row_changed));
    sentences([jump].into_iter().chain(rows))
}

fn row(TileSlide { tile, after, .. }: &TileSlide, language: &Language) -> Html {
    let total = after.total();
    let rows = if after.counts_rows() {
        after.blank_rows.to_string()
    } else {
        t!(language, invariant_not_needed)
    };
    html! {
        <tr>
            <td>{ *tile }</td>
            <td>{ after.order.inversions() }</td>
            <td>{ rows }</td>
            <td>{ t!(language, invariant_total, total, parity = text::parity(total % 2 == 1)) }</td>
        </tr>
    }
}
