use permuzzle_engine::{Puzzle, maths::counting, rules::Track};
use yew::prelude::*;

use crate::{
    explore::{
        Act,
        desk::{Desk, show},
        figures::outcome,
    },
    markup::{button, group, option, prose, scrolling, tag, text},
};

/// The map is drawn this far; the sliders go on.
const MAPPED: usize = 20;

fn open(beads: usize, window: usize, oval: bool) -> Act {
    let kind = if oval { "topspin" } else { "line" };
    Act::Open(format!("{kind}-{beads}-{}", window.min(beads)))
}

/// A class for the picture, and the share in words.
fn share(track: Track) -> (&'static str, String) {
    let one_in = counting::one_in(track);
    match one_in.to_u64() {
        Some(1) => ("all", "all".into()),
        Some(2) => ("half", "half".into()),
        _ => ("few", format!("1 in {one_in}")),
    }
}

pub fn page(desk: &Desk) -> Vec<Html> {
    let board = desk.board();
    let Puzzle::Beads(track) = board.puzzle() else { return Vec::new() };
    let (beads, window, oval) = (track.beads(), track.window(), track.is_oval());
    let mut cells = vec![text("span", "N\\K")];
    cells.extend((2..=MAPPED).map(|k| text("span", &k.to_string())));
    for n in 3..=MAPPED {
        cells.push(text("span.first", &n.to_string()));
        cells.extend((2..=n).flat_map(|k| Track::new(n, k, oval)).map(|other| {
            let (class, words) = share(other);
            let name = format!("{n} beads, flip {}: {words}", other.window());
            // The sliders do the same from the keyboard, without 189 stops.
            let cell = button("", Some(desk.on_click(open(n, other.window(), oval))))
                .set("tabindex", "-1");
            cell.set("class", class).set("title", &name).flag("aria-current", other == track).into()
        }));
    }
    let kinds = [("Oval", true), ("Straight", false)];
    let mut buttons =
        Vec::from_iter(kinds.map(|(name, kind)| {
            option(name, kind == oval, desk.on_click(open(beads, window, kind)))
        }));
    buttons.push(desk.button("Swap two beads by hand", Some(show(board.swapped(0, 1)))));
    let key = vec![text("span.all", "all"), text("span.half", "half"), text("span.few", "fewer")];
    let rotations = if oval { ", with the rotations of each counted once" } else { "" };
    vec![
        outcome(&format!(
            "With {beads} beads and a turntable of {window}, *{}* of the arrangements can reach the goal. {}\n~ That is {} of {}{rotations}.",
            share(track).1,
            counting::why(track),
            counting::reachable(board),
            counting::arrangements(board),
        )),
        group("div.row", buttons),
        scrolling(
            "div.map",
            "Map",
            vec![
                group("p.key", key),
                tag("div")
                    .set("role", "group")
                    .set("aria-label", "Map of tracks")
                    .all(cells)
                    .into(),
            ],
        ),
        desk.slider("Beads, N", 3..=100, beads, desk.on(move |beads| open(beads, window, oval))),
        desk.slider(
            "Turntable, K",
            2..=beads,
            window,
            desk.on(move |window| open(beads, window, oval)),
        ),
        prose(
            "Pick a track from the map, and look for patterns down the columns. The toy itself, 20 beads on an oval with a turntable of 4, reaches every arrangement; with 19 beads it would reach only half.",
        ),
    ]
}
