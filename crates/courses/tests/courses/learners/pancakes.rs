//! A learner who has taken the Pancakes course.

use permuzzle_engine::{Move, Piece, rules::End};

use super::Learner;

pub fn solve(me: &mut Learner) {
    let flip = |count| Move::Flip(End::Top, count);
    for left in (1..=me.pieces().len()).rev() {
        me.recall("course_pancakes_again_because", "biggest up, then down");
        let biggest = left as Piece;
        if me.pieces()[left - 1] == biggest {
            me.recall("course_pancakes_again_choice_3", "Never put the spatula under them");
            continue;
        }
        let depth = me.pieces().iter().position(|pancake| pancake.abs() == biggest).unwrap();
        if depth > 0 {
            me.recall("course_pancakes_top_because", "sits on the spatula lands on top");
            me.play(flip(depth + 1));
        }
        if me.board().puzzle().is_burnt() && me.pieces()[0] > 0 {
            me.recall("course_pancakes_burnt_because", "burnt side up. If it is not, flip it");
            me.play(flip(1));
        }
        me.recall("course_pancakes_down_because", "then flip them all");
        me.play(flip(left));
    }
}
