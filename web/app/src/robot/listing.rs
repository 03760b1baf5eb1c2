use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use permuzzle_robot::{Block, Robot};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ListingProps {
    pub robot: Robot,
    /// The index of the block that the robot has just done.
    #[prop_or_default]
    pub lit: Option<usize>,
    /// What to show for the block at an index, in place of its words.
    #[prop_or_default]
    pub content: Option<Callback<usize, Html>>,
}

/// A robot's blocks, each set in from the repeats and ifs that it is inside.
#[component]
pub fn Listing(ListingProps { robot, lit, content }: &ListingProps) -> Html {
    let language = use_language();
    let item = |(index, block): (usize, &Block)| {
        // An end has the colour of the block that it closes.
        let kind = block_kind(robot.blocks()[index.min(robot.partner(index))]);
        html! {
            <li
                class={kind}
                style={format!("--depth:{}", robot.depth(index))}
                aria-current={(*lit == Some(index)).then_some("step")}
            >
                if let Some(content) = content {
                    { content.emit(index) }
                } else {
                    <span>{ block.message().text(language) }</span>
                }
            </li>
        }
    };
    html! {
        <ol class="blocks" aria-label={t!(language, robot_instructions)}>
            { for robot.blocks().iter().enumerate().map(item) }
        </ol>
    }
}

/// The class that colours it.
pub(super) fn block_kind(block: Block) -> &'static str {
    match block {
        Block::Find(_) => "block-find",
        Block::Flip(_) => "block-flip",
        Block::If(_) => "block-if",
        Block::RepeatUntilSorted | Block::Repeat(_) | Block::End => "block-repeat",
    }
}
