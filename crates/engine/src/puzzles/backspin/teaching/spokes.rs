//! A spoke of each face, lined up, make a tube with two openings on the rim. A ball that is fed in
//! at one pushes the others along. Four balls in the right order fill both spokes' inner slots.

use alloc::{vec, vec::Vec};

use permuzzle_messages::{Message, message};

use crate::{
    puzzles::{
        aim::{Aim, MethodStage, Relocation},
        backspin::{
            pushes::{Followed, moves},
            text::ball_in,
        },
        sequence::Sequence,
    },
    rules::{
        Board,
        backspin::{FACE_SLOTS, SLOTS, colour, is_rim},
    },
    values::{Piece, hole},
};

const TUBES: [Tube; 3] = [Tube::of(0), Tube::of(6), Tube::of(12)];
const INNER_SLOTS: usize = 4;

/// The six slots, from the way in on face B to the way out on face A.
#[derive(Clone, Copy, PartialEq)]
struct Tube([usize; 6]);

impl Tube {
    const fn of(a: usize) -> Self {
        let b = FACE_SLOTS + a;
        Self([b, b + 1, b + 2, a + 2, a + 1, a])
    }

    fn way_in(self) -> usize {
        self.0[0]
    }

    fn way_out(self) -> usize {
        self.0[5]
    }

    fn is_full(self, pieces: &[Piece]) -> bool {
        self.0[1..5].iter().all(|&slot| pieces[slot] == colour(slot))
    }

    /// The colour to feed in after `fed` others. The first has the farthest to go.
    fn wanted(self, fed: usize) -> Piece {
        colour(self.0[INNER_SLOTS - fed])
    }

    /// The slots of the balls that have been fed in so far, the latest first.
    fn fed(self, pieces: &[Piece]) -> Vec<usize> {
        let hole = hole(pieces);
        let inside = Vec::from_iter(self.0[1..].iter().copied().filter(|&slot| slot != hole));
        let are_fed =
            |&count: &usize| (0..count).all(|i| pieces[inside[i]] == self.wanted(count - 1 - i));
        inside[..(0..INNER_SLOTS).rfind(are_fed).unwrap_or(0)].to_vec()
    }

    /// Where in the tube the hole is, if it is past the way in.
    fn depth_of_hole(self, pieces: &[Piece]) -> Option<usize> {
        (1..self.0.len()).find(|&depth| self.0[depth] == hole(pieces))
    }
}

/// The next aim, or `None` once every spoke has its two inner balls.
pub(super) fn aim(board: &Board, stage: MethodStage) -> Option<Aim> {
    let pieces = board.pieces();
    let tube = TUBES.into_iter().find(|tube| !tube.is_full(pieces))?;
    let fed = tube.fed(pieces);
    let wanted = tube.wanted(fed.len());
    let full = TUBES.into_iter().take_while(|&other| other != tube);
    let finished = full.flat_map(|full| full.0[1..5].to_vec()).chain(fed).collect();
    let work = Work { board, stage, finished };

    let is_ready = pieces[tube.way_in()] == wanted;
    let on_rim = Vec::from_iter((0..SLOTS).filter(|&slot| is_rim(slot) && pieces[slot] == wanted));
    // The last tube never runs short: it holds too few wrong balls to hide all of a colour.
    let holds_wanted = |other: &Tube| other.0.iter().any(|&slot| pieces[slot] == wanted);
    let to_empty = TUBES.into_iter().rfind(holds_wanted).filter(|_| on_rim.is_empty());
    Some(if is_ready && let Some(depth) = tube.depth_of_hole(pieces) {
        work.feed(tube, depth)
    } else if let Some(aim) = work.leave_spokes() {
        aim
    } else if let Some(other) = to_empty {
        work.free(other, wanted)
    } else if is_ready {
        work.bring_hole(tube)
    } else {
        work.bring_ball(tube, &on_rim)
    })
}

/// A disk, and how much of it is finished.
struct Work<'a> {
    board: &'a Board,
    stage: MethodStage,
    finished: Vec<usize>,
}

impl Work<'_> {
    fn bring_ball(&self, tube: Tube, balls: &[usize]) -> Aim {
        let way = |&ball: &usize| {
            let start = Followed { balls: [ball], hole: self.hole() };
            Some((ball, start.shortest_way(is_rim, |now| now.balls == [tube.way_in()])?))
        };
        let nearest = balls.iter().filter_map(way).min_by_key(|(_, pushes)| pushes.len());
        let (from, pushes) = nearest.expect("a ball on the rim can be brought to any slot of it");
        let disk = self.board.disk_colours();
        let ball = disk.ball_name(self.board.pieces()[from]);
        let spoke = disk.area_name(tube.way_in());
        let say = message!(teach_disk_bring_ball, colour = ball, spoke = spoke.clone());
        let idea = message!(
            teach_disk_bring_ball_idea,
            first = disk.ball_name(colour(tube.way_out())),
            second = disk.ball_name(colour(tube.way_in())),
            spoke,
        );
        self.aim(say, idea, Relocation { from, to: tube.way_in() }, pushes)
    }

    fn bring_hole(&self, tube: Tube) -> Aim {
        let spoke = self.board.disk_colours().area_name(tube.way_out());
        let is_open = |slot: usize| is_rim(slot) && slot != tube.way_in();
        let pushes = self.hole_to(tube.way_out(), is_open);
        let say = message!(teach_disk_bring_hole, spoke);
        let idea = message!(teach_disk_bring_hole_idea, ball = ball_in(self.board, tube.way_in()));
        self.aim(say, idea, Relocation { from: self.hole(), to: tube.way_out() }, pushes)
    }

    fn feed(&self, tube: Tube, depth_of_hole: usize) -> Aim {
        let disk = self.board.disk_colours();
        let first = disk.area_name(tube.way_out());
        let second = disk.area_name(tube.way_in());
        let colour = disk.ball_name(self.board.pieces()[tube.way_in()]);
        let say = message!(teach_disk_feed, colour, first = first.clone(), second = second.clone());
        let idea = message!(teach_disk_feed_idea, first, second);
        let pushes = tube.0[..depth_of_hole].iter().rev().copied().collect();
        self.aim(say, idea, Relocation { from: tube.way_in(), to: tube.0[1] }, pushes)
    }

    /// Runs the conveyor of a later tube, until the ball that is nearest its way out has left it.
    fn free(&self, tube: Tube, wanted: Piece) -> Aim {
        let pieces = self.board.pieces();
        let depth = tube.0.iter().rposition(|&slot| pieces[slot] == wanted).unwrap_or(1);
        let mut pushes = self.hole_to(tube.way_out(), is_rim);
        for feed in depth..=INNER_SLOTS {
            // The spokes are lined up, so one more push takes the hole back to the way out.
            pushes.extend((feed > depth).then_some(tube.way_out()));
            pushes.extend(tube.0[..5].iter().rev());
        }
        let disk = self.board.disk_colours();
        let remark = Some(message!(teach_disk_all_inside, colour = disk.ball_name(wanted)));
        let idea = message!(
            teach_disk_free_idea,
            first = disk.area_name(tube.way_out()),
            second = disk.area_name(tube.way_in()),
        );
        let relocation = Relocation { from: tube.0[depth], to: tube.way_out() };
        Aim { remark, ..self.aim(message!(teach_disk_free), idea, relocation, pushes) }
    }

    /// Backs the hole out of a tube, if it is inside one, which keeps the order of its balls.
    fn leave_spokes(&self) -> Option<Aim> {
        let pieces = self.board.pieces();
        let inside = |tube: Tube| Some((tube, tube.depth_of_hole(pieces)?));
        let (tube, depth) = TUBES.into_iter().find_map(inside).filter(|_| !is_rim(self.hole()))?;
        let spoke = self.board.disk_colours().area_name(tube.way_out());
        let say = message!(teach_disk_bring_hole, spoke);
        let relocation = Relocation { from: self.hole(), to: tube.way_out() };
        let pushes = tube.0[depth + 1..].to_vec();
        Some(self.aim(say, message!(teach_disk_leave_idea), relocation, pushes))
    }

    fn hole(&self) -> usize {
        hole(self.board.pieces())
    }

    fn hole_to(&self, slot: usize, is_open: impl Fn(usize) -> bool) -> Vec<usize> {
        let start = Followed { balls: [], hole: self.hole() };
        start.shortest_way(is_open, |now| now.hole == slot).unwrap_or_default()
    }

    fn aim(&self, say: Message, idea: Message, relocation: Relocation, pushes: Vec<usize>) -> Aim {
        Aim {
            sequence: Some(Sequence::Conveyor),
            relocations: vec![relocation],
            finished: self.finished.clone(),
            ..Aim::new(self.stage.clone(), say, idea, moves(pushes))
        }
    }
}
