//! What each toy does when it is solved. It begins and ends at rest, under a burst of confetti.

use alloc::vec;

use crate::{
    Point, Scene, Shape, Sprite, Turn, ease,
    geometry::{ORIGIN, arch, phase, point, wrap},
    paint::{CUISENAIRE, Paint},
};

#[derive(Clone, Copy)]
pub(crate) enum Celebration {
    /// The beads run a lap, or the disk spins, by this many notches.
    Lap(Turn),
    /// The pancakes are tossed, and the top one goes this high.
    Toss(f32),
    /// Each book in turn hops this high.
    Hop(f32),
    /// Each tile in turn pirouettes.
    Pirouette,
    /// Each piece in turn swells.
    Ripple,
}

impl Celebration {
    /// How far the toy has slid or turned, `t` of the way through.
    pub fn turn(self, from: Turn, t: f32) -> Turn {
        let Self::Lap(lap) = self else { return from };
        [0, 1].map(|i| from[i] + lap[i] * ease(phase(t, 0.0, 0.85)))
    }

    /// Moves the pieces, and throws the confetti.
    pub fn add(self, scene: &mut Scene, t: f32) {
        let last = scene.sprites.iter().filter_map(|sprite| sprite.place).max().unwrap_or(0);
        for sprite in &mut scene.sprites {
            if let Some(place) = sprite.place {
                self.animate(sprite, place as f32 / (last + 1) as f32, t);
            }
        }
        throw_confetti(scene, t);
    }

    /// Moves a piece that is `share` of the way along the places.
    fn animate(self, piece: &mut Sprite, share: f32, t: f32) {
        let in_turn = phase(t, 0.45 * share, 0.45 * share + 0.35);
        match self {
            Self::Lap(_) => {}
            Self::Toss(height) => {
                let bounces = arch(phase(t, 0.0, 0.5)) + 0.35 * arch(phase(t, 0.5, 0.8));
                piece.at.y -= height * (1.0 - share) * bounces;
            }
            Self::Hop(height) => piece.at.y -= height * arch(in_turn),
            Self::Pirouette => {
                piece.angle += 360.0 * ease(in_turn);
                piece.scale *= 1.0 - 0.35 * arch(in_turn);
            }
            Self::Ripple => piece.scale *= 1.0 + 0.13 * arch(in_turn),
        }
    }
}

fn throw_confetti(scene: &mut Scene, t: f32) {
    const CONFETTI: usize = 40;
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
