//! A learner who has taken the Top Spin course. Places are counted clockwise from bead 1.

use permuzzle_engine::{Move, Piece, rules::place_of};

use super::Learner;
use crate::recipes::flips_in;

const BEADS: usize = 20;

pub fn solve(me: &mut Learner) {
    me.recall("course_topspin_alone_practise", "the chain, then the skip, then leaps");
    for home in 1..BEADS - 2 {
        while place(me, home as Piece + 1) != home {
            bring_nearer(me, home);
        }
    }
    if !me.board().is_solved() {
        me.recall("course_topspin_leap_because", "leap 20 five times");
        for _ in 0..5 {
            let recipe = me.recall("sequence_leap_recipe", "Put the bead first on the turntable");
            follow(me, recipe, place(me, 20));
        }
    }
}

fn bring_nearer(me: &mut Learner, home: usize) {
    let place = place(me, home as Piece + 1);
    let left = BEADS - home;
    match (place - home, left) {
        (3.., _) => {
            me.recall("course_topspin_jump_because", "comes home in jumps of three");
            turn(me, place - 3);
        }
        (_, 5..) => {
            me.recall("course_topspin_close_because", "second on the turntable steps one away");
            turn(me, place - 1);
        }
        (2, _) => {
            me.recall(
                "course_topspin_skip_because",
                "one of the last four is two places from home",
            );
            skip(me, place);
        }
        (_, 4) => {
            me.recall("course_topspin_twice_because", "With four left it is quicker: turn those");
            turn(me, home);
        }
        _ => {
            me.recall("course_topspin_twice_choice_2", "The one just after");
            skip(me, place + 1);
        }
    }
}

fn skip(me: &mut Learner, place: usize) {
    let recipe = me.recall("sequence_skip_recipe", "first four of the six on the turntable");
    follow(me, recipe, place - 5);
}

fn follow(me: &mut Learner, recipe: &str, start: usize) {
    flips_in(recipe, me.board(), index(me, start)).into_iter().for_each(|mv| me.play(mv));
}

fn turn(me: &mut Learner, start: usize) {
    me.play(Move::Turn(index(me, start)));
}

fn place(me: &Learner, bead: Piece) -> usize {
    (place_of(me.pieces(), bead) + BEADS - index(me, 0)) % BEADS
}

fn index(me: &Learner, place: usize) -> usize {
    (place_of(me.pieces(), 1) + place) % BEADS
}
