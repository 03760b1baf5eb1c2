use permuzzle_engine::{
    Puzzle,
    registry::{TOYS, Variant, gallery, toy_of},
    text,
};
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::Select;
use crate::stores::{Inventions, use_stored};

#[derive(PartialEq, Properties)]
pub struct PuzzleFieldProps {
    pub puzzle: Puzzle,
    pub on_choose: Callback<Puzzle>,
    /// Whether the tiles are listed once, for a menu of sizes to follow.
    #[prop_or_default]
    pub has_one_grid: bool,
}

/// A menu of every variant of every toy, then the gallery, and then the user's own inventions.
#[component]
pub fn PuzzleField(
    PuzzleFieldProps { puzzle, on_choose, has_one_grid }: &PuzzleFieldProps,
) -> Html {
    let language = use_language();
    let is_one_grid = |variant: &Variant| *has_one_grid && variant.puzzle().grid().is_some();
    let mut variants = Vec::from_iter(TOYS.iter().flat_map(|toy| toy.variants));
    variants.dedup_by(|one, other| is_one_grid(one) && is_one_grid(other));
    let inventions = use_stored(|records| Inventions(records).all());
    // The custom puzzle that it opened on stays in the menu.
    let first = use_state(|| Some(puzzle.clone()).filter(Puzzle::is_custom));
    let mut customs = (*use_memo(inventions, |inventions| {
        Vec::from_iter(gallery().chain(inventions.iter().flat_map(|it| it.puzzle())))
    }))
    .clone();
    for other in first.iter().chain([puzzle]).filter(|it| it.is_custom()) {
        customs.extend((!customs.contains(other)).then(|| other.clone()));
    }

    let of_variants = variants.iter().map(|variant| {
        let toy = text::toy_name(toy_of(&variant.puzzle()));
        match is_one_grid(variant) {
            true => toy.text(language),
            false => {
                t!(language, set_up_toy_and_variant, toy, variant = text::variant_name(variant))
            }
        }
    });
    let options =
        Vec::from_iter(of_variants.chain(customs.iter().map(|it| text::name(it).text(language))));
    // A size that no variant has, such as 6 by 2 tiles, is shown as its toy's first.
    let chosen = (variants.iter().position(|variant| variant.covers(puzzle)))
        .or_else(|| variants.iter().position(|it| toy_of(&it.puzzle()) == toy_of(puzzle)))
        .or_else(|| Some(variants.len() + customs.iter().position(|it| it == puzzle)?));
    let puzzles = Vec::from_iter(variants.iter().map(|variant| variant.puzzle()).chain(customs));
    let on_choose = on_choose.reform(move |index: usize| puzzles[index].clone());
    html! {
        <label class="field">
            { t!(language, set_up_puzzle) }
            <Select {options} chosen={chosen.unwrap_or(0)} {on_choose} />
        </label>
    }
}
