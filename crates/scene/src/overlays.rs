//! Which effects and guidance a frame puts over a drawing, and in what order.

use alloc::vec::Vec;

use permuzzle_engine::{Action, Move, teaching::Relocation};

use crate::{
    Frame, Marks, Motion, Pose, Scene, Sprite,
    drawings::{Drawing, Moment, actions},
    effects, guidance,
};

pub(crate) fn add(scene: &mut Scene, drawing: &dyn Drawing, moment: &Moment, frame: &Frame) {
    let pose = moment.pose;
    if let Marks::Sketch(pieces) = &frame.marks {
        for sprite in &mut scene.sprites {
            if sprite.place.is_some_and(|place| pieces[place].is_none()) {
                guidance::blank_out(sprite);
            }
        }
    }
    if let Marks::Sets(sets) = &frame.marks {
        guidance::tint(scene, sets);
    } else if frame.has_ticks {
        let mut homes = drawing.homes(pose.board());
        let moving = moved_places(pose, moment.moves);
        homes.retain(|place| !moving.contains(place));
        // While an aim is set, a piece that is home only by chance may well have to move.
        homes.retain(|&place| {
            frame.relocations.is_empty() || frame.finished.contains(&pose.ids()[place])
        });
        guidance::tick(scene, &homes);
    }
    guidance::dim(scene, &frame.finished);
    if let Some((place, at)) = frame.carried {
        effects::carry(scene, place, at);
    }
    if let Some(t) = frame.celebration {
        drawing.celebration().add(scene, t);
    }
    // Two marked balls would leave a doubt as to which is meant.
    if !frame.uses_keys && (frame.has_cue || !frame.focus.is_empty()) {
        scene.sprites.retain(|sprite| sprite.key.0 != "facing");
    }
    if moment.moves.is_empty() {
        let layer = Layer { scene, drawing, pose };
        let destinations = frame.relocations.iter().enumerate();
        let destinations =
            destinations.filter_map(|(number, &relocation)| layer.destination(relocation, number));
        let sprites = Vec::from_iter(destinations);
        scene.sprites.extend(sprites);
    }
    match &frame.marks {
        Marks::Places(places) if frame.motion.is_none() && !places.is_empty() => {
            let ids = places.iter().filter_map(|&place| pose.ids().get(place).copied());
            effects::ring(scene, &Vec::from_iter(ids));
        }
        Marks::Blocks => {}
        _ => effects::ring(scene, &frame.focus),
    }
    let layer = Layer { scene, drawing, pose };
    let arrow = frame.arrow.filter(|_| moment.moves.is_empty()).and_then(|mv| layer.arrow(mv));
    let cue = frame.has_cue.then(|| layer.cue()).flatten();
    scene.sprites.extend(arrow.into_iter().chain(cue));
    if frame.picked.or(frame.cursor).is_some() {
        effects::outline_places(scene, frame, drawing.hole(pose));
    }
}

fn moved_places(pose: &Pose, moves: &[Move]) -> Vec<usize> {
    let actions = actions(pose, moves);
    actions.into_iter().flat_map(|action| action.moved(pose.ids().len())).collect()
}

/// A picture so far, for what has to be placed by where its pieces are.
struct Layer<'a> {
    scene: &'a Scene,
    drawing: &'a dyn Drawing,
    pose: &'a Pose,
}

impl Layer<'_> {
    /// The piece in a place, or else the hole.
    fn sprite_in(&self, place: usize) -> Option<Sprite> {
        let sprites = || self.scene.sprites.iter();
        let piece = sprites().find(|sprite| sprite.place == Some(place));
        let drawn = piece.or(sprites().find(|sprite| sprite.key.0 == "hole"));
        drawn.cloned().or_else(|| self.drawing.hole(self.pose))
    }

    fn destination(&self, Relocation { from, to }: Relocation, number: usize) -> Option<Sprite> {
        let piece = self.sprite_in(from).filter(|_| from != to)?;
        let other = self.sprite_in(to)?;
        let at = self.drawing.centre_in_place_of(&piece, &other);
        Some(guidance::destination(&piece, at, other.scale, number))
    }

    fn arrow(&self, mv: Move) -> Option<Sprite> {
        match self.pose.board().action(mv).ok()? {
            Action::Slide { from, to } => Some(guidance::slide_arrow(
                self.scene,
                self.sprite_in(from)?.at,
                self.sprite_in(to)?.at,
            )),
            Action::Permute(_) => None,
            reversal @ Action::Reverse { .. } => {
                let places = reversal.moved(self.pose.ids().len());
                let pieces = Vec::from_iter(places.filter_map(|place| self.sprite_in(place)));
                guidance::reversal_arrow(self.scene, &pieces)
            }
        }
    }

    /// A hand on a piece that a tap would move. Which one has nothing to do with the solution.
    fn cue(&self) -> Option<Sprite> {
        let pieces =
            Vec::from_iter(self.scene.sprites.iter().filter(|sprite| sprite.place.is_some()));
        let (earlier, later) = pieces.split_at(pieces.len() / 2);
        let makes_one_move = |at| match self.drawing.tap(self.pose, at) {
            Some(Motion::Play(moves)) => moves.len() == 1,
            _ => false,
        };
        let piece =
            later.iter().chain(earlier.iter().rev()).find(|piece| makes_one_move(piece.at))?;
        Some(guidance::hand(self.scene, piece.at))
    }
}
