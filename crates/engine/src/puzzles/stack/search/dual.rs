//! Distinct pieces, searched from both ends of the solution at once.
//!
//! A last flip of a stack is a first flip of its inverse permutation, which has as many gaps. So
//! each node branches on whichever of the two has fewer flips that close a gap; with no flip to
//! spare, that is often none or one.
//!
//! A burnt piece is searched as two plain halves that are never parted.

use alloc::{vec, vec::Vec};

use super::{
    lookahead::Lookahead,
    numbering::{RIGHT, is_gap},
};
use crate::{
    rules::{Board, Stack},
    search::{Code, Seen, Tree},
};

/// Marks the code of a flip of the inverse.
const INVERSE: Code = 1024;
/// States are remembered only up to this size. Such trees have no trial, whose states would be
/// remembered as searched when they were not.
const MOST_REMEMBERED: u8 = 32;

/// The home of what is at each place, and the place of what has each home. Both go on past the
/// pieces as the identity, so the plate is the next entry. Fixed lengths let the compiler turn a
/// flip into a few vector instructions.
type Sides<const N: usize> = [[u8; N]; 2];

pub(super) struct Dual<const N: usize> {
    shelf: bool,
    size: u8,
    /// Entries to a piece, less one.
    halved: u8,
    levels: Vec<Sides<N>>,
    lookahead: Lookahead<N>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Window {
    start: u8,
    end: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    code: Code,
    side: u8,
    gaps: u8,
    is_trial: bool,
    /// The latest flip of each side, which is not worth repeating.
    last: [Window; 2],
}

/// The flips that close a gap.
#[derive(Default)]
struct Closing {
    windows: [Window; 4],
    count: usize,
}

impl<const N: usize> Dual<N> {
    /// `None` if sizes repeat or do not fit.
    pub(super) fn new(stack: Stack, board: &Board) -> Option<Self> {
        let halved = u8::from(stack.burnt);
        // The plate, the home after it and the lookahead's note of the top each take an entry.
        let size = Some(board.pieces().len() << halved).filter(|&size| size + 2 < N)?;
        let mut sides: Sides<N> = [core::array::from_fn(|place| place as u8); 2];
        for place in 0..size {
            let piece = board.pieces()[place >> halved];
            let mut alike =
                board.target().iter().enumerate().filter(|(_, goal)| goal.abs() == piece.abs());
            let (home, &goal) = alike.next().filter(|_| alike.next().is_none())?;
            let home =
                (home << halved) + ((place & usize::from(halved)) ^ usize::from(goal != piece));
            sides[0][place] = home as u8;
            sides[1][home] = place as u8;
        }
        Some(Self {
            shelf: stack.shelf,
            size: size as u8,
            halved,
            levels: vec![sides],
            lookahead: Lookahead::default(),
        })
    }

    #[inline(always)]
    fn closing(&self, homes: &[u8; N], places: &[u8; N]) -> Closing {
        let mut closing = Closing::default();
        let mut offer = |window, closes: bool| {
            closing.windows[closing.count % 4] = window;
            closing.count += usize::from(closes);
        };
        let at = |row: &[u8; N], index: u8| row[usize::from(index).min(N - 1)];
        let entries = self.size + u8::from(!self.shelf);
        for partner in [homes[0].wrapping_sub(1), homes[0] + 1] {
            let end = at(places, partner);
            let parts_a_gap = is_gap(at(homes, end.wrapping_sub(1)), partner);
            offer(
                Window { start: 0, end },
                (partner < entries) & (end & self.halved == 0) & parts_a_gap,
            );
        }
        if self.shelf {
            let outermost = at(homes, self.size - 1);
            for partner in [outermost.wrapping_sub(1), outermost + 1] {
                let start = at(places, partner) + 1;
                let parts_a_gap = is_gap(at(homes, start), partner);
                offer(
                    Window { start, end: self.size },
                    (partner < entries) & (start & self.halved == 0) & parts_a_gap,
                );
            }
        }
        closing
    }

    /// Reports each flip that closes no gap, and whether it opens one.
    fn other_flips(&self, homes: &[u8; N], mut report: impl FnMut(Window, bool)) {
        let size = usize::from(self.size);
        let mut consider = |start: usize, end: usize, staying: u8, leaving: u8, arriving: u8| {
            let had = is_gap(staying, leaving);
            let has = is_gap(staying, arriving);
            if has || !had {
                report(Window { start: start as u8, end: end as u8 }, has && !had);
            }
        };
        for count in (2..size + usize::from(!self.shelf)).step_by(1 << self.halved) {
            consider(0, count, homes[count], homes[count - 1], homes[0]);
            if self.shelf {
                let start = size - count;
                consider(start, size, homes[start - 1], homes[start], homes[size - 1]);
            }
        }
        if self.shelf {
            report(Window { start: 0, end: self.size }, false);
        }
    }
}

/// Reverses a window of `homes`, and renumbers `places` to match.
#[inline(always)]
fn flip<const N: usize>(
    [homes, places]: [&[u8; N]; 2],
    window: Window,
    [new_homes, new_places]: [&mut [u8; N]; 2],
) {
    let start = window.start;
    let len = window.end - window.start;
    let mirror = start.wrapping_add(window.end).wrapping_sub(1);
    let mut backwards = [[0; N]; 3];
    backwards[1] = core::array::from_fn(|i| homes[N - 1 - i]);
    let shifted =
        &backwards.as_flattened()[2 * N - usize::from(start) - usize::from(window.end)..][..N];
    for i in 0..N {
        let inside = 0u8.wrapping_sub(u8::from((i as u8).wrapping_sub(start) < len));
        new_homes[i] = shifted[i] & inside | homes[i] & !inside;
    }
    for i in 0..N {
        new_places[i] = if places[i].wrapping_sub(start) < len {
            mirror.wrapping_sub(places[i])
        } else {
            places[i]
        };
    }
}

impl<const N: usize> Tree for Dual<N> {
    type Node = Node;

    fn root(&mut self) -> (Node, usize) {
        let entries = &self.levels[0][0][..usize::from(self.size) + usize::from(!self.shelf)];
        let gaps = entries.windows(2).filter(|pair| is_gap(pair[0], pair[1])).count();
        (
            Node { code: 0, side: 0, gaps: gaps as u8, is_trial: false, last: Default::default() },
            gaps,
        )
    }

    /// The trial saves its spare flips for the last third of the gaps, where trying one costs little.
    fn trial_root(&mut self) -> Option<Node> {
        (self.size > MOST_REMEMBERED).then(|| Node { is_trial: true, ..self.root().0 })
    }

    #[inline(always)]
    fn expand(
        &mut self,
        node: &Node,
        depth: usize,
        left: usize,
        seen: &mut Seen,
        mut push: impl FnMut(Node),
    ) -> bool {
        self.lookahead.states_made = 0;
        if depth == self.levels.len() {
            self.levels.push([[0; N]; 2]);
        }
        if let [.., before, [first, second]] = &mut self.levels[..=depth] {
            let side = usize::from(node.side & 1);
            let after = if side == 0 { [first, second] } else { [second, first] };
            flip([&before[side], &before[1 - side]], node.last[side], after);
        }
        let sides = &self.levels[depth];
        if node.gaps == 0 && sides[0][0] == 0 {
            return true;
        }
        if node.is_trial && left == usize::from(node.gaps) && depth == 0 {
            // With no flip to spare, the trial would be the whole tree.
            return false;
        }
        let must_wait = node.is_trial && node.gaps > self.size / 3;
        let spare = if must_wait { 0 } else { left - usize::from(node.gaps) };
        if spare > 1 && self.size <= MOST_REMEMBERED {
            // A place's home fits five bits, and 25 places fit a key; halves come in pairs.
            let homes = sides[0][..self.size.into()].iter().step_by(1 << self.halved);
            if homes.len() <= 25
                && seen.covers(homes.fold(0, |key, &home| key << 5 | u128::from(home)), left)
            {
                return false;
            }
        }
        let [forward, backward] =
            [self.closing(&sides[0], &sides[1]), self.closing(&sides[1], &sides[0])];
        let mut side = usize::from(backward.count < forward.count);
        let is_plain_stack = !self.shelf && self.halved == 0;
        if spare == 0 && is_plain_stack && !node.is_trial && forward.count.min(backward.count) > 0 {
            let Some(better) = self.lookahead.side_to_try(sides, self.size, node.gaps, side) else {
                return false;
            };
            side = better;
        }
        let closing = if side == 0 { forward } else { backward };
        let mut child = |window: Window, gaps: u8| {
            let count = Code::from((window.end - window.start) >> self.halved);
            let code = count + if window.start > 0 { RIGHT } else { 0 } + INVERSE * side as Code;
            let mut last = node.last;
            if core::mem::replace(&mut last[side], window) != window {
                push(Node { code, side: side as u8, gaps, last, ..*node });
            }
        };
        if spare > 0 {
            self.other_flips(&sides[side], |window, opens| {
                if spare > usize::from(opens) {
                    child(window, node.gaps + u8::from(opens));
                }
            });
        }
        closing.windows[..closing.count].iter().for_each(|&window| child(window, node.gaps - 1));
        false
    }

    fn code(node: &Node) -> Code {
        node.code
    }

    /// Flips of the inverse come last, the first chosen last of all.
    fn solution(&self, path: &[Code]) -> Vec<Code> {
        let of_inverse = path.iter().rev().filter_map(|code| code.checked_sub(INVERSE));
        path.iter().copied().filter(|&code| code < INVERSE).chain(of_inverse).collect()
    }

    fn cost(&self) -> usize {
        25 + N / 4 + 10 * self.lookahead.states_made
    }
}
