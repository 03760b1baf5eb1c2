//! The oval that beads run round, measured in places.

use core::f32::consts::PI;

use crate::{
    Point,
    geometry::{point, wrap},
};

/// The shape of an oval track. Its upper straight lies along y = 0, with the turntable at x = 0.
pub(super) struct Oval {
    beads: f32,
    window: f32,
    pub straight: f32,
    pub radius: f32,
}

impl Oval {
    /// Sizes an oval. The turntable must fit on one straight and clear the other, so a wide one
    /// makes the track longer than its beads. Those off the turntable then spread out.
    pub(super) fn new(beads: usize, window: usize) -> Self {
        let (beads, window) = (beads as f32, window as f32);
        let radius = (window / 4.0 + 0.5).max(beads / (2.0 * PI + 6.4));
        Self { beads, window, radius, straight: (window + 0.5).max(beads / 2.0 - PI * radius) }
    }

    fn length(&self) -> f32 {
        2.0 * (self.straight + PI * self.radius)
    }

    /// The distance from one place to the next, off the turntable.
    fn spacing(&self) -> f32 {
        (self.length() - (self.window - 1.0)) / (self.beads - (self.window - 1.0))
    }

    /// Where the bead is that is `place` places on from the first on the turntable.
    pub(super) fn point_at(&self, place: f32) -> Point {
        let (place, last) = (wrap(place, self.beads), self.window - 1.0);
        let distance = place.min(last) + (place - last).max(0.0) * self.spacing();
        let along = wrap(distance - last / 2.0 + self.straight / 2.0, self.length());
        let lap = self.length() / 2.0;
        let on_half = wrap(along, lap);
        let bend = ((on_half - self.straight).max(0.0) / self.radius).to_degrees();
        let from_centre = point(on_half.min(self.straight) - self.straight / 2.0, 0.0)
            + Point::polar(self.radius, bend);
        point(0.0, self.radius) + from_centre * if along < lap { 1.0 } else { -1.0 }
    }

    /// The place on the track nearest to a point, and how far off the track the point is.
    pub(super) fn place_near(&self, at: Point) -> (f32, f32) {
        let half = self.straight / 2.0;
        let from_centre = at - point(0.0, self.radius);
        // The second half of the lap is the first, turned half a turn.
        let second = from_centre.x < -half || (from_centre.x <= half && from_centre.y > 0.0);
        let at = from_centre * if second { -1.0 } else { 1.0 };
        let from_spine = point((at.x - half).max(0.0), at.y);
        let bend = if at.x > half { from_spine.bearing().to_radians() * self.radius } else { 0.0 };
        let along = at.x.min(half) + half + bend + if second { self.length() / 2.0 } else { 0.0 };
        let last = self.window - 1.0;
        let distance = wrap(along - half + last / 2.0, self.length());
        (
            distance.min(last) + (distance - last).max(0.0) / self.spacing(),
            (from_spine.length() - self.radius).abs(),
        )
    }
}
