//! The graph of a small stack. Stacks with the same last piece form a ring, since only the longest
//! flips change that piece.

use permuzzle_engine::{Move, maths::Graph, notation::write_list};
use permuzzle_scene::{Point, rod_colour};
use yew::prelude::*;

use super::{drawing, hex};
use crate::markup::{tag, text};

const SIZE: i32 = 1000;

/// `walk` is the nodes visited, in order.
pub fn network(graph: &Graph, walk: &[usize], on_pick: &Callback<usize>) -> Html {
    let (places, radius) = lay_out(graph);
    let at = |node: usize| (places[node].x as i32, places[node].y as i32);
    let curve = |from: usize, to: usize| {
        let (bend, (a, b)) =
            (bend(&places, from.min(to), from.max(to), radius as f32), (at(from), at(to)));
        format!("M{} {}Q{} {} {} {}", a.0, a.1, bend.x as i32, bend.y as i32, b.0, b.1)
    };
    let mut parts: Vec<Html> = Vec::new();
    for &(from, to, mv) in &graph.edges {
        let size = if let Move::Flip(_, size) = mv { size as i32 } else { 0 };
        parts.push(tag("path.edge").set("d", &curve(from, to)).at("data-flip", &[size]).into());
    }
    let walked: String = walk.windows(2).map(|step| curve(step[0], step[1])).collect();
    parts.push(tag("path.walk").set("d", &walked).into());
    for (node, (board, distance)) in graph.nodes.iter().enumerate() {
        let (pieces, sizes) = (board.pieces(), board.sizes());
        let mut stack = tag(if *distance == 0 { "g.node origin" } else { "g.node" })
            .flag("aria-current", walk.last() == Some(&node))
            .set(
                "transform",
                &format!("translate({} {}) scale({}e-2)", at(node).0, at(node).1, 2 * radius),
            )
            .on_click(on_pick.reform(move |_| node))
            .with(text("title", &write_list(pieces)))
            .with(tag("circle").at("r", &[50]).into());
        for (place, piece) in (0..).zip(pieces) {
            let half = 11 + 7 * sizes.partition_point(|&size| size < piece.abs()) as i32;
            let top = 15 * place - 15 * pieces.len() as i32 / 2;
            let rod = tag("rect").at("x y width height rx", &[-half, top, 2 * half, 14, 3]);
            stack = stack.with(rod.set("fill", &hex(rod_colour(piece.unsigned_abs()))).into());
            if board.puzzle().is_burnt() {
                let side = if *piece < 0 { top } else { top + 10 };
                stack = stack.with(
                    tag("rect.crust").at("x y width height", &[-half, side, 2 * half, 4]).into(),
                );
            }
        }
        let badge = tag("circle.badge").at("cx cy r", &[42, -38, 20]);
        parts.push(
            stack
                .with(badge.into())
                .with(tag("text").at("x y", &[42, -27]).text(&distance.to_string()).into())
                .into(),
        );
    }
    let description =
        format!("A graph of {} stacks joined by {} flips", graph.nodes.len(), graph.edges.len());
    drawing("svg.network", SIZE, SIZE, &description).all(parts).into()
}

/// The control point of an edge: the least bend that keeps it clear of other nodes, which it would
/// otherwise seem to join.
fn bend(places: &[Point], from: usize, to: usize, radius: f32) -> Point {
    const MOST_NODES: usize = 48;
    let (a, b) = (places[from], places[to]);
    let aside = Point { x: a.y - b.y, y: b.x - a.x };
    let control = |bend: i32| (a + b) * 0.5 + aside * (bend as f32 / 16.0);
    let clearance = |&bend: &i32| {
        let along = (1..16).map(|i| i as f32 / 16.0).map(|t| {
            a * ((1.0 - t) * (1.0 - t)) + control(bend) * (2.0 * t * (1.0 - t)) + b * (t * t)
        });
        let others = || places.iter().filter(|&&place| place != a && place != b);
        let gaps = along.flat_map(|point| others().map(move |&place| (place - point).length()));
        (gaps.fold(1.4 * radius, f32::min) as i32, -bend.abs())
    };
    control(if places.len() > MOST_NODES { 0 } else { (-7..=7).max_by_key(clearance).unwrap_or(0) })
}

/// Where each node goes, and their radius.
fn lay_out(graph: &Graph) -> (Vec<Point>, i32) {
    let mut rings = rings(graph);
    let (count, members) = (rings.len(), rings[0].len());
    let reach =
        |count: usize| if count < 2 { 1.0 } else { Point::polar(1.0, 180.0 / count as f32).x };
    // The rings, and the nodes in each, are circles packed round a circle.
    let packed =
        |count: usize, room: f32| if count < 2 { 0.0 } else { room / (1.0 + reach(count)) };
    let half = SIZE as f32 / 2.0;
    let orbit = if count == 4 { 0.74 * half } else { packed(count, half) };
    let room = if count == 4 { 0.47 * half } else { half - orbit };
    let radius = (0.68 * (room - packed(members, room))).min(0.2 * room.max(half / 2.0)).min(80.0);
    let spread = if members < 2 { 0.0 } else { room - 1.2 * radius };
    let place = |rings: &[Vec<usize>]| {
        let mut places = vec![Point::default(); graph.nodes.len()];
        for (i, ring) in rings.iter().enumerate() {
            let bearing = 360.0 * (i as f32 - 0.5) / count as f32;
            let centre = Point { x: half, y: half } + Point::polar(orbit, bearing);
            for (j, &node) in ring.iter().enumerate() {
                places[node] = centre
                    + Point::polar(spread, bearing + 360.0 * (j as f32 + 0.5) / ring.len() as f32);
            }
        }
        places
    };
    let untidiness = |rings: &[Vec<usize>]| {
        let places = place(rings);
        let lengths = graph.edges.iter().map(|&(a, b, _)| (places[a] - places[b]).length());
        lengths.map(|length| length * length).sum::<f32>() as u64
    };
    // Turn and mirror each ring to shorten the edges between rings.
    for i in (0..3 * count).map(|i| i % count).filter(|_| members <= 8) {
        let (mut best, size) = ((u64::MAX, Vec::new()), rings[i].len());
        for turn in 0..2 * size {
            if turn == size {
                rings[i].reverse()
            } else {
                rings[i].rotate_left(1)
            }
            best = best.min((untidiness(&rings), rings[i].clone()));
        }
        rings[i] = best.1;
    }
    (place(&rings), radius as i32)
}

/// The nodes by last piece, each ring in the order of a walk within it.
fn rings(graph: &Graph) -> Vec<Vec<usize>> {
    let last = |node: usize| graph.nodes[node].0.pieces().last();
    let (mut left, mut rings) = (Vec::from_iter(0..graph.nodes.len()), Vec::new());
    while !left.is_empty() {
        let mut ring = vec![left.remove(0)];
        loop {
            let end = ring[ring.len() - 1];
            let is_fellow = |node: &usize| last(*node) == last(end);
            let mut joined = graph
                .edges
                .iter()
                .filter(|edge| edge.0 == end || edge.1 == end)
                .map(|edge| edge.0 + edge.1 - end);
            let next = joined
                .find_map(|other| left.iter().position(|node| *node == other && is_fellow(node)));
            let Some(next) = next.or_else(|| left.iter().position(is_fellow)) else { break };
            ring.push(left.remove(next));
        }
        rings.push(ring);
    }
    rings
}
