//! Which move may follow which. Of all the shortest words for a permutation, a prover need try only the
//! first in the order of the codes, and each part of that word is the first for what it does. So this cuts
//! out a move and then its inverse, one order of moves that commute, and whatever else short words show.

use alloc::{vec, vec::Vec};

use super::ball::Ball;
use crate::values::{Code, Generators, Sliced};

const SHORT_WORDS: usize = 20_000;

/// A state is the last few moves.
pub(super) struct Automaton {
    /// The moves that may come next in each state, end to end.
    edges: Vec<Edge>,
    /// Where each state's edges begin, and at last where they end.
    starts: Vec<u32>,
}

/// A move, and the state that it leads to.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub code: Code,
    pub state: u32,
}

impl Automaton {
    /// The edge to the start, before any move.
    pub const START: Edge = Edge { code: 0, state: 0 };

    pub fn new(generators: &Generators) -> Self {
        let moves = generators.maps().len();
        let capacity = SHORT_WORDS.max((moves + 1).pow(2));
        let ball =
            Sliced::new(async |meter| Ball::of_group(generators, capacity, meter).await).finish();
        let longest = ball.radius();
        let known =
            (1..ball.len()).take_while(|&word| usize::from(ball.link(word).depth) <= longest);
        let mut automaton = Self { edges: Vec::new(), starts: vec![0] };
        // For each word, the state of all but its first move.
        let mut tails = vec![0_u32];
        for word in known {
            let link = ball.link(word);
            automaton.starts.resize(link.parent as usize + 1, automaton.edges.len() as u32);
            let tail = match link.depth {
                1 => 0,
                _ => {
                    let edges = automaton.after(tails[link.parent as usize]);
                    edges
                        .iter()
                        .find(|edge| edge.code == link.code)
                        .expect("a part of a first word is first")
                        .state
                }
            };
            tails.push(tail);
            let state = if usize::from(link.depth) < longest { word as u32 } else { tail };
            automaton.edges.push(Edge { code: link.code, state });
        }
        automaton.starts.resize(ball.len() + 1, automaton.edges.len() as u32);
        automaton
    }

    #[inline]
    pub fn after(&self, state: u32) -> &[Edge] {
        &self.edges[self.starts[state as usize] as usize..self.starts[state as usize + 1] as usize]
    }
}
