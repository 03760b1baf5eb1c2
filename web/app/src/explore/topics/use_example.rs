use permuzzle_engine::{Board, maths::Level};
use yew::prelude::*;

use crate::explore::topic_props::TopicProps;

/// A callback that starts a game from one of a census level's examples: another each time.
#[hook]
pub fn use_example(props: &TopicProps) -> Callback<Level> {
    let shown = use_mut_ref(|| 0);
    let start = props.history.start().clone();
    props.on_link().reform(move |level: Level| {
        let index = shown.replace_with(|shown| *shown + 1) % level.examples.len();
        example_link(&start, &level.examples[index])
    })
}

/// The link of another position of a board's puzzle and goal.
pub fn example_link(like: &Board, position: &str) -> String {
    format!("{}?position={position}&goal={}", like.puzzle(), like.goal())
}
