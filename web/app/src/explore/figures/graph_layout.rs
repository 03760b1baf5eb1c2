//! Where the stacks of a graph are drawn. Stacks with the same last piece form a ring, since only
//! the longest flips change that piece.

use permuzzle_engine::maths::Graph;
use permuzzle_scene::Point;

/// The width and the height of the picture.
pub const SIZE: i32 = 1000;

/// The most nodes that can be read in one picture.
pub const MOST_NODES: usize = 48;

pub struct GraphLayout {
    /// The centre of each node.
    pub places: Vec<Point>,
    pub radius: i32,
}

impl GraphLayout {
    /// The `d` of the edge between two nodes.
    pub fn curve(&self, from: usize, to: usize) -> String {
        let control = bend(&self.places, from.min(to), from.max(to), self.radius as f32);
        let [from, control, to] = [self.places[from], control, self.places[to]]
            .map(|point| format!("{} {}", point.x as i32, point.y as i32));
        format!("M{from}Q{control} {to}")
    }
}

/// The control point of an edge: the least bend that keeps it clear of other nodes, which it would
/// otherwise seem to join.
fn bend(places: &[Point], from: usize, to: usize, radius: f32) -> Point {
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
    control((-7..=7).max_by_key(clearance).unwrap_or(0))
}

pub fn lay_out(graph: &Graph) -> GraphLayout {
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
    let squared_lengths = |rings: &[Vec<usize>]| {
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
            best = best.min((squared_lengths(&rings), rings[i].clone()));
        }
        rings[i] = best.1;
    }
    GraphLayout { places: place(&rings), radius: radius as i32 }
}

/// The nodes by last piece, each ring in the order of a walk within it.
fn rings(graph: &Graph) -> Vec<Vec<usize>> {
    let last = |node: usize| graph.nodes[node].0.pieces().last();
    let (mut left, mut rings) = (Vec::from_iter(0..graph.nodes.len()), Vec::new());
    while !left.is_empty() {
        let mut ring = vec![left.remove(0)];
        loop {
            let end = ring[ring.len() - 1];
            let is_in_ring = |node: &usize| last(*node) == last(end);
            let mut joined = graph
                .edges
                .iter()
                .filter(|edge| edge.0 == end || edge.1 == end)
                .map(|edge| edge.0 + edge.1 - end);
            let next = joined
                .find_map(|other| left.iter().position(|node| *node == other && is_in_ring(node)));
            let Some(next) = next.or_else(|| left.iter().position(is_in_ring)) else { break };
            ring.push(left.remove(next));
        }
        rings.push(ring);
    }
    rings
}
