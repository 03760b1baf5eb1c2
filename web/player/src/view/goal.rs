use permuzzle_engine::Board;
use permuzzle_scene::{Frame, Pose, Stage, alt_text};
use yew::prelude::*;

use super::{Icon, Picture, controls::switch};

#[derive(PartialEq, Properties)]
pub(super) struct GoalProps {
    pub board: Board,
}

/// A small picture of what to aim for: beside the board where there is room, else behind a button.
#[component]
pub(super) fn GoalCard(GoalProps { board }: &GoalProps) -> Html {
    let shown = use_state(|| false);
    let (goal, toggled) = (board.at_goal(), shown.clone());
    html! {
        <div class={classes!("goal", shown.then_some("shown"))}>
            { switch(Icon::Goal, "Goal", *shown, Callback::from(move |_| toggled.set(!*toggled))) }
            <figure aria-label={format!("Goal: {}", alt_text(&goal))}>
                <figcaption>{ "Goal" }</figcaption>
                <Picture scene={Stage::new(&goal, 1.6).draw(&Pose::new(&goal), &Frame::default())} />
            </figure>
        </div>
    }
}
