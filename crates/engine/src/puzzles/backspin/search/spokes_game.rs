//! The waste that the spokes force, found by playing an easier game.
//!
//! The game is to fill the twelve inner slots. Inside the spokes it is the real puzzle. The hole
//! dives in when a middle ball comes up to its spoke's outer slot, and leaves when an outer ball
//! goes down. But on the rim, balls move without the hole, only when they must, and may share slots.
//! Three things that are true of the real rim are kept:
//!
//! - Before a ball comes to an outer slot, the one that is there has crossed to the other face. If
//!   that took it to its own spoke, it is in the way there in turn.
//! - While the hole is inside, the ball that came up stays where it is.
//! - So if the hole leaves by the spoke that it entered, that ball goes back down.
//!
//! Any real solution can be followed in the game, dive for dive: a ball that must make way goes to
//! its own outer slot if that is where it really is by then, and otherwise to [`rim_of`] the face.
//! Each ball passes through the same inner slots by a way that is no longer, so it wastes no more.
//! Hence if the game cannot be won with some waste, neither can the puzzle be solved.

use alloc::vec::Vec;

use super::{
    bound::{COLOURS, Excess, Heights, PLACES, distance, rim_of},
    depth_first::{DepthFirst, Visit},
    position::{Balls, useful_neighbours},
};
use crate::{
    rules::backspin::{Ring, SLOTS, colour, face, is_rim, is_spoke, ring},
    search::Seen,
};

/// The colours that have a spoke, with how many balls there are of each.
const SPOKE_COLOURS: [(u8, u128); 6] = [(1, 6), (2, 6), (3, 6), (7, 3), (8, 3), (9, 3)];
/// Stands for the three other colours, which are all alike inside the spokes. They cross the rim
/// without waste, so the game forgets them there, and takes any vacant rim slot to hold one.
const OTHER: u8 = 4;
const RIM_SLOTS: [usize; 24] =
    [0, 3, 4, 5, 6, 9, 10, 11, 12, 15, 16, 17, 18, 21, 22, 23, 24, 27, 28, 29, 30, 33, 34, 35];
const OUTER_SLOTS: [usize; 6] = [0, 6, 12, 18, 24, 30];

#[derive(Clone, Copy)]
struct State {
    balls: Balls,
    /// For each face, how many balls of each colour have crossed to somewhere on its rim.
    crossed: [[u8; COLOURS]; 2],
    excess: Excess,
    dive: Option<Dive>,
    /// The sum of the balls' [weights](weights).
    key: u128,
    /// The waste that is still allowed, which is below zero after a move that cannot be afforded.
    spare: i8,
}

/// The hole's time inside the spokes.
#[derive(Clone, Copy)]
struct Dive {
    entered_by: u8,
    hole: u8,
}

impl State {
    #[inline]
    fn is_won(&self) -> bool {
        let is_filled = |slot: usize| i16::from(self.balls[slot]) == colour(slot);
        OUTER_SLOTS.into_iter().all(|outer| is_filled(outer + 1) && is_filled(outer + 2))
    }

    #[inline(always)]
    fn visit(&self) -> Visit<Self> {
        let dive = self.dive.map_or(0, |dive| 1 + u128::from(dive.entered_by));
        Visit { state: *self, key: self.key << 5 | dive, spare: self.spare as usize }
    }
}

pub(super) struct SpokesGame {
    rules: Rules,
    search: DepthFirst<State>,
    /// States that can be won, with a waste that is enough.
    won: Seen,
    wins: usize,
    children: Vec<State>,
}

impl SpokesGame {
    pub fn new(heights: Heights) -> Self {
        Self {
            rules: Rules { heights, weights: weights(), neighbours: useful_neighbours() },
            search: DepthFirst::new(),
            won: Seen::default(),
            wins: 0,
            children: Vec::new(),
        }
    }

    /// Sets the question: can the game be won from this position, whose hole is on the rim?
    pub fn ask(&mut self, balls: &Balls, excess: Excess, spare: usize) {
        let has_spoke = |ball: u8| SPOKE_COLOURS.iter().any(|&(colour, _)| colour == ball);
        let balls = balls.map(|ball| if has_spoke(ball) { ball } else { OTHER });
        let key = (0..SLOTS).map(|slot| self.rules.weights[usize::from(balls[slot])][slot]).sum();
        let crossed = Default::default();
        let start = State { balls, crossed, excess, dive: None, key, spare: spare as i8 };
        self.search.begin(start.visit());
    }

    /// Looks at one more state, and gives the answer once it is known.
    #[inline]
    pub fn step(&mut self) -> Option<bool> {
        let Some(Visit { state, key, spare }) = self.search.next_visit() else {
            return Some(false);
        };
        if state.is_won() || self.won.get(key).is_some_and(|enough| enough <= spare) {
            self.won.grow_towards(512 + self.wins.min(1 << 16));
            for visit in self.search.path() {
                self.won.insert(visit.key, visit.spare);
                self.wins = self.wins.saturating_add(1);
            }
            return Some(true);
        }
        match state.dive {
            None => self.rules.dives(&state, &mut self.children),
            Some(dive) => self.rules.moves_inside(&state, dive, &mut self.children),
        }
        // Those that waste least go on last, and so are tried first.
        for spare in (0..=state.spare).step_by(2) {
            for child in self.children.iter().filter(|child| child.spare == spare) {
                self.search.push(child.visit());
            }
        }
        self.children.clear();
        None
    }
}

struct Rules {
    heights: Heights,
    weights: [[u128; PLACES]; COLOURS],
    neighbours: Vec<Vec<usize>>,
}

impl Rules {
    #[inline]
    fn dives(&self, state: &State, children: &mut Vec<State>) {
        for outer in OUTER_SLOTS {
            self.vacate(*state, outer, 0, &mut |mut child| {
                self.carry(&mut child, state.balls[outer + 1], outer + 1, outer, 1);
                child.dive = Some(Dive { entered_by: outer as u8, hole: outer as u8 + 1 });
                children.push(child);
            });
        }
    }

    #[inline]
    fn moves_inside(&self, state: &State, dive: Dive, children: &mut Vec<State>) {
        let hole = usize::from(dive.hole);
        if ring(hole) == Ring::Middle && hole - 1 != usize::from(dive.entered_by) {
            self.exits_with_a_fetched_ball(state, dive, children);
        }
        for &from in &self.neighbours[hole] {
            if self.waste(state, state.balls[from], from, hole, 1) <= state.spare {
                let mut child = *state;
                self.carry(&mut child, state.balls[from], from, hole, 1);
                child.dive = (!is_rim(from)).then_some(Dive { hole: from as u8, ..dive });
                children.push(child);
            }
        }
    }

    /// The ball that goes down may be any on the rim, if it was put in place before the dive.
    #[inline]
    fn exits_with_a_fetched_ball(&self, state: &State, dive: Dive, children: &mut Vec<State>) {
        let hole = usize::from(dive.hole);
        let outer = hole - 1;
        let entry = usize::from(dive.entered_by);
        let state = State { dive: None, ..*state };
        if state.spare >= 2 && state.balls[outer] != OTHER {
            self.vacate(state, outer, 1 << entry, &mut |mut child| {
                self.carry(&mut child, OTHER, outer, hole, 1);
                children.push(child);
            });
        }
        let mut fetch = |ball: u8, from: usize| {
            let moves = distance(ball, from, outer) + 1;
            if self.waste(&state, ball, from, hole, moves) <= state.spare {
                let mut child = state;
                self.carry(&mut child, ball, from, hole, moves);
                self.vacate(child, outer, 1 << entry, &mut |child| children.push(child));
            }
        };
        for slot in RIM_SLOTS {
            if state.balls[slot] != OTHER && slot != entry && slot != outer {
                fetch(state.balls[slot], slot);
            }
        }
        for (face, crossed) in state.crossed.iter().enumerate() {
            for (ball, _) in SPOKE_COLOURS {
                if crossed[usize::from(ball)] > 0 {
                    fetch(ball, rim_of(face));
                }
            }
        }
    }

    /// Reports each way to take the ball out of an outer slot. It crosses either to its own outer
    /// slot, whose ball must then go too, or elsewhere. It cannot go to a slot in the set `taken`.
    #[inline]
    fn vacate(&self, state: State, outer: usize, taken: u64, report: &mut dyn FnMut(State)) {
        let ball = state.balls[outer];
        if ball == OTHER {
            return report(state);
        }
        let elsewhere = rim_of(1 - face(outer));
        if self.waste(&state, ball, outer, elsewhere, 1) <= state.spare {
            let mut child = state;
            self.carry(&mut child, ball, outer, elsewhere, 1);
            report(child);
        }
        let is_own = |&slot: &usize| colour(slot) == i16::from(ball) && face(slot) != face(outer);
        if let Some(own) = OUTER_SLOTS.into_iter().find(is_own).filter(|own| taken >> own & 1 == 0)
        {
            self.vacate(state, own, taken | 1 << outer, &mut |mut child| {
                self.carry(&mut child, ball, outer, own, 1);
                report(child);
            });
        }
    }

    #[inline(always)]
    fn waste(&self, state: &State, ball: u8, from: usize, to: usize, moves: i8) -> i8 {
        moves + self.heights.change(&state.excess, ball, from, to)
    }

    /// Takes a ball to the hole, or to a vacant place on the rim, in this many moves.
    #[inline(always)]
    fn carry(&self, state: &mut State, ball: u8, from: usize, to: usize, moves: i8) {
        state.spare -= self.waste(state, ball, from, to, moves);
        self.heights.shift(&mut state.excess, ball, from, to);
        let weights = &self.weights[usize::from(ball)];
        state.key = state.key + weights[to] - weights[from];
        match from.checked_sub(SLOTS) {
            Some(face) => state.crossed[face][usize::from(ball)] -= 1,
            None => state.balls[from] = if is_rim(from) { OTHER } else { 0 },
        }
        match to.checked_sub(SLOTS) {
            Some(face) => state.crossed[face][usize::from(ball)] += 1,
            None => state.balls[to] = ball,
        }
    }
}

/// What a ball of each colour adds to a state's key in each place. The key has a digit for the ball
/// in each slot of a spoke. For each colour it has one for the count in each face's arcs, and one
/// for the count that have crossed to each face. Those in the colour's own arc are the rest.
fn weights() -> [[u128; PLACES]; COLOURS] {
    let mut weights = [[0; PLACES]; COLOURS];
    let mut unit = 1;
    for slot in (0..SLOTS).filter(|&slot| is_spoke(slot)) {
        for (ball, _) in SPOKE_COLOURS {
            weights[usize::from(ball)][slot] = unit * u128::from(ball);
        }
        weights[usize::from(OTHER)][slot] = if is_rim(slot) { 0 } else { unit * u128::from(OTHER) };
        unit *= COLOURS as u128;
    }
    for (ball, count) in SPOKE_COLOURS {
        let weights = &mut weights[usize::from(ball)];
        for side in 0..2 {
            let is_other_arc = |slot| !is_spoke(slot) && colour(slot) != i16::from(ball);
            for slot in (0..SLOTS).filter(|&slot| face(slot) == side && is_other_arc(slot)) {
                weights[slot] = unit;
            }
            unit *= count + 1;
            weights[rim_of(side)] = unit;
            unit *= count + 1;
        }
    }
    weights
}
