//! The usual turntable of four has a method with no search in it. Other tracks follow the
//! `method` solver, a step at a time.

mod any_turntable;
mod turntable_of_four;

use super::rules::Track;
use crate::{
    Board,
    teaching::{Aim, Commitment},
    traits::Teaching,
};

impl Teaching for Track {
    fn aim(self, board: &Board, commitment: Commitment) -> Aim {
        if turntable_of_four::suits(self) {
            turntable_of_four::aim(self, board, commitment)
        } else {
            any_turntable::aim(self, board, commitment)
        }
    }
}
