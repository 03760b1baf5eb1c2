use permuzzle_engine::maths::{Product, pancakes::HARDEST};
use yew::prelude::*;

use super::numbers::pancake_number;
use crate::{
    explore::{
        desk::{Desk, edit},
        figures::{Series, lines, outcome},
    },
    markup::prose,
};

/// The flips that reorder a stack of n, taken P(n) times over.
fn sequences(n: usize, flips: usize) -> Product {
    Product::power((n - 1).max(1), flips)
}

/// How long a count takes at a billion a second.
fn duration(count: &Product) -> String {
    let units =
        [("second", 1e9), ("minute", 60.0), ("hour", 60.0), ("day", 24.0), ("year", 365.25)];
    let (mut left, mut said) = (count.to_f64(), "under a second".to_string());
    for (unit, size) in units {
        left /= size;
        if left >= 1.0 {
            let whole = (left + 0.5) as u64;
            said = format!(
                "{} {unit}{}",
                permuzzle_engine::words::thousands(whole),
                if whole == 1 { "" } else { "s" }
            );
        }
    }
    said
}

/// The power of ten, near enough for a chart.
fn magnitude(count: &Product) -> f32 {
    (count.to_f64() as f32).log10()
}

pub fn page(desk: &Desk) -> Vec<Html> {
    let n = desk.choices.pancakes.unwrap_or(desk.start().pieces().len().clamp(2, HARDEST.len()));
    let (k, is_computed, _) = pancake_number(desk, n);
    let (tried, stacks) = (sequences(n, k), Product::factorial(n));
    let line = |name, count: fn(usize) -> Product| Series {
        name,
        values: (1..=HARDEST.len()).map(|n| magnitude(&count(n))).collect(),
        solid: None,
    };
    let series =
        [line("(n − 1)ᵏ", |n| sequences(n, HARDEST[n - 1].0)), line("n!", Product::factorial)];
    vec![
        prose("A stack of n has n − 1 useful flips, so there are (n − 1)ᵏ sequences of k flips to try, and the worst stack needs k = P(n). Remembering the stacks already seen cuts that to n! at most, which is smaller but still explodes."),
        desk.slider("Pancakes, n", 2..=HARDEST.len(), n, desk.on(|n| edit(move |choices| choices.pancakes = Some(n)))),
        outcome(&format!(
            "Sequences of k = {k}{}: *{tried}*, or {}.\nStacks: *{stacks}*, or {}.\n~ Times are at a billion a second.",
            if is_computed { "" } else { " (quoted)" },
            duration(&tried),
            duration(&stacks)
        )),
        lines("Sequences and stacks against pancakes, as powers of ten", &series, (30, 5), Some(n)),
        prose(
            "~ The height is the power of ten: each line up is 100,000 times more. Past 10 pancakes, k is quoted.
# What NP-hard means here
Sorting a stack is easy, and so is checking someone's solution. Finding the *shortest* is NP-hard (a quoted result): a method that did it for every stack, in a time that grew only as a power of n, would do the same for thousands of other problems. None is known, and most researchers think that there is none.
That is a claim about the worst stacks. Most have so many gaps that the gaps guide the way, which is how Solve proves its answer for 40 pancakes in a blink.",
        ),
    ]
}
