use permuzzle_engine::{
    Puzzle,
    maths::{Flood, FloodEnd, counting},
    notation::read_moves,
    words::{move_count, thousands},
};
use permuzzle_player::Input;
use permuzzle_solver::{Finding, Task, TaskKind as Work};
use yew::prelude::*;

use super::reversal;
use crate::{
    explore::{
        Act,
        desk::{Desk, Studied, edit, planned, play},
        figures::{Bar, bars},
    },
    markup::{group, option, prose, text},
};

const CAPS: [u32; 3] = [2, 16, 64];

pub fn page(desk: &Desk) -> Vec<Html> {
    let (start, megabytes) = (desk.start(), desk.choices.megabytes.unwrap_or(CAPS[2]));
    let Puzzle::Beads(track) = start.puzzle() else { return Vec::new() };
    let floods = [true, false].map(|two_sided| {
        desk.study(Task::new(start, Work::BreadthFirstSearch { two_sided, megabytes }), None)
    });
    let largest = |studied: &Studied| match &studied.finding {
        Some(Finding::BreadthFirstSearch(report)) => report.depths.concat().into_iter().max(),
        _ => None,
    };
    let most = floods.iter().filter_map(largest).max().unwrap_or(1);
    let [both, one] = floods;
    let caps = CAPS.map(|cap| {
        option(
            &format!("{cap} MB"),
            cap == megabytes,
            desk.on_click(edit(move |choices| choices.megabytes = Some(cap))),
        )
    });
    vec![
        prose(
            "*Breadth-first search* lists every position one flip away, then two, and so on. It must remember them all. Searching from the goal too, until the two meet, needs only half the depth on each side.",
        ),
        group(
            "div.pair",
            vec![side(desk, "From the start", one, most), side(desk, "From both ends", both, most)],
        ),
        group("div.row", [vec![text("span", "Memory for each")], caps.to_vec()].concat()),
        prose(&format!(
            "~ {megabytes} MB holds about {} positions. This track can reach {}. Both charts have the same scale.",
            thousands(Flood::capacity(track, (megabytes as usize) << 20) as u64 / 1000 * 1000),
            counting::reachable(start)
        )),
        desk.buttons(vec![
            ("Reverse 8 beads", play(&reversal::link(2))),
            ("Reverse 12 beads", play(&reversal::link(3))),
        ]),
    ]
}

fn side(desk: &Desk, title: &str, studied: Studied, most: u32) -> Html {
    let mut parts = vec![text("h3", title)];
    if let Some(Finding::BreadthFirstSearch(report)) = studied.finding {
        let bar = |end: &str, (depth, &value): (usize, &u32)| Bar {
            label: format!("{end} + {depth}"),
            value,
            on_click: None,
        };
        let outward = report.depths[0].iter().enumerate().map(|level| bar("start", level));
        let inward = report.depths[1].iter().enumerate().rev().map(|level| bar("goal", level));
        let seen = thousands(report.depths.concat().into_iter().map(u64::from).sum());
        let (start, mut watch) = (desk.start(), Html::default());
        let said = match &report.end {
            None => format!("{seen} positions so far."),
            Some(FloodEnd::OutOfMemory) => format!("*Out of memory* after {seen} positions."),
            Some(FloodEnd::Exhausted) => format!(
                "*Impossible:* all {seen} positions on one side were seen, and none leads to the other."
            ),
            Some(FloodEnd::Found(moves)) => {
                let moves = read_moves(start.puzzle(), moves).unwrap_or_default();
                watch = desk.buttons(vec![(
                    "Watch it",
                    Act::Send(vec![Input::Load(planned(start, &moves).into()), Input::Play]),
                )]);
                format!(
                    "*Shortest: {}*, after {seen} positions.",
                    move_count(start.puzzle(), moves.len())
                )
            }
        };
        parts.extend([prose(&said), bars(outward.chain(inward).collect(), most), watch]);
    }
    parts.push(studied.control);
    group("section", parts)
}
