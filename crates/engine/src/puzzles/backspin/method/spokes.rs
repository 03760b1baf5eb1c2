//! Two lined-up spokes are a 2 by 3 sliding puzzle, which can fill a centre or middle slot.

use alloc::{vec, vec::Vec};

use crate::{
    puzzles::{
        backspin::pushes::{Followed, moves},
        recorder::Recorder,
    },
    rules::backspin::{Ring, SLOTS, are_joined, area, colour, face, ring},
    values::{Piece, Reason, hole, shortest_path},
};

/// Gives every slot of a ring its colour, the easiest first. The centre is done before the middle.
pub(super) fn fill(filling: Ring, recorder: &mut Recorder) {
    loop {
        let pieces = recorder.pieces().to_vec();
        let is_done = |slot: usize| {
            pieces[slot] == colour(slot) && (ring(slot) == filling || ring(slot) == Ring::Centre)
        };
        let unfilled = (0..SLOTS).filter(|&slot| ring(slot) == filling && !is_done(slot));
        let tasks = unfilled.flat_map(|slot| {
            let balls = (0..SLOTS).filter(|&ball| pieces[ball] == colour(slot) && !is_done(ball));
            balls.map(move |ball| (slot, ball)).collect::<Vec<_>>()
        });
        // A ball in a dead end cannot be gathered, but there are always more balls than dead ends.
        let gathered = tasks.filter_map(|(slot, ball)| {
            Some((slot, ball, gather(slot, ball, hole(&pieces), &is_done)?))
        });
        let Some((slot, ball, path)) = gathered.min_by_key(|(_, _, path)| path.len()) else {
            return;
        };

        let colour = colour(slot);
        let start = Followed { balls: [ball], hole: hole(&pieces) };
        let Followed { balls: [ball_now], hole: hole_now } = start.after_pushes(&path);
        recorder.play(Reason::GatherBall { colour, slot }, vec![ball], moves(path));
        let partners =
            (0..SLOTS).filter(|&partner| is_partner(slot, partner, [ball_now, hole_now]));
        let slides =
            partners.filter_map(|partner| slide_home(slot, partner, recorder.pieces(), &is_done));
        let path = slides
            .min_by_key(Vec::len)
            .expect("a 2 by 3 puzzle with two balls to spare is solvable");
        recorder.play(Reason::SlideBallHome { colour, slot }, vec![ball_now], moves(path));
    }
}

/// Whether `partner` can face `slot`, with all of `held` in their two spokes.
fn is_partner(slot: usize, partner: usize, held: [usize; 2]) -> bool {
    face(partner) != face(slot)
        && ring(partner) == ring(slot)
        && held.iter().all(|&held| area(held) == area(slot) || area(held) == area(partner))
}

/// Pushes that get a ball and the hole into the spoke of `slot` or one that can face it.
fn gather(
    slot: usize,
    ball: usize,
    hole: usize,
    is_done: &impl Fn(usize) -> bool,
) -> Option<Vec<usize>> {
    let is_gathered = |&Followed { balls: [ball], hole }: &Followed<1>| {
        (0..SLOTS).any(|partner| is_partner(slot, partner, [ball, hole]))
    };
    Followed { balls: [ball], hole }.shortest_way(|from| !is_done(from), is_gathered)
}

/// Slides within two spokes that fill `slot` and put back whatever was done.
fn slide_home(
    slot: usize,
    partner: usize,
    pieces: &[Piece],
    is_done: &impl Fn(usize) -> bool,
) -> Option<Vec<usize>> {
    let slots: [usize; 6] =
        core::array::from_fn(|i| 3 * area(if i < 3 { slot } else { partner }) + i % 3);
    let slides = |&balls: &[Piece; 6]| {
        let gap = hole(&balls);
        (0..6).filter(move |&i| are_joined(slots[i], slots[gap])).map(move |i| {
            let mut balls = balls;
            balls.swap(i, gap);
            (slots[i], balls)
        })
    };
    let is_finished = |balls: &[Piece; 6]| {
        slots
            .iter()
            .zip(balls)
            .all(|(&at, &ball)| ball == colour(at) || (at != slot && !is_done(at)))
    };
    shortest_path(slots.map(|at| pieces[at]), slides, is_finished)
}
