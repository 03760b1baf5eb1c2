//! The share of a track's arrangements that can be solved.

use super::laws::{Coupling, Law, keeps_sets};
use crate::{rules::Track, values::Product};

/// One arrangement in this many can reach the goal of a track.
pub fn one_in(track: Track) -> Product {
    let n = track.beads();
    let oval = track.is_oval();
    let all = Product::factorial(n);
    let within_sets = || Product::factorial(n / 2).times(&Product::factorial(n.div_ceil(2)));
    let reached = match Law::of(track) {
        Law::Free => return Product::default(),
        Law::Even => return Product::of(if oval && n.is_multiple_of(2) { 1 } else { 2 }),
        Law::Mirror => Product::of(2),
        Law::Ring => Product::of(if keeps_sets(track) { n } else { 2 * n }),
        Law::InnerRing => Product::factorial(n.div_ceil(2)).times(&Product::of(n / 2)),
        Law::Alternate(coupling) => {
            // Sliding an oval two places is odd in both sets when 4 divides N.
            let parities = match coupling {
                Coupling::Independent => 1,
                Coupling::BothEven if !(oval && n.is_multiple_of(4)) => 4,
                Coupling::BothOdd | Coupling::BothEven => 2,
            };
            within_sets().times(&Product::of(1 + usize::from(oval))).over(&Product::of(parities))
        }
    };
    all.over(&reached)
}
