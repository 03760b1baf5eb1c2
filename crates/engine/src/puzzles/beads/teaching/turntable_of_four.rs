//! Build a chain from the first bead. Place the last four with the skip. If two are left swapped,
//! which happens only on an even oval, leap one of them all the way round.

use alloc::{vec, vec::Vec};

use permuzzle_messages::{Argument, Message, message};

use super::chain::next_to;
use crate::{
    puzzles::{
        aim::{Aim, Commitment, MethodStage, Relocation},
        sequence::{LEAP, SKIP, Sequence},
    },
    rules::{Board, Track},
    values::{Move, Piece, place_of},
};

const WINDOW: usize = 4;
/// How far a flip takes a bead that is at one end of the turntable.
const JUMP: usize = WINDOW - 1;

#[derive(Clone, Copy)]
enum Stage {
    Chain,
    LastFour,
    LastTwo,
}

/// The skip needs three beads before the last four.
pub(super) fn suits(track: Track) -> bool {
    track.window() == WINDOW && track.beads() >= WINDOW + 3
}

pub(super) fn aim(track: Track, board: &Board, commitment: Commitment) -> Aim {
    let origin = if track.is_oval() { place_of(board.pieces(), board.target()[0]) } else { 0 };
    let row = Row { track, board, origin };
    if let Commitment::Lap(bead) = commitment
        && let Some(aim) = row.lap(bead)
    {
        return aim;
    }
    let count = track.beads();
    let placed = (0..count).take_while(|&place| row.at(place) == board.target()[place]).count();
    match count - placed {
        ..=2 => {
            // Each leap is four places in a ring of `count - 1` others. One of the two beads gains
            // or loses just the place that it needs in a single lap.
            let bead = board.target()[if count.is_multiple_of(4) { count - 1 } else { count - 2 }];
            row.lap(bead).expect("only an even oval can be solved with two beads swapped")
        }
        3..=WINDOW => row.place_among_last(placed),
        _ => row.extend_chain(placed),
    }
}

/// The track as a row that begins at the goal's first bead, or at the start of a line.
struct Row<'a> {
    track: Track,
    board: &'a Board,
    origin: usize,
}

impl Row<'_> {
    fn name(&self, bead: Piece) -> Argument {
        self.board.name_of(bead)
    }

    fn extend_chain(&self, home: usize) -> Aim {
        let bead = self.board.target()[home];
        let place = self.place_of(bead);
        let (idea, start) = match place - home {
            JUMP => (message!(teach_beads_jump_home_idea, bead = self.name(bead)), home),
            ..JUMP => (message!(teach_beads_too_close_idea, bead = self.name(bead)), place - 1),
            _ => (message!(teach_beads_jump_idea, bead = self.name(bead)), place - JUMP),
        };
        self.aim(Stage::Chain, home, idea, &[start])
    }

    fn place_among_last(&self, home: usize) -> Aim {
        let bead = self.board.target()[home];
        let place = self.place_of(bead);
        let has_four_left = home + WINDOW == self.track.beads();
        let skip = SKIP.map(|offset| home - JUMP + offset);
        let (idea, starts, sequence): (_, &[usize], _) = match place - home {
            JUMP => (message!(teach_beads_jump_home_idea, bead = self.name(bead)), &[home], None),
            2 => (
                message!(teach_beads_skip_idea, bead = self.name(bead)),
                &skip,
                Some(Sequence::Skip),
            ),
            _ if has_four_left => {
                (message!(teach_beads_before_skip_idea, bead = self.name(bead)), &[home], None)
            }
            _ => {
                let other = self.at(home + 2);
                (
                    message!(
                        teach_beads_skip_twice_idea,
                        bead = self.name(bead),
                        other = self.name(other)
                    ),
                    &skip,
                    Some(Sequence::Skip),
                )
            }
        };
        Aim {
            sequence,
            is_routine: sequence.is_some(),
            ..self.aim(Stage::LastFour, home, idea, starts)
        }
    }

    /// The next leap, if all the other beads are in order and a lap's leaps bring this one home.
    fn lap(&self, bead: Piece) -> Option<Aim> {
        let count = self.track.beads();
        let target = self.board.target();
        let from = place_of(self.board.pieces(), bead);
        let following = |offset: usize| self.board.pieces()[(from + offset) % count];
        let others = Vec::from_iter(target.iter().copied().filter(|&other| other != bead));
        let next = place_of(&others, following(1));
        if (1..count).any(|offset| following(offset) != others[(next + offset - 1) % others.len()])
        {
            return None;
        }
        let after = target[place_of(target, bead) - 1];
        let lands = |&leaps: &usize| others[(next + WINDOW * leaps - 1) % others.len()] == after;
        let leaps = (1..=count / WINDOW).find(lands)?;
        let is_finished =
            |&place: &usize| target[..count - 2].contains(&self.board.pieces()[place]);
        let say =
            message!(teach_beads_lap, bead = self.name(bead), after = self.name(after), leaps);
        let idea = message!(teach_beads_lap_idea, bead = self.name(bead));
        let moves = LEAP.map(|offset| Move::Turn((from + offset) % count)).into();
        Some(Aim {
            sequence: Some(Sequence::Leap),
            relocations: vec![Relocation { from, to: (from + WINDOW) % count }],
            finished: (0..count).filter(is_finished).collect(),
            commitment: Commitment::Lap(bead),
            is_routine: true,
            ..Aim::new(self.stage(Stage::LastTwo), say, idea, moves)
        })
    }

    /// The aim of filling `home`, by flips that start at these places of the row.
    fn aim(&self, stage: Stage, home: usize, idea: Message, starts: &[usize]) -> Aim {
        let bead = self.board.target()[home];
        let say = match home.checked_sub(1) {
            Some(before) => next_to(self.board, bead, self.board.target()[before], home),
            None => message!(teach_beads_to_start, bead = self.name(bead)),
        };
        let moves = starts.iter().map(|&start| Move::Turn(self.index(start))).collect();
        Aim {
            relocations: vec![Relocation {
                from: place_of(self.board.pieces(), bead),
                to: self.index(home),
            }],
            finished: (0..home).map(|place| self.index(place)).collect(),
            ..Aim::new(self.stage(stage), say, idea, moves)
        }
    }

    fn stage(&self, stage: Stage) -> MethodStage {
        let can_swap_two = self.track.is_oval() && self.track.beads().is_multiple_of(2);
        let names = [
            Some(message!(teach_beads_stage_chain)),
            Some(message!(teach_beads_stage_last_four)),
            can_swap_two.then(|| message!(teach_beads_stage_last_two)),
        ];
        MethodStage::among(names, stage as usize)
    }

    fn index(&self, place: usize) -> usize {
        (self.origin + place) % self.track.beads()
    }

    fn at(&self, place: usize) -> Piece {
        self.board.pieces()[self.index(place)]
    }

    fn place_of(&self, bead: Piece) -> usize {
        let count = self.track.beads();
        (place_of(self.board.pieces(), bead) + count - self.origin) % count
    }
}
