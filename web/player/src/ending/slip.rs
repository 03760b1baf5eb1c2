//! Finding the first move of a win that lost ground, which is the first that is on no shortest way.
//!
//! Once a game has left the shortest ways it never rejoins them, so the move is found by halving.

use permuzzle_engine::{History, Progress, Solver};
use permuzzle_solver::{Finding, Report, Task};
use yew::prelude::*;

use crate::{Input, Session, solver::TaskHandle};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SlipSearch {
    Idle,
    Halving(Span),
    /// The solver could not decide a position.
    Failed,
}

/// The moves among which the slip is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Span {
    minimum: usize,
    /// After this many moves, the goal could still be reached in the minimum.
    good: usize,
    /// After this many, it could not.
    bad: usize,
}

impl Span {
    /// The span of a win that took more moves than a proved minimum.
    pub fn new(minimum: usize) -> Self {
        Self { minimum, good: 0, bad: minimum + 1 }
    }

    fn middle(self) -> usize {
        self.good.midpoint(self.bad)
    }

    /// The input that shows the slip, once it is found.
    fn found(self) -> Option<Input> {
        let review = Input::Review { index: self.good, to_go: self.minimum - self.good };
        (self.bad == self.good + 1).then_some(review)
    }

    fn task(self, history: &History) -> Task {
        let mut history = history.clone();
        history.seek(self.middle());
        Task::solve(history.current(), Solver::Optimal)
    }

    /// The search after a report on the task, or `None` if that leaves it open.
    fn after(self, report: &Report) -> Option<SlipSearch> {
        let to_go = self.minimum - self.middle();
        let progress = match &report.finding {
            Finding::Bounds(progress) => Some(*progress),
            Finding::Solution { solution, .. } => Some(solution.progress()),
            _ => None,
        };
        Some(match progress {
            Some(Progress { found, .. }) if found <= to_go => {
                SlipSearch::Halving(Self { good: self.middle(), ..self })
            }
            Some(Progress { at_least, .. }) if at_least > to_go => {
                SlipSearch::Halving(Self { bad: self.middle(), ..self })
            }
            _ => return report.is_last.then_some(SlipSearch::Failed),
        })
    }
}

/// A search that is idle until it is set to halve. When it ends, the game goes back to the slip.
#[hook]
pub(super) fn use_slip_search(session: &Session) -> UseStateHandle<SlipSearch> {
    let search = use_state_eq(|| SlipSearch::Idle);
    let set_search = search.setter();
    use_effect_with((session.clone(), *search), |(session, search)| {
        let mut handle = None;
        if let SlipSearch::Halving(span) = *search {
            let on_report =
                move |report| span.after(&report).into_iter().for_each(|it| set_search.set(it));
            match span.found() {
                Some(review) => session.send(review),
                None => {
                    let task = span.task(&session.game().history);
                    handle = Some(TaskHandle::start(task, &on_report.into()));
                }
            }
        }
        move || drop(handle)
    });
    search
}

#[cfg(test)]
mod tests {
    use permuzzle_engine::{Board, link};
    use permuzzle_solver::Service;

    use super::*;

    /// The distance to the goal, by trying every way.
    fn distance(board: &Board) -> usize {
        fn is_within(board: &Board, depth: usize) -> bool {
            let leads_there = |mv| {
                let mut next = board.clone();
                next.play(mv).is_ok() && is_within(&next, depth - 1)
            };
            board.is_solved() || (depth > 0 && board.legal_moves().into_iter().any(leads_there))
        }
        (0..).find(|&depth| is_within(board, depth)).unwrap()
    }

    #[test]
    fn the_slip_is_the_first_move_that_brings_the_goal_no_nearer() {
        let mut service = Service::new(|| 0.0, 0.02);
        for (game, slip) in [
            ("pancakes?position=3,2,4,1&moves=3,3,2,3,4", 0),
            ("pancakes?position=3,2,4,1&moves=2,2,2,3,4", 1),
            ("pancakes?position=3,2,4,1&moves=2,3,1,4", 2),
            ("pancakes?position=3,2,4,1&moves=2,3,4,2,2", 3),
            ("tiles-3x3?position=1,2,3,0,4,5,7,8,6&moves=4,5,3,3,6", 2),
        ] {
            let mut history = link::read(game, 0).unwrap().history;
            let minimum = distance(history.start());
            let mut span = Span::new(minimum);
            while span.found().is_none() {
                let report = service.complete(1, span.task(&history));
                let Some(SlipSearch::Halving(next)) = span.after(&report) else { panic!("{game}") };
                span = next;
            }
            history.seek(slip);
            let to_go = distance(history.current());
            assert_eq!(span.found(), Some(Input::Review { index: slip, to_go }), "{game}");
            history.seek(slip + 1);
            assert!(distance(history.current()) >= to_go, "{game}");
        }
    }
}
