use permuzzle_engine::{
    Solver,
    maths::pancakes,
    notation::write_position,
    words::{counted, move_count},
};
use permuzzle_scene::Marks;
use yew::prelude::*;

use super::{PLAIN, reversal};
use crate::{
    explore::{
        desk::{Desk, planned, play},
        figures::{Race, outcome},
    },
    markup::prose,
};

/// The method and the shortest way from the start of the game, side by side.
fn race(desk: &Desk, method_name: &str, marks: Marks) -> Html {
    let start = desk.start();
    if start.is_solved() {
        return prose("This is solved already. Scramble it, or pick an example.");
    }
    let (method, shortest) =
        match (desk.way(start, Solver::Method), desk.way(start, Solver::Optimal)) {
            (Ok(method), Ok(shortest)) => (method, shortest),
            (_, Err(waiting)) | (Err(waiting), _) => return waiting,
        };
    let best_name = match shortest.quality.is_exact() {
        true => "Shortest possible".into(),
        false => format!("Best found (at least {} are needed)", shortest.quality.at_least),
    };
    let lanes = [(method_name, method), (&best_name, shortest)].map(|(name, way)| {
        (
            format!("{name}: {}", move_count(start.puzzle(), way.moves.len())),
            planned(start, &way.moves),
        )
    });
    html! { <Race lanes={lanes.to_vec()} {marks} /> }
}

pub fn beads(desk: &Desk) -> Vec<Html> {
    desk.marks.set(Marks::Blocks);
    vec![
        race(desk, "By blocks", Marks::Blocks),
        prose(
            "The block method is easy to remember and works for any number of blocks, but it is not the shortest. Search finds ways that break the blocks up and mend them only at the end. Can you beat the method on the board?",
        ),
        desk.buttons(vec![
            ("8 beads", play(&reversal::link(2))),
            ("12 beads", play(&reversal::link(3))),
            ("16 beads", play(&reversal::link(4))),
        ]),
    ]
}

pub fn stacks(desk: &Desk) -> Vec<Html> {
    desk.marks.set(Marks::Gaps);
    let (board, count) = (desk.board(), desk.board().pieces().len().max(2));
    let (puzzle, gaps) = (board.puzzle(), pancakes::gaps(board).len());
    let example = play(&format!("{puzzle}?position=3,5,4,2,1"));
    let worst = play(&format!(
        "pancakes?position={}",
        write_position(&pancakes::worst_for_the_method(count))
    ));
    let mut examples = vec![("3, 5, 4, 2, 1", example)];
    let mut method = "# The usual method\nFind the largest piece that is out of place. Flip it to the end, then flip it home, where it stays.".to_string();
    if puzzle == PLAIN {
        examples.push(("The method's worst stack", worst));
        method += &format!(
            " That is at most two flips a pancake, and the last two need at most one between them: *2n − 3* flips for n of 2 or more, which is {} for {count}.",
            2 * count - 3
        );
    } else if puzzle.is_burnt() {
        method += " If it would land the wrong way up, turn it over in between: at most three flips a piece.";
    }
    vec![
        race(desk, "Usual method", Marks::Gaps),
        outcome(&format!(
            "The board now has *{}*, so it needs at least {}.",
            counted(gaps, "gap"),
            move_count(puzzle, gaps)
        )),
        prose(
            "A pink flag marks a *gap*: two neighbours that are not neighbours in the goal. Under a stack, the plate counts as the next size up. A flip parts only one pair, so it mends at most one gap. Watch the shortest way mend one at nearly every flip.",
        ),
        prose(&method),
        desk.buttons(examples),
    ]
}
