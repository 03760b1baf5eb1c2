use permuzzle_engine::{
    Board, Move,
    maths::{Invariant, one_swap_repair},
    rules::{HOLE, place_of},
    words::{counted, parity},
};
use yew::prelude::*;

use crate::{
    explore::{
        desk::{Desk, play, show},
        figures::{Braid, Wire, figures, outcome},
    },
    markup::{prose, row, table},
};

const MOVES_LISTED: usize = 6;

pub fn page(desk: &Desk) -> Vec<Html> {
    let board = desk.board();
    let (Some(now), Some((a, b))) = (Invariant::of(board), one_swap_repair(board)) else {
        return Vec::new();
    };
    let (inversions, is_odd) = (now.order.inversions(), now.total() % 2 == 1);
    let mut counts = vec![(inversions.to_string(), "inversions")];
    if now.counts_rows() {
        counts.push((format!("+ {}", now.blank_rows), "rows the blank is from home"));
    }
    let verdict = if is_odd { "odd: impossible" } else { "even: possible" };
    counts.push((format!("= {}", now.total()), verdict));

    let past = recent(desk);
    let goal = Vec::from_iter(board.target().iter().filter(|&&tile| tile != HOLE));
    let wire = |(tile, &home): (&i16, &usize)| Wire {
        label: tile.to_string(),
        home,
        foot: goal[home].to_string(),
    };
    let wires = Vec::from_iter(now.tiles.iter().zip(now.order.homes()).map(wire));
    let last =
        past.first().and_then(
            |(mv, before)| if let Move::Tile(tile) = mv { Some((*tile, before)) } else { None },
        );
    let swap = format!(
        "{}: swap {} and {}",
        if is_odd { "Repair it" } else { "Break it" },
        board.pieces()[a],
        board.pieces()[b]
    );
    vec![
        figures(counts),
        html! { <Braid {wires} lit={last.map(|(tile, _)| place_of(&now.tiles, tile))} /> },
        outcome(&last.map_or(
            "The tiles are read like a page and wired to their places in the goal. Each crossing is an *inversion*: a pair in the wrong order. Slide some tiles, and watch the total.".into(),
            |(tile, before)| effect(tile, before, &now),
        )),
        desk.buttons(vec![
            (&swap, show(board.swapped(a, b))),
            ("The 14-15 swap", play("tiles-4x4?position=1..13,15,14,0")),
            ("An odd width", play("tiles-3x3")),
        ]),
        log(&past, board),
        prose(
            "# Why vertical moves seem to spoil it
A tile that slides sideways keeps its place in the reading order. One that slides up or down jumps W − 1 others, where W is the width, and each tile jumped adds an inversion or takes one away.
On an odd width, W − 1 is even, so the inversions alone stay even or stay odd. On an even width they switch at every vertical move. But the blank changes row at just those moves, so inversions plus rows keep their parity.
The total is 0 at the goal, so an odd board never gets there. Every even board does: the Step by step solver shows how. Swapping any two tiles by hand changes the parity, which is why exactly half of all boards are possible.",
        ),
    ]
}

/// The latest moves, last first, each with the board before it.
fn recent(desk: &Desk) -> Vec<(Move, Board)> {
    let (history, mut board) = (&desk.game.history, desk.board().clone());
    let undone = |mv| (board.play(mv).unwrap_or(mv), board.clone());
    history.way_to(history.at().saturating_sub(MOVES_LISTED)).into_iter().map(undone).collect()
}

fn effect(tile: i16, before: &Board, now: &Invariant) -> String {
    let Some(before) = Invariant::of(before) else { return String::new() };
    let jumped = place_of(&before.tiles, tile).abs_diff(place_of(&now.tiles, tile));
    if jumped == 0 {
        return format!(
            "Tile {tile} slid sideways. The reading order is the same, so nothing changed."
        );
    }
    let (was, is) = (before.order.inversions(), now.order.inversions());
    let rows = if now.counts_rows() {
        " The blank changed row too, so the total keeps its parity."
    } else {
        ""
    };
    format!(
        "Tile {tile} jumped {} in the reading order, and the inversions went from {was} to {is}: an *{}* change.{rows}",
        counted(jumped, "other"),
        parity(jumped % 2 == 1)
    )
}

fn log(past: &[(Move, Board)], board: &Board) -> Html {
    let afters = [board].into_iter().chain(past.iter().map(|(_, before)| before));
    let rows = past.iter().zip(afters.filter_map(Invariant::of)).map(|((mv, _), after)| {
        let (inversions, total) = (after.order.inversions(), after.total());
        let rows =
            if after.counts_rows() { after.blank_rows.to_string() } else { "not needed".into() };
        row(&format!("{mv}|{inversions}|{rows}|{total}, {}", parity(total % 2 == 1))).into()
    });
    if past.is_empty() {
        Html::default()
    } else {
        table("The latest moves", "Tile slid|Inversions|Rows|Total", rows.collect())
    }
}
