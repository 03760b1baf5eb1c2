//! Pieces to cut out. Each picture is drawn in millimetres and printed at that size, with black lines alone.

use permuzzle_messages::{Language, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

/// What A4 and Letter both have room for, between their margins.
const WIDTH: usize = 178;
/// A classroom's number rods are a centimetre wide, and as many long as their number.
const ROD: usize = 10;
const LONGEST_ROD: usize = 8;
const TILE: usize = 30;
/// A tray's cell leaves its tile a little room to slide.
const CELL: usize = 32;

/// Two sets of rods that match a classroom's own, and one of twice that size for small hands.
#[component]
pub(super) fn Rods() -> Html {
    let language = use_language();
    // Each row has two rods whose lengths add up to the same, so a set is one block to cut up.
    let set = |left: usize, top: usize, unit: usize| {
        html! {
            for (row, long) in (LONGEST_ROD / 2 + 1..=LONGEST_ROD).rev().enumerate() {
                { rod(left, top + row * unit, long, unit) }
                { rod(left + long * unit, top + row * unit, LONGEST_ROD + 1 - long, unit) }
            }
        }
    };
    let large = html! {
        for (row, length) in (LONGEST_ROD / 2..=LONGEST_ROD).rev().enumerate() {
            { rod(0, 100 + row * 2 * ROD, length, 2 * ROD) }
            if (1..LONGEST_ROD / 2).contains(&row) {
                { rod(length * 2 * ROD, 100 + row * 2 * ROD, row, 2 * ROD) }
            }
        }
    };
    html! {
        <>
            <p>{ t!(language, kit_rods_advice) }</p>
            { drawing(t!(language, kit_rods), 201, html! { <>{ set(0, 0, ROD) }{ set(0, 50, ROD) }{ large }{ ruler(110, 20, language) }</> }) }
        </>
    }
}

/// A rod is marked off in squares. It has its number at each end, so that it reads
/// the same when it is turned round.
fn rod(x: usize, y: usize, length: usize, unit: usize) -> Html {
    let (middle, side) = (unit as f32 / 2.0, unit as f32);
    let numeral = html! { <text x={middle.to_string()} y={middle.to_string()} font-size={(0.6 * side).to_string()} text-decoration={(length == 6).then_some("underline")}>{ length }</text> };
    html! {
        <g transform={format!("translate({x} {y})")}>
            <rect width={(length * unit).to_string()} height={unit.to_string()} />
            for square in 1..length {
                <path class="faint" d={format!("M{} {}v{middle}", square * unit, middle / 2.0)} />
            }
            { numeral.clone() }
            if length > 1 {
                <g transform={format!("rotate(180 {} {middle})", length as f32 * middle)}>{ numeral }</g>
            }
        </g>
    }
}

/// Two trays to keep whole, and the tiles for each.
#[component]
pub(super) fn Tiles() -> Html {
    let language = use_language();
    let tile = |x: usize, y: usize, number: usize| {
        html! {
            <g transform={format!("translate({x} {y})")}>
                <rect width={TILE.to_string()} height={TILE.to_string()} />
                <text x={(TILE / 2).to_string()} y={(TILE / 2).to_string()} font-size="18" text-decoration={(number == 6).then_some("underline")}>
                    { number }
                </text>
            </g>
        }
    };
    let pieces = html! {
        <>
            { tray(1, 3) }
            { tray(112, 2) }
            { ruler(112, 82, language) }
            for index in 0..8 {
                { tile(index % 4 * TILE, 108 + index / 4 * TILE, index + 1) }
            }
            for index in 0..3 {
                { tile(WIDTH - TILE, 108 + index * TILE, index + 1) }
            }
        </>
    };
    html! {
        <>
            <p>{ t!(language, kit_tiles_advice) }</p>
            { drawing(t!(language, kit_tiles), 199, pieces) }
        </>
    }
}

/// A square of cells, each with the small number of the tile whose home it is.
fn tray(x: usize, side: usize) -> Html {
    html! {
        <g transform={format!("translate({x} 1)")}>
            for cell in 0..side * side {
                <g transform={format!("translate({} {})", cell % side * CELL, cell / side * CELL)}>
                    <rect class="faint" width={CELL.to_string()} height={CELL.to_string()} />
                    if cell + 1 < side * side {
                        <text x="5" y="5" font-size="4">{ cell + 1 }</text>
                    }
                </g>
            }
            <rect class="rim" width={(side * CELL).to_string()} height={(side * CELL).to_string()} />
        </g>
    }
}

/// Five centimetres, by which to check that the printer has not shrunk the page.
fn ruler(x: usize, y: usize, language: &Language) -> Html {
    html! {
        <g transform={format!("translate({x} {y})")}>
            <path d="M0 0h50M0-2v4M10-1v2M20-1v2M30-1v2M40-1v2M50-2v4" />
            <text x="25" y="6" font-size="4">{ t!(language, kit_ruler) }</text>
        </g>
    }
}

fn drawing(label: String, height: usize, shapes: Html) -> Html {
    html! {
        <svg
            class="cut-outs"
            role="img"
            aria-label={label}
            translate="no"
            width={format!("{}mm", WIDTH + 1)}
            height={format!("{}mm", height + 1)}
            viewBox={format!("-0.5 -0.5 {} {}", WIDTH + 1, height + 1)}
        >
            { shapes }
        </svg>
    }
}
