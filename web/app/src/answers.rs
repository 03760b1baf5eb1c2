//! Solutions from the worker for some boards, one at a time and each asked for once.

use permuzzle_engine::{Board, Move, Progress, Solver};
use permuzzle_lessons::catalog;
use permuzzle_player::solver::TaskHandle as Job;
use permuzzle_solver::{Finding, Report, Task, TaskKind as Work};
use yew::Callback;

pub type Question = (Board, Solver);

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Awaited,
    Impossible,
    /// A built-in challenge has its length before it has its moves.
    Way(Progress, Option<Vec<Move>>),
    Failed,
}

impl Answer {
    pub fn minimum(&self) -> Option<Progress> {
        if let Self::Way(minimum, _) = self { Some(*minimum) } else { None }
    }

    pub fn moves(&self) -> Option<&[Move]> {
        if let Self::Way(_, moves) = self { moves.as_deref() } else { None }
    }
}

pub struct Answers {
    known: Vec<(Question, Answer)>,
    asked: Option<(Question, Job)>,
    on_report: Callback<Report>,
}

impl Answers {
    pub fn new(on_report: Callback<Report>) -> Self {
        Self { known: Vec::new(), asked: None, on_report }
    }

    pub fn get(&mut self, board: &Board, solver: Solver) -> &Answer {
        let index = self.known.iter().position(|((known, by), _)| known == board && *by == solver);
        let index = index.unwrap_or_else(|| {
            let answer = match catalog::minimum(board).filter(|_| solver == Solver::Optimal) {
                Some(known) => Answer::Way(known.length, known.moves),
                None if board.verdict().solvable => Answer::Awaited,
                None => Answer::Impossible,
            };
            self.known.push(((board.clone(), solver), answer));
            self.known.len() - 1
        });
        &self.known[index].1
    }

    /// Sets the worker on the first of these that is not answered, unless it is on one already.
    pub fn want(&mut self, mut questions: Vec<Question>, needs_moves: bool) {
        /// A search that is known to finish is given longer.
        const SECONDS: [f64; 2] = [4.0, 60.0];
        questions.retain(|(board, solver)| match self.get(board, *solver) {
            Answer::Way(_, moves) => needs_moves && moves.is_none(),
            answer => *answer == Answer::Awaited,
        });
        if self.asked.as_ref().is_some_and(|(asked, _)| questions.contains(asked)) {
            return;
        }
        self.asked = questions.into_iter().next().map(|(board, solver)| {
            let seconds = SECONDS[usize::from(self.get(&board, solver).minimum().is_some())];
            let job =
                Job::start(Task::new(&board, Work::Solve { solver, seconds }), &self.on_report);
            ((board, solver), job)
        });
    }

    /// Returns whether there is a new answer.
    pub fn hear(&mut self, report: Report) -> bool {
        let Some((question, _)) =
            self.asked.take_if(|(_, job)| report.is_last && job.id() == report.id)
        else {
            return false;
        };
        let way = |finding| {
            let Finding::Solution { solution, .. } = finding else { return None };
            Some(Answer::Way(solution.progress(), Some(solution.moves().collect())))
        };
        let answer = way(report.finding).unwrap_or(Answer::Failed);
        self.known.retain(|(other, _)| *other != question);
        self.known.push((question, answer));
        true
    }

    /// Lets what the solver failed at be asked again.
    pub fn forgive(&mut self) {
        self.known.retain(|(_, answer)| *answer != Answer::Failed);
    }
}

/// What a teacher is told of a board's shortest solution.
pub fn minimum_words(board: &Board, answer: &Answer) -> String {
    match answer {
        Answer::Awaited => "Finding the shortest way…".into(),
        Answer::Impossible => "Impossible".into(),
        Answer::Failed => "The solver stopped, so the minimum is not known".into(),
        Answer::Way(minimum, _) => {
            let claim = if minimum.is_exact() { "Shortest possible" } else { "Best known" };
            format!(
                "{claim}: {}",
                permuzzle_engine::words::move_count(board.puzzle(), minimum.found)
            )
        }
    }
}
