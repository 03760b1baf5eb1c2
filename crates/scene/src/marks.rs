//! What the Explore views point out on a toy.

use alloc::{vec, vec::Vec};

use permuzzle_engine::maths::{
    blocks::{BLOCK, Whole},
    pancakes,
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

/// A block's letter on a tab along its beads, for a line that stands at `tilt`.
pub(crate) fn block_label(whole: Whole, tilt: f32) -> Sprite {
    let centre = point(whole.start as f32 + (BLOCK - 1) as f32 / 2.0, -1.2).rotated(tilt);
    let tab = Shape::rect(ORIGIN, BLOCK as f32 - 0.2, 1.05, 0.3);
    let body = vec![tab.fill(Paint::Rgb(block_colour(whole.block))).stroke(DARK, 0.04)];
    let label = vec![Shape::text(ORIGIN, 0.85, 0.0, whole.name)];
    Sprite { angle: tilt, label, ..Sprite::new("block", centre, body).numbered(whole.block) }
}
