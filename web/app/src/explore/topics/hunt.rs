use permuzzle_engine::{
    Board, Solver,
    maths::pancakes,
    notation::write_list,
    words::{counted, move_count, sentence, thousands},
};
use permuzzle_player::Input;
use permuzzle_scene::Marks;
use yew::prelude::*;

use super::{PLAIN, census, is_classic};
use crate::{
    explore::{
        Act,
        desk::{Desk, edit, show},
        figures::{figures, outcome},
    },
    markup::{alert, group, prose},
};

fn read(text: &str) -> Result<Board, String> {
    let board = Board::read(PLAIN, text, "").map_err(|error| sentence(&error))?;
    if is_classic(&board, 8..=8) { Ok(board) } else { Err("Give eight different sizes.".into()) }
}

pub fn page(desk: &Desk) -> Vec<Html> {
    desk.marks.set(Marks::Gaps);
    let board = desk.board();
    let (studied, levels) = census::study(desk, board);
    let ways = (desk.way(board, Solver::Optimal), desk.way(board, Solver::Method));
    let counts = |count: Option<usize>| count.map_or("…".into(), |count| count.to_string());
    let [needed, usual] =
        [&ways.0, &ways.1].map(|way| way.as_ref().ok().map(|way| way.moves.len()));
    let hardest = levels.last().filter(|_| studied.is_done);
    let verdict = needed.zip(hardest).map(|(needed, hardest)| {
        let (worst, total) =
            (levels.len() - 1, thousands(levels.iter().map(|level| u64::from(level.count)).sum()));
        match worst - needed {
            0 => format!(
                "*Found one!* It needs {}, and only {} of the {total} stacks do.",
                move_count(PLAIN, needed),
                hardest.count
            ),
            short => format!(
                "*Not yet.* This stack can be sorted in {}: {} short.",
                move_count(PLAIN, needed),
                counted(short, "flip")
            ),
        }
    });
    let typed =
        desk.choices.typed.clone().filter(|text| read(text).ok().is_none_or(|read| read == *board));
    let fault = typed.as_deref().and_then(|text| read(text).err());
    let on_type = desk.on(|text: String| {
        let opening = read(&text).map_or(Act::Redraw, show);
        Act::All(vec![edit(move |choices| choices.typed = Some(text.clone())), opening])
    });
    let row = vec![
        desk.field("Your stack, top first", &typed.unwrap_or(write_list(board.pieces())), on_type),
        desk.button("Arrange by hand", Some(Act::Send(vec![Input::Arrange(true)]))),
        desk.button("Show me one", hardest.map(|level| census::draw(desk, board, level))),
    ];
    vec![
        figures(vec![(counts(needed), "flips at best"), (counts(usual), "by the usual method"), (pancakes::gaps(board).len().to_string(), "gaps")]),
        outcome(&verdict.unwrap_or("Working it out…".into())),
        group("div.row", row),
        fault.map(|why| alert("p.trouble", &why)).unwrap_or_default(),
        ways.0.err().unwrap_or(studied.control),
        prose(
            "Build a stack by typing it, arranging it or flipping it. Looking mixed up is not enough: upside down takes one flip. Pink flags mark the gaps, each of which costs a flip. Eight is the most gaps there can be, so some flip has to be wasted.
Then try the opposite, for a friend to solve: a stack on which the usual method is slow, but a clever way is short.",
        ),
    ]
}
