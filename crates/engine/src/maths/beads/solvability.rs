//! Which positions of a track can be solved, and drawing one at random.

use alloc::vec::Vec;

use rand::{RngExt, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{
    counting::one_in,
    laws::{Law, keeps_sets, obstacle},
};
use crate::{
    maths::{arrangements::arrangements, laws::Laws},
    rules::{Arrangement, Board, Track},
    values::{Piece, Product, Solvability},
};

impl Laws for Track {
    fn solvability(self, Arrangement { pieces, target }: Arrangement) -> Solvability {
        Solvability::decided(obstacle(self, pieces, target).is_none())
    }

    fn reachable(self, board: &Board, _has_time: bool) -> Option<Product> {
        Some(arrangements(board).over(&one_in(self)))
    }

    /// Keeps every part of the track's law but parity, so at least one draw in four is solvable.
    fn shuffle(self, beads: &mut [Piece], rng: &mut Pcg32) {
        match Law::of(self) {
            Law::Mirror => beads.reverse(),
            Law::Ring => turn_and_mirror(beads, rng),
            Law::InnerRing => {
                on_alternate_places(beads, 0, |outer| outer.shuffle(rng));
                on_alternate_places(beads, 1, |inner| turn_and_mirror(inner, rng));
            }
            _ if keeps_sets(self) => {
                on_alternate_places(beads, 0, |set| set.shuffle(rng));
                on_alternate_places(beads, 1, |set| set.shuffle(rng));
                if self.is_oval() && rng.random() {
                    beads.rotate_left(1);
                }
            }
            _ => beads.shuffle(rng),
        }
    }
}

fn turn_and_mirror(ring: &mut [Piece], rng: &mut Pcg32) {
    ring.rotate_left(rng.random_range(0..ring.len() as u32) as usize);
    if rng.random() {
        ring.reverse();
    }
}

fn on_alternate_places(beads: &mut [Piece], first: usize, mix: impl FnOnce(&mut [Piece])) {
    let mut set: Vec<Piece> = beads.iter().copied().skip(first).step_by(2).collect();
    mix(&mut set);
    beads.iter_mut().skip(first).step_by(2).zip(set).for_each(|(bead, mixed)| *bead = mixed);
}
