use permuzzle_engine::{Move, Progress, Solver, SpokenStep};
use permuzzle_scene::Pose;

/// A solver's answer, read and ready to play.
pub(super) struct Solution {
    pub solver: Solver,
    pub moves: Vec<Move>,
    pub steps: Vec<SpokenStep>,
    /// For each step, the places of the pieces that it is about.
    pub focus: Vec<Vec<usize>>,
    pub quality: Progress,
}

/// The narration of a solution that lies in the history.
pub(super) struct Script {
    pub steps: Vec<Step>,
    pub quality: Progress,
    pub is_method: bool,
}

pub(super) struct Step {
    /// The index in the history of its first move.
    start: usize,
    pub say: String,
    /// The ids of its pieces.
    pub focus: Vec<u16>,
}

impl Script {
    /// The solution sets out from `pose`, which is `start` moves into the history.
    pub fn new(pose: &Pose, mut start: usize, solution: Solution) -> Self {
        let (mut pose, mut moves) = (pose.clone(), solution.moves.into_iter());
        let steps = solution.steps.into_iter().zip(solution.focus).map(|(spoken, places)| {
            let focus =
                places.into_iter().filter_map(|place| pose.ids().get(place).copied()).collect();
            let step = Step { start, say: spoken.say, focus };
            moves.by_ref().take(spoken.moves.len()).for_each(|mv| pose.play(mv));
            start += spoken.moves.len();
            step
        });
        Self {
            steps: steps.collect(),
            quality: solution.quality,
            is_method: solution.solver == Solver::Method,
        }
    }

    /// The number, from 0, of the step that a move of the history is in.
    pub fn number_at(&self, index: usize) -> Option<usize> {
        self.steps.partition_point(|step| step.start <= index).checked_sub(1)
    }

    pub fn step_at(&self, index: usize) -> Option<&Step> {
        self.steps.get(self.number_at(index)?)
    }

    /// Whether a sentence worth waiting for appears just before this move.
    pub fn needs_reading(&self, index: usize) -> bool {
        self.is_method && self.step_at(index).is_some_and(|step| step.start == index)
    }
}
