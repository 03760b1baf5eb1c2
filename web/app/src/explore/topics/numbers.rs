use permuzzle_engine::{
    Board, Goal, Move, Solver,
    maths::pancakes::{self, HARDEST},
    words::move_count,
};
use permuzzle_player::Input;
use permuzzle_scene::Marks;
use yew::prelude::*;

use super::{PLAIN, census};
use crate::{
    explore::{
        Act,
        desk::{Desk, planned, play},
        figures::{Race, Series, lines, outcome},
    },
    markup::{prose, row, table},
};

/// Up to here the numbers are computed on sight, and up to the next on request.
const COMPUTED: usize = 10;
const COMPUTABLE: usize = 12;

/// P(n) from a census, if there is one by now, or else as quoted; and how to get the census.
pub fn pancake_number(desk: &Desk, n: usize) -> (usize, bool, Html) {
    let stack = Board::solved(PLAIN, Goal::Ascending, Some(n)).ok().filter(|_| n <= COMPUTABLE);
    match stack.map(|stack| census::study(desk, &stack)) {
        Some((studied, levels)) if studied.is_done => (levels.len() - 1, true, Html::default()),
        study => {
            (HARDEST[n - 1].0, false, study.map(|(studied, _)| studied.control).unwrap_or_default())
        }
    }
}

fn tenths(numerator: usize, denominator: usize) -> String {
    let tenths = (10 * numerator + denominator / 2) / denominator;
    format!("{}.{}", tenths / 10, tenths % 10)
}

pub fn page(desk: &Desk) -> Vec<Html> {
    let numbers = Vec::from_iter((1..=HARDEST.len()).map(|n| pancake_number(desk, n)));
    let computed = numbers.iter().take_while(|(_, is_computed, _)| *is_computed).count();
    let rows = (1..).zip(&numbers).map(|(n, (number, is_computed, _))| {
        let source = if *is_computed { "computed" } else { "quoted" };
        let method = if n < 2 { "none".into() } else { (2 * n - 3).to_string() };
        let hardest = desk.link("Play", play(&format!("pancakes?position={},", HARDEST[n - 1].1)));
        let cells = row(&format!(
            "{n}|{number}|{source}|{method}|{}|{}",
            tenths(15 * n, 14),
            tenths(18 * n, 11)
        ));
        cells.with(hardest).flag("aria-current", n == desk.start().pieces().len()).into()
    });
    let line = |name, slope: f32, less: f32| Series {
        name,
        values: (1..=numbers.len()).map(|n| slope * n as f32 - less).collect(),
        solid: None,
    };
    let known = Series {
        name: "P(n)",
        values: numbers.iter().map(|number| number.0 as f32).collect(),
        solid: Some(computed),
    };
    let series = [
        line("2n − 3", 2.0, 3.0),
        line("18n/11", 18.0 / 11.0, 0.0),
        known,
        line("15n/14", 15.0 / 14.0, 0.0),
    ];
    let next = if computed < COMPUTED {
        String::new()
    } else {
        format!(" A census of {} would check the next.", computed + 1)
    };
    vec![
        prose(
            "The pancake number *P(n)* is how many flips the worst stack of n needs, when it is solved as well as it can be.",
        ),
        lines(
            "Flips against pancakes: P(n) runs just above 15n/14, well under 2n − 3",
            &series,
            (35, 5),
            None,
        ),
        prose(&format!(
            "~ Solid dots were computed just now, by visiting every stack. Hollow ones are quoted from the On-Line Encyclopedia of Integer Sequences, A058986.{}",
            if computed < COMPUTABLE { &next } else { "" }
        )),
        numbers[computed].2.clone(),
        prose(
            "The usual method takes up to 2n − 3. For large n it is known that P(n) lies between about 15n/14 and 18n/11 (also quoted), so the method is far from the best. Those two are not bounds for the smallest stacks.",
        ),
        table("Pancake numbers", "n|P(n)|Source|2n − 3|15n/14|18n/11|Hardest", rows.collect()),
    ]
}

pub fn one_more(desk: &Desk) -> Vec<Html> {
    let (start, n) = (desk.start(), desk.start().pieces().len() - 1);
    let (sinking, largest) = (pancakes::sink_largest(start), start.target()[n]);
    let mut sunk = planned(start, &sinking);
    sunk.seek(sinking.len());
    let Some((rest, _)) = pancakes::without_largest(sunk.current(), &[]) else { return Vec::new() };
    let (number, is_computed, _) = pancake_number(desk, n);
    let flips = |moves: &[Move]| move_count(PLAIN, moves.len());
    let upper = desk.way(&rest, Solver::Optimal).map(|way| {
        let whole = planned(start, &[&sinking[..], &way.moves].concat());
        let said = format!(
            "Here that is {} to sink pancake {largest}, and {} for the rest: *{}* in all. P({n}) is {number}{}, so it could not have been more than {}.",
            flips(&sinking),
            flips(&way.moves),
            whole.moves().len(),
            if is_computed { "" } else { " (quoted)" },
            number + 2,
        );
        let act = Act::Send(vec![Input::Load(whole.into()), Input::Play]);
        Html::from_iter([outcome(&said), desk.buttons(vec![("Act it out", act)])])
    });
    let lower = desk.way(start, Solver::Optimal).map(|way| {
        let (smaller, fewer) = pancakes::without_largest(start, &way.moves)?;
        let lanes = vec![
            (format!("All {}: {}", n + 1, flips(&way.moves)), planned(start, &way.moves)),
            (format!("Without the {largest}: {}", flips(&fewer)), planned(&smaller, &fewer)),
        ];
        Some(html! { <Race {lanes} marks={Marks::None} /> })
    });
    vec![
        prose(
            "If P(n) is the most flips that a stack of n needs, then *P(n) ≤ P(n + 1) ≤ P(n) + 2*.
# At most two more
Send the largest pancake to the bottom: no flips if it is there, one if it is on top, and otherwise two. The n above it then take at most P(n).",
        ),
        upper.unwrap_or_else(|waiting| waiting),
        prose(
            "# Never fewer
Take any solution, and rub out the largest pancake. The same flips, some of them one pancake smaller, still sort the rest. So the worst stack of n, with a larger pancake added, needs at least P(n).",
        ),
        lower.map_or_else(|waiting| waiting, Option::unwrap_or_default),
    ]
}
