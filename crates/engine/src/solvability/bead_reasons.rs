//! A bead track's law, and how a position keeps or breaks it, in words.

use alloc::{format, string::String};

use super::beads::{Coupling, Law, Obstacle, keeps_sets};
use crate::{
    Board,
    rules::Track,
    words::{counted, parity},
};

pub(super) fn explain(track: Track, board: &Board, obstacle: Option<Obstacle>) -> String {
    let pieces = board.pieces();
    match obstacle {
        None => law_kept(track),
        Some(Obstacle::WrongSet(place)) if track.is_oval() => format!(
            "{} Beads {} and {} are an {} number of places apart here but not in the goal.",
            alternation(track),
            pieces[0],
            pieces[place],
            parity(place % 2 == 1),
        ),
        Some(Obstacle::WrongSet(place)) => {
            format!(
                "{} Bead {} is an odd number of places from home.",
                alternation(track),
                pieces[place]
            )
        }
        Some(Obstacle::BrokenRing(a, b)) => format!(
            "{} Beads {} and {} are neighbours in that ring here but not in the goal.",
            ring(track),
            pieces[a],
            pieces[b]
        ),
        Some(Obstacle::NotMirrored) => {
            format!("{MIRROR} This row is neither the goal nor its reverse.")
        }
        Some(Obstacle::OddSwaps(swaps)) => {
            format!("{} Here it takes {}, an odd number.", evenness(track), counted(swaps, "swap"))
        }
        Some(Obstacle::SetSwaps([first, second])) => format!(
            "{} {} Here one set takes {} and the other {second}.",
            alternation(track),
            coupling(track),
            counted(first, "swap"),
        ),
        Some(Obstacle::OuterParity) => format!(
            "{} Every way of bringing that ring home leaves the other beads an odd number of swaps \
             from theirs.",
            ring(track)
        ),
    }
}

const MIRROR: &str = "The turntable holds every bead, so a flip can only reverse the whole row.";

/// What the flips of a track keep, with no position in mind.
pub(crate) fn law(track: Track) -> String {
    let k = track.window();
    match Law::of(track) {
        Law::Free => format!(
            "Four flips cycle three beads, and a flip of {k} is an odd number of swaps, which \
             makes up the rest."
        ),
        Law::Even if sliding_mends_parity(track) => format!(
            "Flips of {k} make every even number of swaps, and sliding the ring one place is an \
             odd number."
        ),
        Law::Even => evenness(track),
        Law::Alternate(Coupling::Independent) => alternation(track),
        Law::Alternate(_) => format!("{} {}", alternation(track), coupling(track)),
        Law::Mirror => MIRROR.into(),
        Law::Ring if keeps_sets(track) => format!("{} {}", ring(track), alternation(track)),
        Law::Ring => ring(track).into(),
        Law::InnerRing => format!(
            "{} {} How that ring stands fixes the parity of the other beads.",
            alternation(track),
            ring(track)
        ),
    }
}

fn sliding_mends_parity(track: Track) -> bool {
    track.is_oval() && track.beads().is_multiple_of(2)
}

fn law_kept(track: Track) -> String {
    let here = match Law::of(track) {
        Law::Even if !sliding_mends_parity(track) => "Here it is.",
        Law::Free | Law::Even => "So every arrangement can.",
        Law::Alternate(Coupling::Independent) => "No bead here has to change sets.",
        Law::Mirror => "This row is the goal or its reverse.",
        Law::Ring if !keeps_sets(track) => "This ring is in the goal's order.",
        Law::Alternate(_) | Law::Ring => "This position keeps both rules.",
        Law::InnerRing => "This position keeps all of that.",
    };
    format!("{} {here}", law(track))
}

fn alternation(track: Track) -> String {
    format!(
        "A flip of {} moves each bead an even number of places, so the beads form two sets, on \
         alternate places, that never mix.",
        track.window()
    )
}

fn evenness(track: Track) -> String {
    let sliding = if track.is_oval() { ", and sliding the ring is an even number too" } else { "" };
    format!(
        "A flip of {} is {} swaps{sliding}, so the goal must be an even number of swaps away: \
         parity never changes.",
        track.window(),
        track.window() / 2
    )
}

fn coupling(track: Track) -> &'static str {
    let sliding_is_odd = track.is_oval() && track.beads().is_multiple_of(4);
    match Law::of(track) {
        Law::Alternate(Coupling::BothEven) if !sliding_is_odd => {
            "Each flip is an even number of swaps in each set, so each set must need an even number."
        }
        Law::Alternate(Coupling::BothEven) => {
            "Each flip is an even number of swaps in each set, and sliding two places an odd number \
             in each, so the sets must need both even or both odd numbers."
        }
        _ => {
            "Each flip is an odd number of swaps in each set, so the sets must need both even or \
             both odd numbers."
        }
    }
}

fn ring(track: Track) -> &'static str {
    match Law::of(track) {
        Law::InnerRing => {
            "On so short a track the beads in the 2nd, 4th, 6th… places only turn and mirror as a ring."
        }
        _ if track.is_oval() => {
            "The turntable is so wide that a flip only mirrors the whole ring of beads."
        }
        _ => {
            "The turntable is so wide that the row, with its ends joined, only turns and mirrors as a ring."
        }
    }
}
