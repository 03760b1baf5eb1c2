//! A learner who has taken the Sliding tiles course, and can see a way for the gap alone.

use std::collections::{HashSet, VecDeque};

use permuzzle_engine::{
    Move, Piece,
    rules::{hole, place_of},
};

use super::Learner;

const SIDE: usize = 4;

pub fn solve(me: &mut Learner) {
    me.recall(
        "course_tiles_alone_practise",
        "two rows from the top, then the columns from the left",
    );
    let mut done = Vec::new();
    for row in [0, SIDE] {
        for cell in [row, row + 1] {
            assert!(walk(me, cell, cell, &done), "stuck at {:?}", me.pieces());
            done.push(cell);
        }
        fill_pair(me, [row + 2, row + 3], SIDE, &mut done);
    }
    for top in [2 * SIDE, 2 * SIDE + 1] {
        me.recall("course_tiles_columns_because", "do the corner trick sideways");
        fill_pair(me, [top, top + SIDE], 1, &mut done);
    }
    me.recall("course_tiles_columns_because", "The last three just go round");
    let square = [10, 11, 15, 14];
    while !me.board().is_solved() {
        let at = square.iter().position(|&cell| cell == hole(me.pieces())).unwrap();
        slide(me, square[(at + 1) % square.len()]);
    }
}

/// Fills the last two cells of a line. `inward` is the step from them toward the rest of the board.
fn fill_pair(me: &mut Learner, [first, corner]: [usize; 2], inward: usize, done: &mut Vec<usize>) {
    let sparing = |cells: &[usize]| [done, cells].concat();
    let behind = corner + inward;
    while cell_of(me, first) != first || cell_of(me, corner) != corner {
        me.recall("sequence_corner_recipe", "Park the first in the corner");
        assert!(walk(me, first, corner, done), "stuck at {:?}", me.pieces());
        me.recall("sequence_corner_recipe", "Bring the second up behind it");
        if walk(me, corner, behind, &sparing(&[corner])) {
            me.recall("sequence_corner_recipe", "Slide both home");
            let way = gap_way(me, first, &sparing(&[corner, behind])).unwrap();
            way.into_iter().chain([corner, behind]).for_each(|cell| slide(me, cell));
        } else {
            me.recall("sequence_rescue_recipe", "Walk it two squares away");
            let away = first + 2 * inward;
            assert!(walk(me, corner, away, done), "stuck at {:?}", me.pieces());
            me.recall("sequence_rescue_recipe", "Leave it there, and park the first tile again");
            assert!(walk(me, first, corner, &sparing(&[away])), "stuck at {:?}", me.pieces());
        }
    }
    done.extend([first, corner]);
}

/// Walks the tile that has this home to a cell, each step nearer. Returns whether it got there.
fn walk(me: &mut Learner, home: usize, to: usize, spared: &[usize]) -> bool {
    me.recall("sequence_circle_recipe", "Take the gap round the side of the tile");
    while cell_of(me, home) != to {
        let at = cell_of(me, home);
        let closed = [spared, &[at]].concat();
        let nearer = neighbours(at).filter(|&next| distance(next, to) < distance(at, to));
        let ways = Vec::from_iter(nearer.filter_map(|next| gap_way(me, next, &closed)));
        let Some(way) = me.any(&ways) else { return false };
        way.iter().chain([&at]).for_each(|&cell| slide(me, cell));
    }
    true
}

fn gap_way(me: &Learner, to: usize, closed: &[usize]) -> Option<Vec<usize>> {
    let gap = hole(me.pieces());
    let mut seen: HashSet<usize> = closed.iter().copied().chain([gap]).collect();
    let mut ways = VecDeque::from([(gap, Vec::new())]);
    while let Some((at, way)) = ways.pop_front() {
        if at == to {
            return Some(way);
        }
        let onward = neighbours(at).filter(|&next| seen.insert(next));
        ways.extend(onward.map(|next| (next, [&way[..], &[next]].concat())));
    }
    None
}

fn slide(me: &mut Learner, cell: usize) {
    me.play(Move::Tile(me.pieces()[cell]));
}

/// The cell of the tile that has this home.
fn cell_of(me: &Learner, home: usize) -> usize {
    place_of(me.pieces(), home as Piece + 1)
}

fn neighbours(cell: usize) -> impl Iterator<Item = usize> {
    (0..SIDE * SIDE).filter(move |&other| distance(cell, other) == 1)
}

fn distance(a: usize, b: usize) -> usize {
    (a / SIDE).abs_diff(b / SIDE) + (a % SIDE).abs_diff(b % SIDE)
}
