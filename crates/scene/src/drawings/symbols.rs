//! A symbol for each Backspin colour, so that colour is never the only cue.

use permuzzle_engine::Piece;

use crate::{Point, Shape, geometry::point, paint::Paint, shape::Segment};

/// The symbol of colour 1 to 12, fitting a circle of `radius`.
pub(super) fn symbol(colour: Piece, centre: Point, radius: f32, paint: Paint) -> Shape {
    let at = |x: f32, y: f32| centre + point(x, y) * radius;
    let star = |corners: u8, inner: f32| {
        let corner = move |i: u8| {
            Point::polar(
                if i.is_multiple_of(2) { 1.1 } else { inner },
                f32::from(i) * 180.0 / f32::from(corners),
            )
        };
        Shape::polygon((0..2 * corners).map(corner).map(|corner| at(corner.x, corner.y)))
    };
    let strokes = |lines: [[Point; 2]; 2]| {
        Shape::path(
            lines.into_iter().flat_map(|[from, to]| [Segment::Jump(from), Segment::Line(to)]),
        )
        .stroke(paint, 0.45 * radius)
    };
    let lobe = |to| Segment::Arc { to, radius: 0.5 * radius };
    let symbol = match colour {
        1 => Shape::path([
            Segment::Jump(at(0.0, 0.95)),
            Segment::Line(at(-0.82, 0.05)),
            lobe(at(0.0, -0.5)),
            lobe(at(0.82, 0.05)),
        ])
        .fill(paint),
        2 => star(5, 0.48).fill(paint),
        3 => Shape::rect(centre, 1.45 * radius, 1.45 * radius, 0.12 * radius).fill(paint),
        4 => Shape::polygon([at(0.0, -1.0), at(0.95, 0.7), at(-0.95, 0.7)]).fill(paint),
        5 => star(2, 0.75).fill(paint),
        6 => Shape::circle(centre, 0.68 * radius).stroke(paint, 0.4 * radius),
        7 => strokes([[at(-0.75, 0.0), at(0.75, 0.0)], [at(0.0, -0.75), at(0.0, 0.75)]]),
        8 => Shape::circle(centre, 0.62 * radius).fill(paint),
        9 => strokes([[at(-0.65, -0.42), at(0.65, -0.42)], [at(-0.65, 0.42), at(0.65, 0.42)]]),
        10 => star(4, 0.36).fill(paint),
        11 => strokes([[at(-0.6, -0.6), at(0.6, -0.6)], [at(0.0, -0.6), at(0.0, 0.7)]]),
        _ => strokes([[at(-0.65, -0.6), at(0.0, 0.65)], [at(0.65, -0.6), at(0.0, 0.65)]]),
    };
    symbol.marking()
}

/// The character that looks most like the symbol of colour 1 to 12, for use in a sentence.
pub fn symbol_character(colour: Piece) -> &'static str {
    match colour {
        // Without the selector, a phone draws a red emoji.
        1 => "♥\u{fe0e}",
        2 => "★",
        3 => "■",
        4 => "▲",
        5 => "◆",
        6 => "○",
        7 => "+",
        8 => "●",
        9 => "=",
        10 => "✦",
        11 => "T",
        _ => "V",
    }
}
