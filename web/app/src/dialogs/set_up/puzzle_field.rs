use permuzzle_engine::{
    Puzzle,
    registry::{TOYS, toy_of},
    text,
};
use permuzzle_messages::t;
use permuzzle_player::{language::use_language, platform::random_seed};
use yew::prelude::*;

use super::form::FormAction;
use crate::components::Select;

#[derive(PartialEq, Properties)]
pub struct PuzzleFieldProps {
    pub puzzle: Puzzle,
    pub dispatch: Callback<FormAction>,
}

/// A menu of every variant of every toy.
#[component]
pub fn PuzzleField(PuzzleFieldProps { puzzle, dispatch }: &PuzzleFieldProps) -> Html {
    let language = use_language();
    let variants = Vec::from_iter(TOYS.iter().flat_map(|toy| toy.variants));
    let mut options = Vec::from_iter(variants.iter().map(|variant| {
        let toy = text::toy_name(toy_of(&variant.puzzle()));
        t!(language, set_up_toy_and_variant, toy, variant = text::variant_name(variant))
    }));
    // A size that no variant has, such as 6 by 2 tiles, is shown as its toy's first.
    let chosen = variants.iter().position(|variant| variant.covers(puzzle));
    let nearest = variants.iter().position(|variant| toy_of(&variant.puzzle()) == toy_of(puzzle));
    // A custom puzzle is in no menu, and comes last.
    options.extend(nearest.is_none().then(|| text::toy_name(toy_of(puzzle)).text(language)));
    let chosen = chosen.or(nearest).unwrap_or(variants.len());
    let own = puzzle.clone();
    let on_choose = dispatch.reform(move |index: usize| FormAction::Puzzle {
        puzzle: variants.get(index).map_or_else(|| own.clone(), |variant| variant.puzzle()),
        seed: random_seed(),
    });
    html! {
        <label class="field">
            { t!(language, set_up_puzzle) }
            <Select {options} {chosen} {on_choose} />
        </label>
    }
}
