use permuzzle_engine::{
    Board, Puzzle,
    maths::{Census, Level},
    notation::write_position,
    words::{move_count, sentence, thousands},
};
use permuzzle_solver::{Finding, Task, TaskKind as Work};
use yew::prelude::*;

use crate::{
    explore::{
        Act,
        desk::{Desk, Studied, edit, play, show},
        figures::{Bar, bars, outcome},
    },
    markup::{alert, group, prose},
};

/// A census of more arrangements waits to be asked for.
const QUICK: u32 = 4_000_000;

pub fn example(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Beads(track) if track.is_oval() => "topspin-9-4".into(),
        Puzzle::Beads(_) => "line-8-4".into(),
        Puzzle::Tiles(_) => "tiles-3x3".into(),
        _ => puzzle.to_string(),
    }
}

/// The census of a board's pieces, with the levels counted so far.
pub fn study(desk: &Desk, board: &Board) -> (Studied, Vec<Level>) {
    let size = Census::size(board).unwrap_or(u32::MAX);
    let label = format!("Visit {} arrangements", thousands(size.into()));
    let task = Task::new(&board.at_goal(), Work::Census { seed: desk.seed });
    let mut studied = desk.study(task, (size > QUICK).then_some(&label));
    let levels = if let Some(Finding::Census(levels)) = studied.finding.take() {
        levels
    } else {
        Vec::new()
    };
    (studied, levels)
}

/// Plays one of a level's examples: another each time.
pub fn draw(desk: &Desk, board: &Board, level: &Level) -> Act {
    let example = &level.examples[desk.choices.draws % level.examples.len()];
    Act::All(vec![edit(|choices| choices.draws += 1), position(board, example)])
}

fn position(board: &Board, pieces: &str) -> Act {
    play(&format!("{}?position={pieces}&goal={}", board.puzzle(), board.goal()))
}

pub fn page(desk: &Desk) -> Vec<Html> {
    let (start, puzzle) = (desk.start(), desk.start().puzzle());
    let (studied, levels) = study(desk, start);
    let bar = |(distance, level): (usize, &Level)| Bar {
        label: move_count(puzzle, distance),
        value: level.count,
        on_click: Some(desk.on_click(draw(desk, start, level))),
    };
    let most = levels.iter().map(|level| level.count).max().unwrap_or(1);
    let mut page = vec![
        prose(
            "Start at the goal, and list what is one move away, then two, until nothing is new. Click a bar to play a position that needs exactly that many.",
        ),
        sizes(desk, start),
        studied.control,
        bars(levels.iter().enumerate().map(bar).collect(), most),
    ];
    if let Some(last) = levels.last().filter(|_| studied.is_done) {
        let total = thousands(levels.iter().map(|level| u64::from(level.count)).sum());
        let (hardest, worst) = (thousands(last.count.into()), move_count(puzzle, levels.len() - 1));
        page.push(outcome(&format!("Positions in all: *{total}*. The worst case is *{worst}*, reached by {hardest} of them.")));
        if last.count <= 6 {
            page.push(
                desk.buttons(
                    last.examples
                        .iter()
                        .map(|example| (&**example, position(start, example)))
                        .collect(),
                ),
            );
        }
    }
    page
}

fn sizes(desk: &Desk, start: &Board) -> Html {
    let (puzzle, seed) = (start.puzzle(), desk.seed);
    let Puzzle::Stack(stack) = puzzle else { return prose("~ Set up changes the size.") };
    let read = move |text: &str| {
        let board = Board::read(puzzle, text, "").map_err(|error| sentence(&error))?;
        Census::size(&board).map(|_| board.scrambled(seed)).map_err(|refusal| sentence(&refusal))
    };
    let choose = move |text: String, typed: bool| {
        let opening = read(&text).map_or(Act::Redraw, show);
        Act::All(vec![edit(move |choices| choices.typed = typed.then(|| text.clone())), opening])
    };
    let (most, count) = (if stack.burnt { 9 } else { 12 }, start.pieces().len());
    let typed = desk
        .choices
        .typed
        .clone()
        .filter(|text| read(text).ok().is_none_or(|board| board.target() == start.target()));
    let fault = typed.as_deref().and_then(|text| read(text).err());
    let field = vec![
        desk.field(
            "Or any sizes, with repeats",
            &typed.unwrap_or(write_position(start.target())),
            desk.on(move |text| choose(text, true)),
        ),
        desk.button("1, 2, 3, 3, 4, 4, 5", Some(choose("1,2,3,3,4,4,5".into(), false))),
    ];
    Html::from_iter([
        desk.slider(
            "Pieces",
            2..=most,
            count.clamp(2, most),
            desk.on(move |count| choose(format!("1..{count}"), false)),
        ),
        group("div.row", field),
        fault.map(|why| alert("p.trouble", &why)).unwrap_or_default(),
    ])
}
