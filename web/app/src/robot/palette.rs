use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use permuzzle_robot::{Block, Condition, Spatula, Target};
use yew::prelude::*;

use super::listing::block_kind;
use crate::components::Button;

/// The first blocks to offer, which are enough for a method that works and for several that do not.
const FIRST_BLOCKS: [Block; 5] = [
    Block::Find(Target::BiggestOutOfPlace),
    Block::Flip(Spatula::UnderIt),
    Block::Flip(Spatula::Unsorted),
    Block::RepeatUntilSorted,
    Block::If(Condition::ItIsNotOnTop),
];
const FIRST_FOR_BURNT: [Block; 2] =
    [Block::Flip(Spatula::Top(1)), Block::If(Condition::TopIsBurntSideDown)];

#[derive(PartialEq, Properties)]
pub(super) struct BlockPaletteProps {
    pub is_burnt: bool,
    pub on_add: Callback<Block>,
}

/// A button for each block that can be added.
#[component]
pub(super) fn BlockPalette(BlockPaletteProps { is_burnt, on_add }: &BlockPaletteProps) -> Html {
    let language = use_language();
    let is_offered =
        |&block: &Block| block != Block::End && (*is_burnt || !block.is_only_for_burnt());
    let is_first = |block: &Block| {
        FIRST_BLOCKS.contains(block) || (*is_burnt && FIRST_FOR_BURNT.contains(block))
    };
    let (first, more): (Vec<_>, Vec<_>) =
        Block::ALL.into_iter().filter(is_offered).partition(is_first);
    let button = |block: Block| {
        html! {
            <Button
                class={block_kind(block)}
                label={t!(language, robot_add, block = block.message())}
                ignores_double_click=true
                onclick={on_add.reform(move |_| block)}
            >
                { block.message().text(language) }
            </Button>
        }
    };
    html! {
        <div class="block-palette">
            <h2>{ t!(language, robot_blocks) }</h2>
            { for first.into_iter().map(button) }
            <details>
                <summary>{ t!(language, robot_more_blocks) }</summary>
                <div>{ for more.into_iter().map(button) }</div>
            </details>
        </div>
    }
}
