//! Place the beads one by one while there is room, then finish with three-cycles.

mod cycles;

use alloc::vec::Vec;

use self::cycles::{CycleFinder, Triple};
use crate::{
    maths::beads::{
        blocks,
        laws::{Law, flip_obstacle, keeps_sets, set_swaps, settle_inner_ring, turned},
    },
    puzzles::recorder::Recorder,
    rules::{Board, Track},
    values::{Move, Piece, Reason, homes, shortest_path, swaps},
};

pub(super) fn solve(track: Track, recorder: &mut Recorder) {
    if blocks::applies(&recorder.board) {
        let steps = blocks::steps(track.beads() / blocks::BLOCK);
        return steps
            .into_iter()
            .for_each(|step| recorder.play(step.reason, step.focus, step.moves));
    }
    let cut = Cut::of(track, &recorder.board);
    let mut beads = BeadMethod::new(track, cut, recorder);
    match Law::of(track) {
        Law::Mirror | Law::Ring => return beads.turn_ring(),
        Law::InnerRing => beads.settle_inner_ring(),
        Law::Free | Law::Even | Law::Alternate(_) => {
            (0..track.beads() - track.window()).for_each(|place| beads.place(place));
            beads.fix_parity();
        }
    }
    while beads.cycle_any() {}
}

/// How a track is read as a row. No flip changes whether flips alone can finish that row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cut {
    /// The index at which the row begins.
    pub origin: usize,
    /// The place in the goal of the bead that belongs there.
    first: usize,
}

impl Cut {
    pub(super) fn of(track: Track, board: &Board) -> Self {
        if !track.is_oval() {
            return Self::default();
        }
        let (origin, first) = cut(track, &homes(board.pieces(), board.target()));
        Self { origin, first }
    }
}

/// The track read as a row that begins at `origin`. Places and flips here are counted from there.
pub(super) struct BeadMethod<'a> {
    track: Track,
    origin: usize,
    target: Vec<Piece>,
    cycles: Option<CycleFinder>,
    recorder: &'a mut Recorder,
}

impl<'a> BeadMethod<'a> {
    pub fn new(track: Track, Cut { origin, first }: Cut, recorder: &'a mut Recorder) -> Self {
        let mut target = recorder.board.target().to_vec();
        target.rotate_left(first);
        Self { track, origin, target, cycles: None, recorder }
    }

    /// Does only the next thing. Returns whether the beads are past being placed one by one, which
    /// the next call must be told: making the parity even takes a placed bead out again.
    pub fn take_one_step(&mut self, is_past_placing: bool) -> bool {
        let homes = self.homes();
        let last = self.track.beads() - self.track.window();
        match Law::of(self.track) {
            Law::Mirror | Law::Ring => self.turn_ring(),
            Law::InnerRing => self.settle_inner_ring(),
            _ if is_past_placing && is_even(self.track, &homes) => {}
            _ => match (0..last).find(|&place| homes[place] != place) {
                Some(home) => {
                    self.place(home);
                    return false;
                }
                None => self.fix_parity(),
            },
        }
        if self.recorder.steps.is_empty() {
            self.cycle_any();
        }
        true
    }

    /// The bead that belongs at each index of the track.
    pub fn target_by_index(&self) -> Vec<Piece> {
        let mut target = self.target.clone();
        target.rotate_right(self.origin);
        target
    }

    fn index(&self, place: usize) -> usize {
        (self.origin + place) % self.track.beads()
    }

    fn homes(&self) -> Vec<usize> {
        let mut homes = homes(self.recorder.pieces(), &self.target);
        homes.rotate_left(self.origin);
        homes
    }

    fn play(&mut self, reason: Reason, beads: &[Piece], flips: &[usize]) {
        let moves = flips.iter().map(|&start| Move::Turn(self.index(start))).collect();
        self.recorder.play(reason, self.recorder.places(beads), moves);
    }

    fn turn_ring(&mut self) {
        let track = self.track;
        if track.is_oval() {
            return self.recorder.play(Reason::TurnRing, Vec::new(), alloc::vec![Move::Turn(0)]);
        }
        let flips = |homes: &Vec<usize>| {
            Vec::from_iter((0..track.flips()).map(|start| (start, after(track, homes, &[start]))))
        };
        let path = shortest_path(self.homes(), flips, |homes| homes.is_sorted());
        self.play(Reason::TurnRing, &[], &path.unwrap_or_default());
    }

    fn settle_inner_ring(&mut self) {
        let inner: Vec<Piece> = self.target.iter().copied().skip(1).step_by(2).collect();
        let flips = settle_inner_ring(self.track, &self.homes()).unwrap_or_default();
        self.play(Reason::SettleInnerRing, &inner, &flips);
    }

    /// Brings a bead home with flips that leave the places before it alone.
    fn place(&mut self, home: usize) {
        let track = self.track;
        let homes = self.homes();
        let starts = home..=track.beads() - track.window();
        let flips =
            |&place: &usize| starts.clone().map(move |start| (start, track.image(start, place)));
        match shortest_path(place_bound_for(&homes, home), flips, |&place| place == home) {
            Some(path) => self.play_placing(home, &path),
            // On an odd oval with an odd turntable the bead may need a flip across the cut.
            None => self.cycle(&[self.triple_filling(&homes, home)]),
        }
    }

    fn play_placing(&mut self, home: usize, flips: &[usize]) {
        let bead = self.target[home];
        let after = home.checked_sub(1).map(|before| self.target[before]);
        self.play(Reason::PlaceBead { bead, place: self.index(home), after }, &[bead], flips);
    }

    /// Three-cycles are even, so any odd swap has to go first, at the cost of one placed bead.
    fn fix_parity(&mut self) {
        let track = self.track;
        let homes = self.homes();
        let last = track.beads() - track.window();
        if after(track, &homes, &[last]).is_sorted() {
            return self.play_placing(last, &[last]);
        }
        let choices: [&[usize]; 4] = [&[], &[last], &[last - 1], &[last, last - 1]];
        let flips = choices.into_iter().find(|flips| is_even(track, &after(track, &homes, flips)));
        let unplaced = self.target[last..].to_vec();
        self.play(Reason::FixParity, &unplaced, flips.unwrap_or_default());
    }

    /// Makes the easiest three-cycle that brings a bead home. Returns whether one was needed.
    fn cycle_any(&mut self) -> bool {
        let homes = self.homes();
        let unfilled = (0..homes.len()).filter(|&place| homes[place] != place);
        let choices: Vec<Triple> = unfilled.map(|home| self.triple_filling(&homes, home)).collect();
        if !choices.is_empty() {
            self.cycle(&choices);
        }
        !choices.is_empty()
    }

    /// Three places whose cycle fills `home`, and a second home too unless two beads need a swap.
    fn triple_filling(&self, homes: &[usize], home: usize) -> Triple {
        let from = place_bound_for(homes, home);
        if homes[home] != from {
            return [from, home, homes[home]];
        }
        let may_join = |&place: &usize| {
            place != from && place != home && (!keeps_sets(self.track) || place % 2 == home % 2)
        };
        let third = (0..homes.len()).filter(may_join).max_by_key(|&place| homes[place] != place);
        [from, home, third.expect("every set that needs a three-cycle has three beads")]
    }

    /// Makes whichever of these cycles has the shortest set-up.
    fn cycle(&mut self, choices: &[Triple]) {
        let track = self.track;
        let homes = self.homes();
        let mut cycle = self.cycles.get_or_insert_with(|| CycleFinder::new(track)).nearest(choices);
        let beads = cycle.places.map(|place| self.target[homes[place]]);
        let lands_home = |&i: &usize| homes[cycle.places[i]] == cycle.places[(i + 1) % 3];
        let placed = (0..3).filter(lands_home).map(|i| beads[i]).collect();
        self.play(Reason::SetUpCycle { pieces: beads }, &beads, &cycle.set_up);
        self.play(Reason::Cycle { pieces: beads }, &beads, &cycle.flips);
        cycle.set_up.reverse();
        self.play(Reason::UndoSetUp { placed }, &beads, &cycle.set_up);
    }
}

/// Where to cut an oval into a row, and which bead of the goal goes first there. Flips alone must
/// be able to finish that row; of the cuts that allow it, take the longest run already in order.
fn cut(track: Track, homes: &[usize]) -> (usize, usize) {
    let n = homes.len();
    let row = |(origin, first): (usize, usize)| {
        let mut row = turned(homes, first);
        row.rotate_left(origin);
        row
    };
    let at_each_bead = (0..n).map(|origin| (origin, homes[origin]));
    let at_each_place = (0..n).map(|origin| (origin, 0));
    let cuts =
        at_each_bead.chain(at_each_place).filter(|&cut| flip_obstacle(track, &row(cut)).is_none());
    let in_order =
        |cut| row(cut).into_iter().zip(0..).take_while(|(home, place)| home == place).count();
    cuts.min_by_key(|&cut| (n - in_order(cut), cut.1)).unwrap_or_default()
}

/// Whether three-cycles alone can finish.
fn is_even(track: Track, homes: &[usize]) -> bool {
    match keeps_sets(track) {
        true => set_swaps(homes).iter().all(|swaps| swaps.is_multiple_of(2)),
        false => swaps(homes, 0..homes.len()).is_multiple_of(2),
    }
}

fn place_bound_for(homes: &[usize], home: usize) -> usize {
    homes.iter().position(|&other| other == home).unwrap_or(home)
}

fn after(track: Track, homes: &[usize], flips: &[usize]) -> Vec<usize> {
    let mut homes = homes.to_vec();
    flips.iter().for_each(|&start| track.flip(start).permute(&mut homes));
    homes
}
