use permuzzle_engine::Solver;
use permuzzle_messages::{Language, Message, message, sentence};
use permuzzle_player::language::use_language;
use permuzzle_solver::Task;
use yew::prelude::*;

use super::figure::SharedFigure;
use crate::{
    components::ErrorText,
    hooks::{Start, TaskStatus, use_solver_task},
};

/// Why a figure cannot be shared yet.
#[derive(Clone, PartialEq)]
pub enum Unready {
    Solving,
    /// The figure is refused, for the reason in this sentence.
    Refused(Message),
}

/// Adds the solution that a figure asks for, if that solver's moves are needed here.
#[hook]
pub fn use_solved_figure<F>(
    figure: Result<SharedFigure, Message>,
    needs_moves: F,
) -> Result<SharedFigure, Unready>
where
    F: Fn(Solver) -> bool,
{
    let language = use_language();
    let task = figure.as_ref().ok().and_then(|figure| {
        let solver = figure.solver.filter(|&solver| needs_moves(solver))?;
        Some(Task::solve(figure.record.history.start(), solver))
    });
    let search = use_solver_task(task.clone(), Start::AtOnce);
    let figure = figure.map_err(|why| Unready::Refused(sentence(why)))?;
    match (&search.status, search.solution()) {
        _ if task.is_none() => Ok(figure),
        (TaskStatus::Finished, Some(solution)) => figure
            .solved_by(solution, language)
            .map_err(|error| Unready::Refused(sentence(error.message()))),
        (TaskStatus::Failed(failure), _) => {
            Err(Unready::Refused(message!(player_solver_stopped, why = failure.message())))
        }
        _ => Err(Unready::Solving),
    }
}

impl Unready {
    pub fn view(self, language: &Language) -> Html {
        match self {
            Self::Solving => {
                html! { <p>{ message!(element_looking_for_solution).text(language) }</p> }
            }
            Self::Refused(error) => html! { <ErrorText {error} /> },
        }
    }
}
