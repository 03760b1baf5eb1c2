//! What is laid over any drawing: highlights, and a piece in the hand.

use alloc::{vec, vec::Vec};

use crate::{
    Frame, Point, Scene, Shape, Sprite,
    paint::{ACCENT, DARK, Paint, WHITE},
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
