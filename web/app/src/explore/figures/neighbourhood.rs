//! The part of a large graph that is near one stack, drawn in rings round it.

use std::collections::BTreeSet;

use permuzzle_engine::{Board, maths::Graph};
use permuzzle_scene::Point;

use super::graph_layout::{GraphLayout, SIZE};

const MOST_IN_OUTER_RING: usize = 16;

/// The stack itself, then its neighbours, and then theirs if there is room.
pub fn neighbourhood(graph: &Graph, centre: &Board) -> Graph {
    let mut near = Vec::from_iter(graph.node_of(centre.pieces()));
    for _ in 0..2 {
        let mut ring = Vec::new();
        for other in near.iter().flat_map(|&node| neighbours(graph, node)) {
            if !near.contains(&other) && !ring.contains(&other) {
                ring.push(other);
            }
        }
        if ring.len() <= MOST_IN_OUTER_RING {
            near.extend(ring);
        }
    }
    let index_of = |node: usize| near.iter().position(|&other| other == node);
    let edges = graph.edges.iter().filter_map(|&(a, b, mv)| Some((index_of(a)?, index_of(b)?, mv)));
    Graph {
        nodes: near.iter().map(|&node| graph.nodes[node].clone()).collect(),
        edges: edges.collect(),
    }
}

pub(super) fn lay_out_neighbourhood(graph: &Graph) -> GraphLayout {
    let inner = neighbours(graph, 0).count();
    let outer = graph.nodes.len() - 1 - inner;
    let centre = Point { x: SIZE as f32 / 2.0, y: SIZE as f32 / 2.0 };
    let ring = |count: usize, radius: f32| {
        let bearing = move |index: usize| 360.0 * (index as f32 + 0.5) / count as f32;
        (0..count).map(move |index| centre + Point::polar(radius, bearing(index)))
    };
    let inner_radius = if outer == 0 { 360.0 } else { 205.0 };
    let places = [centre].into_iter().chain(ring(inner, inner_radius)).chain(ring(outer, 415.0));
    GraphLayout { places: places.collect(), radius: 66 }
}

/// The nodes that are one edge from a node, each once.
fn neighbours(graph: &Graph, node: usize) -> impl Iterator<Item = usize> {
    let touching = graph.edges.iter().filter(|&&(a, b, _)| (a == node) != (b == node));
    BTreeSet::from_iter(touching.map(|&(a, b, _)| a + b - node)).into_iter()
}
