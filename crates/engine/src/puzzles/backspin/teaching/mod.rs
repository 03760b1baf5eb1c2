//! The spokes, two at a time, with the conveyor; then the rim, with pushes and the relay.

mod rim;
mod spokes;

use permuzzle_messages::message;

use crate::{
    puzzles::aim::{Aim, Commitment, MethodStage},
    rules::Board,
};

pub(super) fn aim(board: &Board, _commitment: Commitment) -> Aim {
    let stage = |index| {
        let names = [message!(teach_disk_stage_spokes), message!(teach_disk_stage_rim)];
        MethodStage::among(names.map(Some), index)
    };
    spokes::aim(board, stage(0)).unwrap_or_else(|| rim::aim(board, stage(1)))
}
