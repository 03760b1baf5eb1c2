//! What is laid over any drawing to help a player: ticks, dimming, destinations, arrows and a hand.

use alloc::vec;

use crate::{
    Point, Scene, Shape, Sprite,
    geometry::{ORIGIN, arch, point},
    paint::{ACCENT, DARK, GOOD, Paint, WHITE},
    shape::Form,
};

/// Puts a tick on the pieces in these places.
pub(crate) fn tick(scene: &mut Scene, places: &[usize]) {
    let is_ticked =
        |sprite: &&mut Sprite| sprite.place.is_some_and(|place| places.contains(&place));
    for sprite in scene.sprites.iter_mut().filter(is_ticked) {
        let (at, radius) = match sprite.body[0].form {
            Form::Rect { rect, .. } if rect.width() > 1.2 * rect.height() => {
                (point(rect.right - 0.24, 0.0), 0.17)
            }
            Form::Rect { rect, .. } => (point(rect.right - 0.15, rect.top + 0.15), 0.105),
            _ => (point(0.3, -0.31), 0.15),
        };
        let stroke = [point(-0.5, 0.05), point(-0.15, 0.4), point(0.5, -0.35)];
        sprite.label.extend([
            Shape::circle(at, radius).fill(GOOD).stroke(WHITE, 0.2 * radius),
            Shape::line(stroke.map(|corner| at + corner * radius)).stroke(WHITE, 0.28 * radius),
        ]);
    }
}

pub(crate) fn dim(scene: &mut Scene, ids: &[u16]) {
    for sprite in &mut scene.sprites {
        if sprite.place.is_some() && ids.contains(&sprite.key.1) {
            sprite.opacity *= 0.45;
        }
    }
}

/// A broken outline of a piece, where it is going.
pub(crate) fn destination(piece: &Sprite, at: Point, scale: f32, number: usize) -> Sprite {
    let bare = piece.body[0].clone().fill(Paint::None).opacity(1.0);
    let body = vec![bare.clone().stroke(WHITE, 0.14), bare.stroke(GOOD, 0.085).dashed()];
    Sprite { scale, ..Sprite::new("destination", at, body).numbered(number) }
}

/// An arrow between two points. One that shows a reversal is bowed, and has a head at each end.
pub(crate) fn arrow(scene: &Scene, from: Point, to: Point, is_reversal: bool) -> Sprite {
    const PARTS: usize = 16;
    let size = 0.1 * gauge(scene);
    let way = to - from;
    let bow = way.rotated(-90.0) * if is_reversal || way.length() > 1.5 { 0.3 } else { 0.0 };
    // Its ends stop short, so as not to hide what is written on the pieces.
    let margin = (0.33 / way.length()).min(0.3);
    let along = |part: usize| {
        let t = margin + (1.0 - 1.6 * margin) * part as f32 / PARTS as f32;
        way * t + bow * arch(t)
    };
    let head = |tip, before| {
        Shape::chevron(along(tip), 2.2 * size, (along(tip) - along(before)).bearing())
    };
    let mut parts = vec![Shape::line((0..=PARTS).map(along)), head(PARTS, PARTS - 1)];
    parts.extend(is_reversal.then(|| head(0, 1)));
    let edges = parts.iter().map(|part| part.clone().stroke(WHITE, 1.7 * size));
    let body = edges.chain(parts.iter().map(|part| part.clone().stroke(ACCENT, size))).collect();
    Sprite::new("arrow", from, body)
}

/// A hand whose finger touches a point.
pub(crate) fn hand(scene: &Scene, at: Point) -> Sprite {
    #[rustfmt::skip]
    const OUTLINE: [(f32, f32); 18] = [
        (-0.09, 0.05), (0.0, -0.01), (0.09, 0.05), (0.09, 0.4), (0.2, 0.36), (0.27, 0.43),
        (0.36, 0.42), (0.42, 0.5), (0.5, 0.5), (0.55, 0.6), (0.52, 0.85), (0.44, 1.05),
        (0.02, 1.05), (-0.14, 0.85), (-0.34, 0.62), (-0.3, 0.53), (-0.2, 0.54), (-0.09, 0.66),
    ];
    let outline = Shape::polygon(OUTLINE.map(|(x, y)| point(x, y).rotated(-20.0)));
    let body = vec![outline.fill(WHITE).stroke(DARK, 0.05)];
    Sprite { scale: gauge(scene), ..Sprite::new("hand", at + point(0.24, 0.2), body) }
}

/// Turns a piece into an empty outline with a question mark in it.
pub(crate) fn blank_out(piece: &mut Sprite) {
    let bare = piece.body[0].clone().fill(WHITE).opacity(0.9);
    piece.body = vec![bare.stroke(DARK, 0.04).dashed()];
    piece.label = vec![Shape::text(ORIGIN, 0.36, 0.0, "?".into()).opacity(0.7)];
}

/// The size, in pieces, at which a mark suits the whole picture.
fn gauge(scene: &Scene) -> f32 {
    (0.1 * libm::sqrtf(scene.view.width() * scene.view.height())).max(0.6)
}
