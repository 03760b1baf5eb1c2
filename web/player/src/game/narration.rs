//! The steps of a solution that has been put in the history.

use permuzzle_engine::{Board, History, Message, Progress, Reason, Solution, Solver, Step, text};
use permuzzle_scene::Pose;

pub(super) struct Narration {
    pub steps: Vec<NarratedStep>,
    pub progress: Progress,
    pub is_method: bool,
    /// The index in the history of the solution's first move.
    pub from: usize,
}

pub(super) struct NarratedStep {
    step: Step,
    /// The index in the history of its first move.
    start: usize,
    /// The ids of the pieces that it is about.
    pub focus: Vec<u16>,
}

impl Narration {
    /// Narrates a solution that sets out from `pose`, which is `from` moves into the history.
    pub fn new(pose: &Pose, from: usize, solver: Solver, solution: Solution) -> Self {
        let progress = solution.progress();
        let mut pose = pose.clone();
        let mut steps = Vec::new();
        let mut start = from;
        for step in solution.steps {
            let focus = step.focus.iter().filter_map(|&place| pose.ids().get(place)).copied();
            let focus = focus.collect();
            step.moves.iter().for_each(|&mv| pose.play(mv));
            let end = start + step.moves.len();
            steps.push(NarratedStep { step, start, focus });
            start = end;
        }
        Self { steps, progress, is_method: solver == Solver::Method, from }
    }

    /// What is known of the distance to the goal, before a move of the history.
    pub fn progress_at(&self, index: usize) -> Progress {
        let made = index - self.from;
        let at_least = self.progress.at_least.saturating_sub(made).max(1);
        Progress { at_least, found: self.progress.found - made }
    }

    /// The number, from 0, of the step that a move of the history is in.
    pub fn number_at(&self, index: usize) -> Option<usize> {
        self.steps.partition_point(|step| step.start <= index).checked_sub(1)
    }

    pub fn step_at(&self, index: usize) -> Option<&NarratedStep> {
        self.steps.get(self.number_at(index)?)
    }

    /// Whether a sentence worth waiting for appears just before this move.
    pub fn needs_reading(&self, index: usize) -> bool {
        self.is_method && self.step_at(index).is_some_and(|step| step.start == index)
    }
}

impl NarratedStep {
    /// Whether its sentence says what move to make, and not only why.
    pub fn says_its_move(&self) -> bool {
        matches!(self.step.reason, Reason::Searched | Reason::Deliver { .. })
    }

    /// The step's sentence. It is made only when it is shown, since there may be thousands of
    /// steps.
    pub fn sentence(&self, history: &History) -> Message {
        text::step(&self.step, &board_at(history, self.start))
    }
}

/// The board after `at` of a history's moves.
pub(super) fn board_at(history: &History, at: usize) -> Board {
    let mut board = history.current().clone();
    for mv in history.way_to(at) {
        board.play(mv).expect("a history holds only legal moves");
    }
    board
}
