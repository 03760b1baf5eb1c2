use permuzzle_engine::{
    Puzzle,
    maths::Graph,
    words::{counted, move_count},
};
use permuzzle_player::Input;
use yew::prelude::*;

use crate::{
    explore::{
        Act,
        desk::{Desk, show},
        figures::{network, outcome},
    },
    markup::{group, prose, tag},
};

/// Of a longer walk only the end is traced.
const LONGEST_WALK: usize = 200;

pub fn example(puzzle: Puzzle) -> String {
    format!("{puzzle}?position={}", if puzzle.is_burnt() { "-1,-2,-3" } else { "3,2,4,1" })
}

pub fn page(desk: &Desk) -> Vec<Html> {
    let (history, board) = (&desk.game.history, desk.board().clone());
    let (graph, puzzle, count) = (Graph::of(&board), board.puzzle(), board.pieces().len());
    let mut earlier = board.clone();
    let way_back = history.way_to(history.at().saturating_sub(LONGEST_WALK)).into_iter();
    let mut walk = Vec::from_iter(graph.node_of(board.pieces()));
    walk.extend(
        way_back.filter_map(|mv| earlier.play(mv).ok().and(graph.node_of(earlier.pieces()))),
    );
    walk.reverse();
    let distance = walk.last().map_or(0, |&node| graph.nodes[node].1);
    let nodes = graph.nodes.clone();
    let on_pick = desk.on(move |node: usize| {
        let leads_there = |mv: &_| {
            let mut next = board.clone();
            next.play(*mv).is_ok() && next.pieces() == nodes[node].0.pieces()
        };
        match board.legal_moves().into_iter().find(leads_there) {
            _ if board.pieces() == nodes[node].0.pieces() => Act::Redraw,
            Some(mv) => Act::Send(vec![Input::Moves(vec![mv])]),
            None => show(nodes[node].0.clone()),
        }
    });
    let worst = graph.nodes[graph.nodes.len() - 1].1;
    let hardest = graph.nodes.iter().filter(|node| node.1 == worst).count();
    let key = (if puzzle.is_burnt() { 1 } else { 2 }..=count).map(|size| {
        tag("span.edge").set("data-flip", &size.to_string()).text(&format!("flip {size}")).into()
    });
    vec![
        network(&graph, &walk, &on_pick),
        group("p.key", key.collect()),
        outcome(&format!(
            "You are *{}* from the goal. Flip on the board, or tap a neighbour here, and your walk is traced.",
            move_count(puzzle, distance)
        )),
        prose(&format!(
            "Each stack shows its distance from the goal. A shortest solution steps to a lower number every time. Of {}, the hardest ({hardest}) need {}. Tap a far-off stack to start there.",
            counted(graph.nodes.len(), "stack"),
            move_count(puzzle, worst),
        )),
        desk.slider(
            "Pieces",
            2..=4,
            count.max(2),
            desk.on(move |count| Act::Open(format!("{puzzle}?goal=1..{count}"))),
        ),
    ]
}
