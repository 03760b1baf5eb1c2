//! The 24 rim slots, filled by pushing balls back and forth through the disk.

use alloc::{vec, vec::Vec};

use crate::{
    maths::rim::choices,
    puzzles::{
        backspin::pushes::{Followed, moves},
        recorder::Recorder,
    },
    rules::backspin::{HOLE_HOME, SLOTS, are_joined, area, colour, is_rim, misplaced},
    values::{Move, Reason, hole},
};

/// Pushes without a new best after which the preferences count as going in circles.
const MOST_WITHOUT_PROGRESS: usize = 24;

/// Pushes by order of preference until the disk is solved or progress stops. The order alone can
/// loop, so a ball is never pushed straight back, and ties go to the slot least recently used.
pub(super) fn follow_preferences(recorder: &mut Recorder) {
    let mut last_used = [0; SLOTS];
    let mut just_filled = None;
    let mut best = recorder.clone();
    let mut best_at = 0;
    for turn in 1.. {
        let pieces = recorder.pieces();
        let hole = hole(recorder.pieces());
        if misplaced(pieces) == 0 {
            return;
        }
        if turn > best_at + MOST_WITHOUT_PROGRESS {
            *recorder = best;
            return;
        }
        let facing = choices(pieces).into_iter().filter(|&(slot, _)| Some(slot) != just_filled);
        let ranked = facing.map(|(slot, preference)| (preference, last_used[slot], slot));
        let Some((preference, _, slot)) = ranked.min() else { return };
        recorder.play(
            Reason::PushBall { colour: pieces[slot], preference },
            vec![slot],
            vec![Move::Ball(slot)],
        );
        last_used[slot] = turn;
        just_filled = Some(hole);
        if misplaced(recorder.pieces()) < misplaced(best.pieces()) {
            best = recorder.clone();
            best_at = turn;
        }
    }
}

/// The fallback, which always ends: each swap puts one more ball home and moves no third one.
pub(super) fn finish_with_swaps(recorder: &mut Recorder) {
    if recorder.board.is_solved() {
        return;
    }
    let start = Followed { balls: [], hole: hole(recorder.pieces()) };
    let path = start.shortest_way(is_rim, |followed| area(followed.hole) == area(HOLE_HOME));
    recorder.play(Reason::HoleHome, Vec::new(), moves(path.unwrap_or_default()));
    loop {
        let pieces = recorder.pieces();
        let hole = hole(recorder.pieces());
        let wrong = || (0..SLOTS).filter(|&slot| slot != hole && pieces[slot] != colour(slot));
        let Some(slot) = wrong().next() else { return };
        let donors = wrong().filter(|&donor| pieces[donor] == colour(slot));
        let donor = donors.max_by_key(|&donor| colour(donor) == pieces[slot]);
        let slots = [slot, donor.expect("a slot without its ball has that ball somewhere else")];
        recorder.play(Reason::SwapBalls { slots }, slots.to_vec(), moves(swap(slots, hole)));
    }
}

/// Two neighbours in an arc and a hole on the other face make a triangle, round which three moves
/// swap the two. Sets that up for any two balls, and takes the set-up back.
fn swap(slots: [usize; 2], hole: usize) -> Vec<usize> {
    let is_triangle = |&Followed { balls: [a, b], hole }: &Followed<2>| {
        are_joined(a, b) && are_joined(a, hole) && are_joined(b, hole)
    };
    let start = Followed { balls: slots, hole };
    let set_up = start.shortest_way(is_rim, is_triangle).unwrap_or_default();
    let balls = start.after_pushes(&set_up).balls;
    set_up.iter().chain(&balls).chain(set_up.iter().rev()).copied().chain([hole]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{Board, Puzzle},
        values::Goal,
    };

    #[test]
    fn swaps_alone_finish_any_rim() {
        let solved = Board::solved(Puzzle::Backspin, Goal::Ascending, None).unwrap();
        let rim: Vec<usize> = (0..SLOTS).filter(|&slot| is_rim(slot)).collect();
        let mut mixed = solved.clone();
        for (a, b) in rim.iter().flat_map(|&a| rim.iter().map(move |&b| (a, b))) {
            mixed = mixed.swapped(a, b);
            for board in [&solved.swapped(a, b), &mixed] {
                let mut recorder = Recorder::new(board);
                finish_with_swaps(&mut recorder);
                assert!(recorder.board.is_solved(), "{:?}", board.pieces());
            }
        }
    }
}
