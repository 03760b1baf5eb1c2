//! Solve, and what the game does with the solver's reply.

use permuzzle_engine::{Solution, Solver};
use permuzzle_messages::{message, sentence};
use permuzzle_scene::Pose;
use permuzzle_solver::Report;

use super::{
    narration::{Narration, board_at},
    playback::READING_PAUSE,
    solver_requests::SearchEnd,
    state::Game,
};
use crate::SolverMoves;

impl Game {
    /// Whether there is anything for a solver to do; if not, the user is told why.
    pub(super) fn is_worth_asking(&mut self) -> bool {
        self.interrupt();
        self.stop_arranging();
        self.error = (!self.is_solvable()).then(|| message!(player_no_way));
        self.is_solvable() && !self.history.current().is_solved()
    }

    pub(super) fn solve(&mut self) {
        if self.is_worth_asking() {
            self.stop_teaching();
            self.requests.solve(self.solver);
        }
    }

    pub(super) fn receive(&mut self, report: Report) {
        match self.requests.receive(report) {
            Some(SearchEnd::Play(solver, solution)) => self.play_solution(solver, solution),
            Some(SearchEnd::Narrate(solution)) => self.narrate(solution),
            Some(SearchEnd::Failed(failure)) => {
                self.error = Some(message!(player_solver_stopped, why = failure.message()));
            }
            None => {}
        }
    }

    /// Has the method run again for its reasons, since a record holds only its moves.
    pub(super) fn ask_for_narration(&mut self) {
        if let Some(&SolverMoves { solver: Solver::Method, from, .. }) = self.solutions.last()
            && self.narration.is_none()
        {
            self.requests.want_narration(&board_at(&self.history, from));
        }
    }

    /// Takes the reasons from the method's solution, if they are for these very moves.
    fn narrate(&mut self, solution: Solution) {
        let Some(&SolverMoves { solver: Solver::Method, from, .. }) = self.solutions.last() else {
            return;
        };
        let (before, after) = self.history.moves().split_at(from);
        if solution.moves().eq(after.iter().copied()) {
            let pose = Pose::after(self.history.start(), before);
            self.narration = Some(Narration::new(&pose, from, Solver::Method, solution));
        }
    }

    fn play_solution(&mut self, solver: Solver, solution: Solution) {
        if let Err(error) = self.history.plan(&Vec::from_iter(solution.moves())) {
            self.error = Some(sentence(error.message()));
            return;
        }
        self.revision += 1;
        self.animator.settle();
        let from = self.history.at();
        self.narration = Some(Narration::new(self.animator.pose(), from, solver, solution));
        self.solutions.retain(|moves| moves.from < from);
        self.solutions.push(SolverMoves { solver, from, turn: self.record().turn });
        self.others.forget_later();
        self.play();
        self.animator.rest(READING_PAUSE / 2.0);
    }
}
