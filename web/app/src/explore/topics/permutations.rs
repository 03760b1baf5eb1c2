use permuzzle_engine::{
    Board, Goal, Piece,
    maths::{Invariant, ParityCheck, Permutation, Product},
    notation::{read_position, write_list},
    words::{counted, parity, sentence, thousands},
};
use permuzzle_solver::{Finding, Task, TaskKind as Work};
use yew::prelude::*;

use super::{PLAIN, Topic};
use crate::{
    explore::{
        Act,
        desk::{Desk, edit},
        figures::{Braid, Wire, figures, outcome},
    },
    markup::{alert, group, prose, row, table},
};

const EXAMPLE: &str = "3 4 5 2 1";
const SAMPLES: u64 = 100_000;

fn spaced(items: &[Piece]) -> String {
    write_list(items).replace(',', " ")
}

fn sorted(items: &[Piece]) -> Vec<Piece> {
    let mut sorted = items.to_vec();
    sorted.sort_unstable();
    sorted
}

fn begin_with(text: String) -> Act {
    edit(move |choices| {
        choices.permutation = Some(text.clone());
        (choices.swaps, choices.picked, choices.is_sorting) = (Vec::new(), None, false);
    })
}

pub fn swaps(desk: &Desk) -> Vec<Html> {
    let typed = desk.choices.permutation.as_deref().unwrap_or(EXAMPLE);
    let tiles =
        Invariant::of(desk.board()).map(|invariant| spaced(&invariant.tiles)).unwrap_or_default();
    let field = vec![
        desk.field("Any different numbers, in any order", typed, desk.on(begin_with)),
        desk.button("Use the board's tiles", Some(begin_with(tiles))),
    ];
    let figure = read_position(PLAIN, typed).map_err(|error| sentence(&error)).and_then(|items| {
        swapping(desk, items).ok_or("Give two or more numbers, all different.".into())
    });
    vec![
        group("div.row", field),
        figure.unwrap_or_else(|why| alert("p.trouble", &why)),
        prose(
            "# Why an even number of swaps cannot do what an odd number does
Swap two items. They cross or uncross each other: a change of 1. An item that stands between them changes its order with both, which is a change of 2 or of none. So *every swap changes the inversions by an odd amount*.
Sorted, there are no inversions. So any list of swaps that sorts, however long and wasteful, has the parity of the inversions that you began with.
# Why no fewer swaps will do
Follow an item to its home, then the item that was there, and so on until you are back: that is a *cycle*. A swap splits one cycle or joins two, and sorted items are a cycle each. So the fewest swaps are the items less the cycles.",
        ),
    ]
}

fn swapping(desk: &Desk, mut items: Vec<Piece>) -> Option<Html> {
    let (choices, goal) = (desk.choices, sorted(&items));
    let first = Permutation::between(&items, &goal).filter(|_| items.len() > 1)?;
    let mut before = items.clone();
    for &(a, b) in &choices.swaps {
        before.clone_from(&items);
        items.swap(a, b);
    }
    let now = Permutation::between(&items, &goal)?;
    let (inversions, fewest, made) = (now.inversions(), now.fewest_swaps(), choices.swaps.len());
    let next = fewest.first().map(|&swap| edit(move |choices| choices.swaps.push(swap)));
    if choices.is_sorting {
        desk.later(
            if made == 0 { 300 } else { 1400 },
            next.clone().unwrap_or(edit(|choices| choices.is_sorting = false)),
        );
    }
    let wire = |(item, &home): (&Piece, &usize)| Wire {
        label: item.to_string(),
        home,
        foot: item.to_string(),
    };
    let on_pick = desk.on(|place: usize| {
        edit(move |choices| match choices.picked.take() {
            Some(other) => choices.swaps.extend((other != place).then_some((other, place))),
            None => (choices.picked, choices.is_sorting) = (Some(place), false),
        })
    });
    let cycles = now.cycles().into_iter().map(|cycle| {
        format!("({})", spaced(&Vec::from_iter(cycle.places.iter().map(|&place| items[place]))))
    });
    let mut said = match choices.swaps.last() {
        None => "Each crossing is an *inversion*: a pair in the wrong order. Tap two numbers to swap them.".into(),
        Some(&(a, b)) => {
            let was = Permutation::between(&before, &goal)?.inversions();
            let change = was.abs_diff(inversions);
            format!("Swapping {} and {} took the inversions from {was} to {inversions}: a change of *{change}, {}*.", items[a], items[b], parity(change % 2 == 1))
        }
    };
    if inversions == 0 && made > 0 {
        let began = first.inversions();
        said += &format!(
            " Sorted in {} ({}), from {} ({}).",
            counted(made, "swap"),
            parity(made % 2 == 1),
            counted(began, "inversion"),
            parity(began % 2 == 1)
        );
    }
    let is_sorting = choices.is_sorting;
    let buttons = vec![
        desk.button(
            if is_sorting { "Stop" } else { "Sort in the fewest swaps" },
            next.is_some().then(|| edit(move |choices| choices.is_sorting = !is_sorting)),
        ),
        desk.button("One swap", next),
        desk.button(
            "Start again",
            (made > 0).then(|| begin_with(choices.permutation.clone().unwrap_or(EXAMPLE.into()))),
        ),
    ];
    Some(Html::from_iter([
        figures(vec![
            (inversions.to_string(), "inversions"),
            (fewest.len().to_string(), "swaps needed"),
            (made.to_string(), "swaps made"),
        ]),
        html! { <Braid wires={Vec::from_iter(items.iter().zip(now.homes()).map(wire))} lit={choices.picked} {on_pick} /> },
        outcome(&format!("{said}\nCycles: `{}`", String::from_iter(cycles))),
        group("div.row", buttons),
    ]))
}

pub fn every_order(desk: &Desk) -> Vec<Html> {
    let (count, checked) =
        (desk.choices.tabulated.unwrap_or(4), desk.choices.checked.unwrap_or(10));
    let swaps_topic = Topic::named(desk.board().puzzle(), "swaps").map(Act::Topic);
    let rows = ParityCheck::listed(count).filter_map(|items| {
        let permutation = Permutation::between(&items, &sorted(&items))?;
        let (swaps, inversions) = (permutation.fewest_swaps().len(), permutation.inversions());
        let agreed = if swaps % 2 == inversions % 2 { parity(swaps % 2 == 1) } else { "no" };
        let draw =
            desk.link("Draw", Act::All(vec![begin_with(spaced(&items)), swaps_topic.clone()?]));
        Some(
            row(&format!("{}|{swaps}|{inversions}|both {agreed}", spaced(&items)))
                .with(draw)
                .into(),
        )
    });
    let every = format!("Check all {} orders of {checked}", Product::factorial(checked));
    let some = format!("Check {} random orders of 25", thousands(SAMPLES));
    vec![
        prose(
            "There are two ways to measure how mixed up some items are: the fewest swaps that sort them, and the inversions, or pairs in the wrong order. The counts differ. Compare whether they are odd or even.",
        ),
        desk.slider(
            "Items",
            2..=5,
            count,
            desk.on(|count| edit(move |choices| choices.tabulated = Some(count))),
        ),
        table("Every order", "Order|Swaps|Inversions|Parity|", rows.collect()),
        prose(&format!(
            "With {count} items the most swaps needed is {}, and the reverse order has all {} crossed.\n# Check many more",
            count - 1,
            counted(count * (count - 1) / 2, "pair")
        )),
        desk.slider(
            "Items to check",
            6..=11,
            checked,
            desk.on(|count| edit(move |choices| choices.checked = Some(count))),
        ),
        check(desk, checked, None, &every),
        check(desk, 25, Some((SAMPLES, desk.seed)), &some),
        prose("~ No check can cover every size. The argument under Swaps does."),
    ]
}

fn check(desk: &Desk, count: usize, samples: Option<(u64, u64)>, label: &str) -> Html {
    let Ok(items) = Board::solved(PLAIN, Goal::Ascending, Some(count)) else {
        return Html::default();
    };
    let studied = desk.study(
        Task::new(
            &items,
            Work::ParityCheck {
                sampling: samples.map(|(count, seed)| permuzzle_solver::Sampling { count, seed }),
            },
        ),
        Some(label),
    );
    let Some(Finding::Parity(tally)) = studied.finding else { return studied.control };
    let [even, odd, disagreeing] =
        [tally.both_even, tally.both_odd, tally.disagreeing].map(thousands);
    let checked = thousands(tally.both_even + tally.both_odd + tally.disagreeing);
    let said = format!(
        "Of {checked} orders of {count} items, {even} are even both ways and {odd} odd both ways. *{disagreeing} disagree.*"
    );
    Html::from_iter([if studied.is_done { outcome(&said) } else { prose(&said) }, studied.control])
}
