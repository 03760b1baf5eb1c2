use permuzzle_engine::text;
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{command::Command, use_slide_state::Way};
use crate::{
    components::{Select, SideBySide},
    hooks::SideBySideGames,
};

#[derive(PartialEq, Properties)]
pub struct ComparisonProps {
    pub games: SideBySideGames,
    pub ways: Vec<Way>,
    /// Which of the ways each game is.
    pub sides: [usize; 2],
    pub run: Callback<Command>,
}

/// Two games, each under a menu of the ways that it could show.
#[component]
pub fn Comparison(ComparisonProps { games, ways, sides, run }: &ComparisonProps) -> Html {
    let language = use_language();
    let puzzle = games.0[0].game().history.start().puzzle().clone();
    let options = Vec::from_iter(ways.iter().map(|Way { name, moves }| match moves {
        Some(moves) => {
            t!(language, present_way, name, moves = text::move_count(&puzzle, moves.len()))
        }
        None => name.clone(),
    }));
    let menu = |side: usize, label: String| {
        let on_choose = run.reform(move |way| Command::Choose { side, way });
        html! { <Select {label} options={options.clone()} chosen={sides[side]} {on_choose} /> }
    };
    let titles =
        vec![menu(0, t!(language, present_first_way)), menu(1, t!(language, present_second_way))];
    html! { <SideBySide games={games.clone()} {titles} /> }
}
