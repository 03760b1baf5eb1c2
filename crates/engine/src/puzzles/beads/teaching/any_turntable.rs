//! The steps of the `method` solver as aims: beads one by one, and then three-cycles.

use alloc::vec::Vec;

use permuzzle_messages::{and_list, message};

use super::chain::next_to;
use crate::{
    maths::beads::laws::Law,
    puzzles::{
        aim::{Aim, Commitment, MethodStage, Relocation},
        beads::{
            method::{BeadMethod, Cut},
            text::track_law,
        },
        recorder::{Recorder, moves_of},
        sequence::turns_in_words,
        wording::Wording,
    },
    rules::{Board, Track},
    values::{Reason, place_of},
};

pub(super) fn aim(track: Track, board: &Board, commitment: Commitment) -> Aim {
    let (cut, was_cycling) = match commitment {
        Commitment::Row { cut, is_cycling } => (cut, is_cycling),
        _ => (Cut::of(track, board), false),
    };
    let mut recorder = Recorder::new(board);
    let mut beads = BeadMethod::new(track, cut, &mut recorder);
    let is_cycling = beads.take_one_step(was_cycling);
    let target = beads.target_by_index();

    let count = track.beads();
    let name = |bead| board.name_of(bead);
    let first = &recorder.steps[0];
    let words_of_step = || track.step(first, board).expect("the step is the beads' own");
    let (say, idea) = match first.reason {
        Reason::PlaceBead { bead, after: Some(after), place } => (
            next_to(board, bead, after, (place + count - cut.origin) % count),
            message!(teach_beads_any_place_idea, bead = name(bead)),
        ),
        Reason::PlaceBead { bead, after: None, .. } => {
            (message!(teach_beads_to_mark, bead = name(bead)), words_of_step())
        }
        Reason::SetUpCycle { pieces: beads } | Reason::Cycle { pieces: beads } => (
            message!(teach_beads_any_cycle, beads = and_list(beads.map(name))),
            message!(
                teach_beads_any_cycle_idea,
                turns = turns_in_words(board.puzzle(), message!(sequence_turn_once), &[0, 1, 2, 1])
            ),
        ),
        _ => (words_of_step(), track_law(track)),
    };
    let is_home = |&index: &usize| board.pieces()[index] == target[index];
    let row = (0..count).map(|place| (cut.origin + place) % count);
    let finished = match is_cycling {
        true => row.filter(is_home).filter(|index| !first.focus.contains(index)).collect(),
        false => row.take_while(is_home).collect(),
    };
    let relocation =
        |&from: &usize| Relocation { from, to: place_of(recorder.pieces(), board.pieces()[from]) };
    let has_chain = !matches!(Law::of(track), Law::Mirror | Law::Ring | Law::InnerRing);
    let names = [
        has_chain.then(|| message!(teach_beads_stage_chain)),
        Some(message!(teach_beads_stage_rest)),
    ];
    let stage = MethodStage::among(names, usize::from(is_cycling));
    Aim {
        relocations: Vec::from_iter(first.focus.iter().map(relocation)),
        finished,
        commitment: Commitment::Row { cut, is_cycling },
        is_routine: !matches!(first.reason, Reason::PlaceBead { after: Some(_), .. }),
        ..Aim::new(stage, say, idea, moves_of(&recorder.steps))
    }
}
