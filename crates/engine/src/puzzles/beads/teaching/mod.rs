//! The usual turntable of four has a method with no search in it. Other tracks follow the
//! `method` solver, a step at a time.

mod any_turntable;
mod chain;
mod turntable_of_four;

use crate::{
    puzzles::aim::{Aim, Commitment},
    rules::{Board, Track},
};

pub(super) fn aim(track: Track, board: &Board, commitment: Commitment) -> Aim {
    if turntable_of_four::suits(track) {
        turntable_of_four::aim(track, board, commitment)
    } else {
        any_turntable::aim(track, board, commitment)
    }
}
