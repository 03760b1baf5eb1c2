//! The pose on the screen, and the motions that it has yet to go through.

use std::collections::VecDeque;

use permuzzle_engine::Move;
use permuzzle_scene::{Motion, Pose, Stage, Turn, ease};

const CELEBRATION_SECONDS: f32 = 1.9;
/// The most moves that are shown in turn. Of a longer run, those are the last.
const MOST_IN_TURN: usize = 48;

pub(super) struct Animator {
    pose: Pose,
    queue: VecDeque<Segment>,
    /// How far through the first segment it is, from 0 to 1.
    progress: f32,
    celebration: Option<f32>,
    reduces_motion: bool,
}

enum Segment {
    /// Takes a motion from one fraction to another. Ending at 0 abandons it.
    Moving {
        motion: Motion,
        from: f32,
        to: f32,
        step_forward: bool,
    },
    Resting(f32),
}

impl Animator {
    pub fn new(pose: Pose, reduces_motion: bool) -> Self {
        Self { pose, queue: VecDeque::new(), progress: 0.0, celebration: None, reduces_motion }
    }

    pub fn pose(&self) -> &Pose {
        &self.pose
    }

    pub fn celebration(&self) -> Option<f32> {
        self.celebration
    }

    pub fn motion(&self) -> Option<(Motion, f32)> {
        let Some(Segment::Moving { motion, from, to, .. }) = self.queue.front() else {
            return None;
        };
        // What the hand lets go of is already moving, so it only slows down.
        let eased =
            if *from == 0.0 { ease(self.progress) } else { self.progress * (2.0 - self.progress) };
        let eased = if self.reduces_motion { 1.0 } else { (eased + self.progress) / 2.0 };
        Some((motion.clone(), from + (to - from) * eased))
    }

    pub fn is_busy(&self) -> bool {
        !self.queue.is_empty() || self.celebration.is_some()
    }

    pub fn has_moves_to_show(&self) -> bool {
        self.queue.iter().any(|segment| match segment {
            Segment::Moving { motion: Motion::Play(_), to, .. } => *to != 0.0,
            _ => false,
        })
    }

    pub fn is_showing_a_step_forward(&self) -> bool {
        self.queue
            .iter()
            .any(|segment| matches!(segment, Segment::Moving { step_forward: true, .. }))
    }

    pub fn cut_to(&mut self, mut pose: Pose) {
        pose.front = self.pose.front;
        *self = Self::new(pose, self.reduces_motion);
    }

    /// Jumps to the end of everything queued.
    pub fn settle(&mut self) {
        while !self.queue.is_empty() {
            self.finish_segment();
        }
    }

    pub fn show(&mut self, motion: Motion) {
        self.queue.push_back(Segment::Moving { motion, from: 0.0, to: 1.0, step_forward: false });
    }

    /// Lines up for moves, then shows them from `t` on. No other motion may be queued.
    pub fn show_moves(&mut self, moves: Vec<Move>, t: f32, step_forward: bool) {
        if let Some(turn) =
            moves.first().map(|&mv| self.pose.lined_up(mv)).filter(|&turn| turn != self.pose.turn)
        {
            self.show(Motion::Turn(turn));
        }
        self.celebration = None;
        self.queue.push_back(Segment::Moving {
            motion: Motion::Play(moves),
            from: t,
            to: 1f32.copysign(t),
            step_forward,
        });
    }

    /// Shows moves one after another. No other motion may be queued.
    pub fn show_in_turn(&mut self, moves: &[Move]) {
        let (skipped, shown) = moves.split_at(moves.len().saturating_sub(MOST_IN_TURN));
        skipped.iter().for_each(|&mv| self.pose.play(mv));
        let start = self.pose.clone();
        for &mv in shown {
            self.show_moves(vec![mv], 0.0, false);
            self.pose.play(mv);
        }
        self.pose = start;
    }

    /// Where the beads or the disk will be once everything queued has been shown.
    pub fn resting_turn(&self) -> Turn {
        let turn = |segment: &Segment| match segment {
            Segment::Moving { motion: Motion::Turn(turn), .. } => Some(*turn),
            _ => None,
        };
        self.queue.iter().rev().find_map(turn).unwrap_or(self.pose.turn)
    }

    /// Lets moves that were dragged to `t` fall back.
    pub fn spring_back(&mut self, moves: Vec<Move>, t: f32) {
        self.queue.push_back(Segment::Moving {
            motion: Motion::Play(moves),
            from: t,
            to: 0.0,
            step_forward: false,
        });
    }

    /// Takes over a free movement from the hand, and brings it to the nearest notch.
    pub fn snap(&mut self, turn: Turn) {
        self.pose.turn = turn;
        self.show(Motion::Turn(turn.map(f32::round)));
    }

    pub fn rest(&mut self, seconds: f32) {
        self.queue.push_back(Segment::Resting(seconds));
    }

    pub fn stop_resting(&mut self) {
        if matches!(self.queue.front(), Some(Segment::Resting(_))) {
            self.progress = 0.0;
        }
        self.queue.retain(|segment| !matches!(segment, Segment::Resting(_)));
    }

    pub fn advance_celebration(&mut self, seconds: f32) {
        self.celebration =
            self.celebration.map(|t| t + seconds / CELEBRATION_SECONDS).filter(|&t| t < 1.0);
    }

    /// Spends time on the queue, and returns what is left over.
    pub fn advance(&mut self, stage: &Stage, mut seconds: f32) -> f32 {
        while let Some(length) = self.segment_seconds(stage) {
            if self.advance_within_segment(stage, seconds) {
                return 0.0;
            }
            // A cut is made at once, and its time is kept so that a replay can still be followed.
            if self.is_at_a_cut() {
                self.finish_segment();
                self.queue.push_front(Segment::Resting(length));
            } else {
                seconds -= length * (1.0 - self.progress);
                self.finish_segment();
            }
        }
        seconds
    }

    /// Spends the time only if the first segment outlasts it, and returns whether it did.
    pub fn advance_within_segment(&mut self, stage: &Stage, seconds: f32) -> bool {
        let Some(length) = self.segment_seconds(stage) else { return false };
        let outlasts = !self.is_at_a_cut() && seconds < length * (1.0 - self.progress);
        if outlasts {
            self.progress += seconds / length;
        }
        outlasts
    }

    fn is_at_a_cut(&self) -> bool {
        self.reduces_motion && matches!(self.queue.front(), Some(Segment::Moving { .. }))
    }

    /// The whole length of the first segment.
    fn segment_seconds(&self, stage: &Stage) -> Option<f32> {
        Some(match self.queue.front()? {
            Segment::Moving { motion, from, to, .. } => {
                // The picture hurries when it is far behind.
                let speed_up = (self.queue.len() as f32 / 6.0).max(1.0);
                stage.seconds(&self.pose, motion) * (to - from).abs() / speed_up
            }
            Segment::Resting(length) => *length,
        })
    }

    fn finish_segment(&mut self) {
        self.progress = 0.0;
        if let Some(Segment::Moving { motion, to, .. }) = self.queue.pop_front()
            && to != 0.0
        {
            let was_solved = self.pose.board().is_solved();
            self.pose.finish(&motion);
            if self.pose.board().is_solved() && !was_solved && !self.reduces_motion {
                self.celebration = Some(0.0);
            }
        }
    }
}
