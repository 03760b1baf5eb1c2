use permuzzle_engine::{Board, Progress, Solution, Solver, text};
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use permuzzle_scene::Marks;
use yew::prelude::*;

use crate::{
    explore::{
        parts::{Race, TaskControls, TitledGame},
        use_solution::use_solution,
    },
    history::with_moves_ahead,
};

#[derive(PartialEq, Properties)]
pub struct MethodRaceProps {
    pub start: Board,
    pub method_name: AttrValue,
    pub marks: Marks,
}

/// The method and the shortest way, side by side.
#[component]
pub fn MethodRace(MethodRaceProps { start, method_name, marks }: &MethodRaceProps) -> Html {
    let language = use_language();
    let unsolved = Some(start.clone()).filter(|start| !start.is_solved());
    let method = use_solution(unsolved.clone(), Solver::Method);
    let shortest = use_solution(unsolved, Solver::Optimal);
    if start.is_solved() {
        return html! { <p>{ t!(language, race_solved_already) }</p> };
    }
    let (Some(by_method), Some(best)) = (method.solution(), shortest.solution()) else {
        return html! {
            <TaskControls task={if shortest.is_finished() { method } else { shortest }} />
        };
    };

    let length = |solution: &Solution| text::move_count(start.puzzle(), solution.progress().found);
    let best_title = match best.progress() {
        progress if progress.is_exact() => t!(language, minimum_proved, moves = length(best)),
        Progress { at_least, .. } => t!(language, race_best_found, at_least, moves = length(best)),
    };
    let game = |title, solution: &Solution| TitledGame {
        title,
        history: with_moves_ahead(start, &Vec::from_iter(solution.moves())),
    };
    let method_title =
        t!(language, race_method, name = method_name.as_str(), moves = length(by_method));
    html! {
        <Race
            games={[game(method_title, by_method), game(best_title, best)]}
            marks={marks.clone()}
        />
    }
}
