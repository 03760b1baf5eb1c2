//! Search closes in on the shortest solution from both sides. A finder (beam search) brings the
//! length down, a prover (IDA*) pushes the lower bound up, and the two take turns in short slices.
//!
//! For the browser this crate is compiled for size and its caller for speed. The way from
//! [`Search::advance`] to each prover and finder is `#[inline]`, so that their loops are compiled
//! with the caller. Bulky entry points that run once are `#[inline(never)]`, so that they are not.

mod backspin;
mod beads;
mod beam;
mod ida;
mod plain;
mod space;
mod stacks;
mod tables;
#[cfg(test)]
mod tests;
mod tiered;
mod tiles;

use alloc::{boxed::Box, vec::Vec};

pub use tables::Tables;

use self::{
    beam::Beam,
    ida::Ida,
    plain::Plain,
    space::{Code, Space},
};
use crate::{Board, Move, Puzzle, method, rules::End};

/// Work is counted in rough nanoseconds. The clock is read between slices of this much.
const SLICE: usize = 200_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    Short,
    Proof,
}

/// What a slice of search came to.
enum Outcome {
    Working,
    /// Nothing is shorter than this.
    AtLeast(usize),
    /// A solution; from a prover, a shortest one.
    Found(Vec<Code>),
    /// Moves that get near the goal, after which the finder lost its way.
    Stalled(Vec<Code>),
    /// No more can be done in the memory that there is.
    Spent,
}

trait Prover {
    /// Looks for a solution of `at_least` moves, there being none shorter.
    fn advance(&mut self, tables: &mut Tables, at_least: usize, work: usize) -> Outcome;
}

trait Finder {
    /// Looks for a solution of fewer than `to_beat` moves.
    fn advance(&mut self, to_beat: usize, time: Time, work: usize) -> Outcome;
}

/// The seconds that the finder has had, and that it can expect.
#[derive(Clone, Copy)]
struct Time {
    spent: f64,
    left: f64,
}

/// The searches that suit a board.
struct Plan {
    prover: Option<Box<dyn Prover>>,
    finder: Option<Box<dyn Finder>>,
    /// Whether the prover usually finishes within a second on a scramble of this size.
    within_reach: bool,
}

impl Plan {
    #[inline]
    fn of(board: &Board) -> Self {
        match board.puzzle() {
            Puzzle::Beads(track) => beads::plan(track, board),
            Puzzle::Tiles(grid) => tiles::plan(grid, board),
            Puzzle::Stack(stack) => stacks::plan(stack, board),
            Puzzle::Backspin => Self::over(backspin::Disk::new(board), None, false),
        }
    }

    /// A beam over the space, with a tuned prover or else plain IDA* on the space's own bound.
    fn over<S: Space>(space: S, tuned: Option<Box<dyn Prover>>, within_reach: bool) -> Self {
        let prover = tuned.unwrap_or_else(|| Box::new(Ida::new(Plain::new(space.clone()))));
        Self { prover: Some(prover), finder: Some(Box::new(Beam::new(space))), within_reach }
    }
}

/// The bound that needs no search and no tables.
#[inline(never)]
pub(crate) fn first_bound(board: &Board) -> usize {
    fn of(mut space: impl Space) -> usize {
        space.bound(&space.start()) as usize
    }
    match board.puzzle() {
        Puzzle::Beads(track) => of(beads::Row::new(track, board)),
        Puzzle::Tiles(grid) => of(tiles::Tray::new(grid, board)),
        Puzzle::Stack(stack) => of(stacks::Pile::new(stack, board)),
        Puzzle::Backspin => of(backspin::Disk::new(board)),
    }
}

pub(crate) struct Search {
    board: Board,
    aim: Aim,
    best: Vec<Move>,
    at_least: usize,
    plan: Option<Plan>,
    proving: f64,
    finding: f64,
    /// How long the method took, which is what finishing a stalled beam will cost.
    method_seconds: f64,
}

impl Search {
    pub(crate) fn new(board: &Board, solution: Vec<Move>, aim: Aim) -> Self {
        let (best, at_least) = (without_retracing(board, solution), first_bound(board));
        Self {
            board: board.clone(),
            aim,
            best,
            at_least,
            plan: None,
            proving: 0.0,
            finding: 0.0,
            method_seconds: 0.0,
        }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn best(&self) -> &[Move] {
        &self.best
    }

    pub(crate) fn lower_bound(&self) -> usize {
        self.at_least
    }

    #[inline]
    pub(crate) fn advance(
        &mut self,
        tables: &mut Tables,
        clock: &mut dyn FnMut() -> f64,
        pause: f64,
        deadline: f64,
    ) -> bool {
        let mut now = clock();
        if self.plan.is_none() {
            self.method_seconds = now;
        }
        loop {
            if self.at_least >= self.best.len() || now >= deadline {
                return true;
            }
            let Some(proving) = self.slice(tables, deadline - now) else { return true };
            let began = core::mem::replace(&mut now, clock());
            *if proving { &mut self.proving } else { &mut self.finding } += now - began;
            if now >= pause {
                return self.at_least >= self.best.len() || now >= deadline;
            }
        }
    }

    /// Gives a slice to whichever search is behind its share. Returns whether that was the
    /// prover, or `None` if both are spent.
    #[inline]
    fn slice(&mut self, tables: &mut Tables, seconds_left: f64) -> Option<bool> {
        let plan = self.plan.get_or_insert_with(|| Plan::of(&self.board));
        // The prover starts alone, since it settles easy boards at once.
        let (head_start, finder_share) = match (self.aim, plan.within_reach) {
            (Aim::Proof, true) => (0.25, 0.08),
            (Aim::Proof, false) => (0.02, 0.15),
            (Aim::Short, true) => (0.02, 0.25),
            (Aim::Short, false) => (0.02, 0.97),
        };
        let head_start = f64::min(head_start, 0.1 * (seconds_left + self.proving));
        let finders_turn = self.finding < finder_share * (self.finding + self.proving - head_start);
        match (&mut plan.prover, &mut plan.finder) {
            (prover, Some(finder)) if finders_turn || prover.is_none() => {
                let time = Time { spent: self.finding, left: finder_share * seconds_left };
                match finder.advance(self.best.len(), time, SLICE) {
                    Outcome::Found(codes) => self.offer(decode(&self.board, &codes).0),
                    Outcome::Stalled(codes) if seconds_left > 3.0 * self.method_seconds => {
                        let (mut moves, stalled) = decode(&self.board, &codes);
                        moves.extend(method::moves(&method::solve(&stalled)));
                        self.offer(moves);
                    }
                    Outcome::Spent => plan.finder = None,
                    _ => {}
                }
                Some(false)
            }
            (Some(prover), _) => {
                match prover.advance(tables, self.at_least, SLICE) {
                    Outcome::AtLeast(length) => self.at_least = self.at_least.max(length),
                    Outcome::Found(codes) => self.offer(decode(&self.board, &codes).0),
                    Outcome::Spent => plan.prover = None,
                    _ => {}
                }
                Some(true)
            }
            _ => None,
        }
    }

    fn offer(&mut self, solution: Vec<Move>) {
        let solution = without_retracing(&self.board, solution);
        if solution.len() < self.best.len() {
            self.best = solution;
        }
    }
}

/// The moves that codes stand for, and the board after them.
fn decode(start: &Board, codes: &[Code]) -> (Vec<Move>, Board) {
    let mut board = start.clone();
    let moves = codes.iter().map(|&code| {
        let number = usize::from(code);
        let mv = match board.puzzle() {
            Puzzle::Beads(_) => Move::Turn(number),
            Puzzle::Tiles(_) => Move::Tile(board.pieces()[number]),
            Puzzle::Stack(_) if code > stacks::RIGHT => {
                Move::Flip(End::Right, usize::from(code - stacks::RIGHT))
            }
            Puzzle::Stack(stack) => Move::Flip(stack.ends()[0], number),
            Puzzle::Backspin => Move::Ball(number),
        };
        board.play(mv).expect("search makes only legal moves");
        mv
    });
    (moves.collect(), board)
}

/// Drops every move that is taken straight back, as happens where two steps meet.
fn without_retracing(start: &Board, moves: Vec<Move>) -> Vec<Move> {
    let mut board = start.clone();
    let mut kept: Vec<(Move, Move)> = Vec::new();
    for mv in moves {
        let back = board.play(mv).expect("solvers make only legal moves");
        if kept.pop_if(|(_, undoing)| *undoing == mv).is_none() {
            kept.push((mv, back));
        }
    }
    kept.into_iter().map(|(mv, _)| mv).collect()
}
