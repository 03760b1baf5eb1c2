use permuzzle_engine::{
    Board, Move, Reason, Step,
    maths::blocks::{self, BLOCK, SWAP_BLOCKS},
    notation::write_list,
};
use permuzzle_player::Input;
use permuzzle_scene::{Marks, block_colour};
use yew::prelude::*;

use crate::{
    explore::{
        Act,
        desk::{Desk, planned, play},
        figures::hex,
    },
    markup::{group, prose, row, table, tag, text},
};

const TABULATED: usize = 14;

pub fn link(blocks: usize) -> String {
    format!("line-{}-4?position=0..{}&goal=reversed", BLOCK * blocks, BLOCK * blocks - 1)
}

pub fn page(desk: &Desk) -> Vec<Html> {
    desk.marks.set(Marks::Blocks);
    let (history, count) = (&desk.game.history, desk.start().pieces().len() / BLOCK);
    let steps = blocks::steps(count);
    let moves: Vec<Move> = steps.iter().flat_map(|step| step.moves.iter().copied()).collect();
    // Moves of the player's own that leave the method are dropped.
    let at = history.moves()[..history.at()].iter().zip(&moves).take_while(|(a, b)| a == b).count();
    let go_to = |to: usize| {
        let reload = (history.moves() != moves).then(|| {
            let mut fresh = history.restarted(desk.start().clone());
            let _ = fresh.plan(&moves);
            fresh.seek(at);
            Input::Load(fresh.into())
        });
        Act::Send(reload.into_iter().chain([Input::Travel(to)]).collect())
    };
    let mut ends = vec![0];
    steps.iter().for_each(|step| ends.push(ends[ends.len() - 1] + step.moves.len()));
    let buttons = vec![
        desk.button("Next g", ends.iter().find(|&&end| end > at).map(|&end| go_to(end))),
        desk.button("Next flip", (at < moves.len()).then(|| go_to(at + 1))),
        desk.button("Back one g", ends.iter().rfind(|&&end| end < at).map(|&end| go_to(end))),
    ];
    let formula = (1..=TABULATED).map(|k| {
        let counted: usize = blocks::steps(k).iter().map(|step| step.moves.len()).sum();
        let sum = format!(
            "3·{k}·{}{}",
            k - 1,
            if k % 2 == 1 { format!(" + {k}") } else { String::new() }
        );
        let cells = row(&format!("{}|{k}|{sum} = {}|{counted}", BLOCK * k, blocks::formula(k)));
        cells.with(desk.link("Show", play(&link(k)))).flag("aria-current", k == count).into()
    });
    vec![
        prose("Letter the beads in blocks of four, and write A′ for A backwards. The six flips called *g* reverse eight beads: two blocks change places, and each turns round. `g(4)` is the same, four places along."),
        group("div.row", buttons),
        trace(desk.start(), &steps, ends.partition_point(|&end| end <= at) - 1),
        desk.slider("Blocks, k", 1..=TABULATED, count.min(TABULATED), desk.on(|k| Act::Open(link(k)))),
        prose("# Inside g"),
        inside_g(),
        prose(
            "# Counting the flips
Each block in turn bubbles to the right end, so every pair of blocks swaps once: k(k − 1)/2 uses of g, or 3k(k − 1) flips. That turns each block k − 1 times, and it needs an odd number of turns. So when k is odd, each block takes one more flip.",
        ),
        table("Flips to reverse a line", "Beads|k|Formula|Counted|", formula.collect()),
    ]
}

/// The blocks after each step, for the steps round the one that is `done`.
fn trace(start: &Board, steps: &[Step], done: usize) -> Html {
    const SHOWN: usize = 7;
    let first = done.saturating_sub(SHOWN / 2).min((steps.len() + 1).saturating_sub(SHOWN));
    let mut board = start.clone();
    let mut rows = vec![("Start".to_string(), blocks::whole(&board))];
    for step in steps.iter().take(first + SHOWN) {
        for &mv in &step.moves {
            let _ = board.play(mv);
        }
        let name = match step.reason {
            Reason::SwapBlocks { start } => format!("g({start})"),
            _ => write_list(&step.moves),
        };
        rows.push((name, blocks::whole(&board)));
    }
    let rows =
        rows.into_iter().enumerate().skip(first).take(SHOWN).map(|(index, (name, wholes))| {
            let chips = wholes.into_iter().map(|whole| chip(&whole.name, whole.block));
            row(&name)
                .with(group("td.chips", chips.collect()))
                .flag("aria-current", index == done)
                .into()
        });
    table("The blocks after each step", "Step|Blocks", rows.collect())
}

fn chip(label: &str, block: usize) -> Html {
    tag("b").set("style", &format!("background:{}", hex(block_colour(block)))).text(label).into()
}

fn inside_g() -> Html {
    let mut history = planned(super::game(&link(2)).start(), &SWAP_BLOCKS.map(Move::Turn));
    let rows = (0..=SWAP_BLOCKS.len()).map(|at| {
        history.seek(at);
        let beads = history
            .current()
            .pieces()
            .iter()
            .map(|&bead| chip(&bead.to_string(), bead as usize / BLOCK));
        let name = history.undoing().map_or("Start".into(), |mv| mv.to_string());
        group("tr", vec![text("td", &name), group("td.chips", beads.collect())])
    });
    table("The six flips of g", "Flip|Beads", rows.collect())
}
