//! A scene as black lines on white, for a printer or a photocopier.

use alloc::vec::Vec;

use crate::{
    Scene, Shape, Sprite,
    paint::{BLACK, Paint, WHITE},
    shape::Form,
};

/// A piece is one unit thick, so thicker outlines would fill a large board with ink.
const THICKEST_LINE: f32 = 0.12;

impl Scene {
    pub fn for_print(mut self) -> Self {
        let line = ((self.view.width() + self.view.height()) / 520.0).min(THICKEST_LINE);
        for Sprite { body, label, .. } in &mut self.sprites {
            for shapes in [body, label] {
                *shapes = shapes.iter().flat_map(|shape| outlined(shape, line)).collect();
            }
        }
        self
    }
}

fn outlined(shape: &Shape, line: f32) -> Vec<Shape> {
    let solid = Shape { opacity: 1.0, ..shape.clone() };
    let shapes = match (&shape.form, shape.fill) {
        (Form::Text { .. }, _) => [Some(solid.fill(BLACK)), None],
        (_, Paint::Shading(_)) => [None, None],
        _ if shape.is_marking && shape.fill == Paint::None => {
            [Some(solid.stroke(BLACK, shape.stroke_width)), None]
        }
        _ if shape.is_marking => [Some(solid.fill(BLACK).stroke(Paint::None, 0.0)), None],
        _ if shape.opacity < 0.7 => [None, None],
        // A broad stroke is a track or a groove.
        (_, Paint::None) if shape.stroke_width > 0.4 => [
            Some(solid.clone().stroke(BLACK, shape.stroke_width + 2.0 * line)),
            Some(solid.stroke(WHITE, shape.stroke_width)),
        ],
        (_, Paint::None) => [Some(solid.stroke(BLACK, line)), None],
        _ => [Some(solid.fill(WHITE).stroke(BLACK, line)), None],
    };
    shapes.into_iter().flatten().collect()
}
