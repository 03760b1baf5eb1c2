//! What is laid over any drawing: highlights, a piece in the hand, and the celebration.

use alloc::{vec, vec::Vec};

use crate::{
    Frame, Point, Scene, Shape, Sprite,
    geometry::{ORIGIN, arch, phase, point, wrap},
    paint::{ACCENT, CUISENAIRE, DARK, Paint, WHITE},
};

/// An outline that shows on every colour: the accent, edged with white.
pub(crate) fn highlight(outline: &Shape, width: f32) -> Vec<Shape> {
    let bare = outline.clone().fill(Paint::None).opacity(1.0);
    vec![bare.clone().stroke(WHITE, 1.7 * width), bare.stroke(ACCENT, width)]
}

pub(crate) fn ring(scene: &mut Scene, ids: &[u16]) {
    let focused =
        scene.sprites.iter().filter(|sprite| sprite.place.is_some() && ids.contains(&sprite.key.1));
    let ring = |piece: &Sprite| Sprite {
        key: ("focus", piece.key.1),
        place: None,
        body: highlight(&piece.body[0], 0.075),
        label: Vec::new(),
        ..*piece
    };
    let rings: Vec<Sprite> = focused.map(ring).collect();
    scene.sprites.extend(rings);
}

/// Outlines the picked place and the cursor's. `hole` stands in where a place has no piece.
pub(crate) fn outline_places(scene: &mut Scene, frame: &Frame, hole: Option<Sprite>) {
    let outline = |name, place: Option<usize>, paint, width: f32| {
        let piece = scene.sprites.iter().find(|sprite| place.is_some() && sprite.place == place);
        let piece = piece.or(place.and(hole.as_ref()))?;
        let bare = piece.body[0].clone().fill(Paint::None).opacity(1.0);
        let body = vec![bare.clone().stroke(WHITE, width + 0.06), bare.stroke(paint, width)];
        Some(Sprite { key: (name, 0), place: None, body, label: Vec::new(), ..*piece })
    };
    let outlines = [
        outline("picked", frame.picked, ACCENT, 0.15),
        outline("cursor", frame.cursor, DARK, 0.06),
    ];
    scene.sprites.extend(outlines.into_iter().flatten());
}

pub(crate) fn carry(scene: &mut Scene, place: usize, at: Point) {
    if let Some(index) = scene.sprites.iter().position(|sprite| sprite.place == Some(place)) {
        let piece = scene.sprites.remove(index);
        scene.sprites.push(Sprite { at, scale: 1.06, opacity: 0.92, ..piece });
    }
}

/// A ripple runs through the pieces in order, under a burst of confetti.
pub(crate) fn celebrate(scene: &mut Scene, t: f32) {
    const CONFETTI: usize = 70;
    let pieces = scene.sprites.iter().filter(|sprite| sprite.place.is_some()).count();
    for sprite in &mut scene.sprites {
        if let Some(place) = sprite.place {
            let start = 0.4 * place as f32 / pieces as f32;
            sprite.scale *= 1.0 + 0.13 * arch(phase(t, start, start + 0.18));
        }
    }
    let (view, flight) = (scene.view, 1.0 - (1.0 - t) * (1.0 - t) * (1.0 - t));
    let reach = 0.3 * (view.width() + view.height());
    scene.sprites.extend((0..CONFETTI).map(|i| {
        // Irrational steps scatter the scraps evenly with no need for a random source.
        let spread = |step: f32| wrap(i as f32 * step, 1.0);
        let thrown =
            Point::polar(reach * (0.25 + 0.75 * spread(0.754_877)), 360.0 * spread(0.618_034));
        let at =
            view.centre() + thrown * flight + point(0.0, reach * (0.55 * t * t - 0.2 * flight));
        let colour = Paint::Rgb(CUISENAIRE[[1, 2, 3, 4, 8, 9][i % 6]]);
        let scrap = Shape::rect(ORIGIN, 0.036 * reach, 0.018 * reach, 0.004 * reach).fill(colour);
        let (angle, opacity) = (
            1100.0 * (spread(0.569_84) - 0.5) * (t + 0.3),
            phase(t, 0.0, 0.04) - phase(t, 0.7, 1.0),
        );
        Sprite { angle, opacity, ..Sprite::new("confetti", at, vec![scrap]).numbered(i) }
    }));
}
