//! Scrambles that are uniform over the positions that can reach the goal.

use alloc::vec::Vec;

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use crate::{
    Board, Piece, Puzzle,
    rules::Track,
    solvability::{
        beads::{Law, keeps_sets},
        is_solvable,
    },
};

impl Board {
    /// A random solvable position of these pieces, unsolved unless there is no other.
    /// A seed gives the same position on every platform.
    pub fn scrambled(&self, seed: u64) -> Self {
        let target = self.target();
        if !self.puzzle().is_burnt() && target.iter().all(|&piece| piece == target[0]) {
            return self.clone();
        }
        let mut rng = Pcg32::seed_from_u64(seed);
        // Each draw is uniform over a set that holds every solvable position, and that is at most
        // four times as large, so rejecting the rest is both fair and quick.
        loop {
            let mut pieces = target.to_vec();
            match self.puzzle() {
                Puzzle::Beads(track) => mix_beads(track, &mut pieces, &mut rng),
                _ => pieces.shuffle(&mut rng),
            }
            if self.puzzle().is_burnt() {
                pieces.iter_mut().filter(|_| rng.random()).for_each(|piece| *piece = -*piece);
            }
            let board = self.arranged(pieces);
            if !board.is_solved() && is_solvable(&board) {
                return board;
            }
        }
    }

    /// As [`scrambled`](Self::scrambled), but with new pieces if this is a stack or shelf: as many
    /// as now, in `sizes` different sizes.
    pub fn scrambled_with_sizes(&self, sizes: usize, seed: u64) -> Result<Self, crate::Error> {
        let count = self.pieces().len();
        let sizes = sizes.clamp(1, count);
        let mut spare: Vec<Piece> = (1..=sizes as Piece).collect();
        spare.shuffle(&mut Pcg32::seed_from_u64(seed));
        let pieces = spare.into_iter().cycle().take(count).collect();
        Ok(Self::new(self.puzzle(), pieces, self.goal().clone())?.scrambled(seed))
    }
}

fn mix_beads(track: Track, beads: &mut [Piece], rng: &mut Pcg32) {
    match Law::of(track) {
        Law::Mirror => beads.reverse(),
        Law::Ring => turn_and_mirror(beads, rng),
        Law::InnerRing => {
            on_alternate_places(beads, 0, |outer| outer.shuffle(rng));
            on_alternate_places(beads, 1, |inner| turn_and_mirror(inner, rng));
        }
        _ if keeps_sets(track) => {
            (0..2).for_each(|first| on_alternate_places(beads, first, |set| set.shuffle(rng)));
            if track.is_oval() && rng.random() {
                beads.rotate_left(1);
            }
        }
        _ => beads.shuffle(rng),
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
