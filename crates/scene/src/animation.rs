//! A game's moves as the frames of an animation.

use alloc::{string::String, vec, vec::Vec};

use permuzzle_engine::History;
use permuzzle_messages::Language;

use crate::{Backdrop, Frame, Motion, Pose, Sprite, Stage, ease, figure::document};

/// The length of a frame in hundredths of a second, as GIF counts them.
const FRAME: u16 = 5;
const PAUSE: u16 = 25;
const HOLD: u16 = 150;
/// A long game gets fewer frames a move, to stay near this many.
const FRAME_BUDGET: usize = 600;
const PIXELS: f32 = 480.0;

pub struct AnimationFrame {
    /// A whole SVG file.
    pub svg: String,
    /// How long it lasts, in hundredths of a second.
    pub hundredths: u16,
}

pub struct Animation {
    stage: Stage,
    /// Each frame, and how many hundredths of a second it lasts.
    frames: Vec<(Pose, Frame, u16)>,
}

impl Animation {
    pub const MOST_MOVES: usize = 300;

    /// The animation of a game, or `None` if it has no moves or too many.
    pub fn of(history: &History) -> Option<Self> {
        let moves =
            Some(history.moves()).filter(|moves| (1..=Self::MOST_MOVES).contains(&moves.len()))?;
        let (stage, mut pose) =
            (Stage::for_looking(history.start(), 2.0), Pose::new(history.start()));
        let mut frames = vec![(pose.clone(), Frame::default(), HOLD)];
        for &mv in moves {
            let motions = [Motion::Turn(pose.lined_up(mv)), Motion::Play(vec![mv])];
            let seconds = motions.each_ref().map(|motion| stage.seconds(&pose, motion));
            let speed_up = (100.0 * (seconds[0] + seconds[1]) / f32::from(FRAME)
                * moves.len() as f32
                / FRAME_BUDGET as f32)
                .max(1.0);
            for (motion, seconds) in motions.into_iter().zip(seconds) {
                let count = (100.0 * seconds / f32::from(FRAME) / speed_up) as usize;
                frames.extend((1..count).map(|i| {
                    let t = i as f32 / count as f32;
                    let motion = Some((motion.clone(), (t + ease(t)) / 2.0));
                    (pose.clone(), Frame { motion, ..Frame::default() }, FRAME)
                }));
                pose.finish(&motion);
            }
            frames.push((pose.clone(), Frame::default(), PAUSE));
        }
        frames.last_mut()?.2 = 2 * HOLD;
        Some(Self { stage, frames })
    }

    pub fn frames(&self) -> usize {
        self.frames.len()
    }

    pub fn frame(&self, index: usize, backdrop: Backdrop, language: &Language) -> AnimationFrame {
        let (pose, frame, hundredths) = &self.frames[index];
        let scene = self.stage.draw(pose, frame, language);
        // A long, low picture is allowed more width.
        let shape = scene.view.width() / scene.view.height();
        let wide = libm::roundf(PIXELS * shape.min(libm::sqrtf(shape)).min(2.0));
        let sprites = scene.sprites.iter().map(Sprite::element).collect();
        AnimationFrame {
            svg: document(scene.view, wide, String::new(), backdrop, sprites),
            hundredths: *hundredths,
        }
    }
}
