//! What Explore or an author points out on a toy.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use permuzzle_engine::{
    Board,
    maths::{
        blocks::{self, BLOCK, Whole},
        pancakes,
    },
};

use crate::{
    Marks, Point, Pose, Shape, Sprite,
    geometry::{ORIGIN, point},
    paint::{DARK, Paint, WHITE, block_colour},
};

/// A flagged line along each gap, with the place before it. `seam` gives, for a place, where the
/// line after it begins and how it runs.
pub(crate) fn gaps(
    pose: &Pose,
    marks: &Marks,
    seam: impl Fn(usize) -> (Point, Point),
) -> Vec<(usize, Sprite)> {
    const FLAG: Paint = Paint::Rgb(0xe0197d);
    let mark = |place: usize| {
        let (start, along) = seam(place);
        let corner = |angle: f32| Point::polar(0.36, along.bearing() + angle);
        let flag = Shape::polygon([ORIGIN, corner(148.0), corner(-148.0)]).fill(FLAG);
        let line = Shape::line([ORIGIN, along]);
        let body =
            vec![line.clone().stroke(WHITE, 0.17), line.stroke(FLAG, 0.1), flag.stroke(FLAG, 0.08)];
        (place, Sprite::new("gap", start, body).numbered(place))
    };
    let places = if *marks == Marks::Gaps { pancakes::gaps(pose.board()) } else { Vec::new() };
    places.into_iter().map(mark).collect()
}

/// A lettered tab along each whole block of a line that stands at `tilt`, but for those with a bead
/// in the places that are `turning`.
pub(crate) fn block_tabs(
    board: &Board,
    marks: &Marks,
    turning: Option<Range<f32>>,
    tilt: f32,
) -> Vec<Sprite> {
    let labelled = board.labels().blocks();
    let wholes = match labelled.is_empty() && *marks == Marks::Blocks {
        true => blocks::whole(board),
        false => board.labels().whole_blocks(board.pieces()),
    };
    let tab = |whole: Whole| {
        let start = whole.start as f32;
        let length = labelled.get(whole.block).map_or(BLOCK, |beads| beads.len()) as f32;
        if turning
            .as_ref()
            .is_some_and(|places| start < places.end && places.start < start + length)
        {
            return None;
        }
        let centre = point(start + (length - 1.0) / 2.0, -1.2).rotated(tilt);
        let tab = Shape::rect(ORIGIN, length - 0.2, 1.05, 0.3);
        let body = vec![tab.fill(Paint::Rgb(block_colour(whole.block))).stroke(DARK, 0.04)];
        let label = vec![Shape::fitted_text(whole.name, 0.85, length - 0.3, 0.0)];
        let sprite = Sprite::new("block", centre, body).numbered(whole.block);
        Some(Sprite { angle: tilt, label, ..sprite })
    };
    wholes.into_iter().filter_map(tab).collect()
}
