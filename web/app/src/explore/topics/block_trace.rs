use permuzzle_engine::{Board, Reason, Step, maths::blocks, notation::write_list};
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use permuzzle_scene::block_colour;
use yew::prelude::*;

use crate::{components::Table, explore::figures::hex_colour};

const ROWS: usize = 7;

#[derive(PartialEq, Properties)]
pub struct BlockTraceProps {
    pub start: Board,
    pub steps: Vec<Step>,
    /// How many of the steps are done.
    pub done: usize,
    /// Whether the game has kept to the steps.
    pub is_on_board: bool,
}

/// The blocks after each of the steps near the present one.
#[component]
pub fn BlockTrace(props: &BlockTraceProps) -> Html {
    let language = use_language();
    let BlockTraceProps { start, steps, done, is_on_board } = props;
    let first = done.saturating_sub(ROWS / 2).min((steps.len() + 1).saturating_sub(ROWS));
    let mut board = start.clone();
    let mut rows = vec![(t!(language, figure_start), blocks::whole(&board))];
    for step in steps.iter().take(first + ROWS) {
        for &mv in &step.moves {
            let _ = board.play(mv);
        }
        let name = match step.reason {
            Reason::SwapBlocks { start } => format!("g({start})"),
            _ => write_list(&step.moves),
        };
        rows.push((name, blocks::whole(&board)));
    }
    html! {
        <Table
            label={t!(language, reversal_trace)}
            headings={vec![t!(language, reversal_step), t!(language, reversal_blocks)]}
        >
            for (index, (name, blocks)) in rows.into_iter().enumerate().skip(first).take(ROWS) {
                <tr aria-current={(*is_on_board && index == *done).then_some("true")}>
                    <td>{ name }</td>
                    <td class="chips" dir="ltr" translate="no">
                        { for blocks.into_iter().map(|whole| chip(whole.name, whole.block)) }
                    </td>
                </tr>
            }
        </Table>
    }
}

/// A label on its block's colour.
pub fn chip(label: String, block: usize) -> Html {
    html! { <b ~style={format!("background:{}", hex_colour(block_colour(block)))}>{ label }</b> }
}
