//! What a heading or a label says of the list that it names.

use alloc::{string::String, vec::Vec};

use crate::front::cases::shape::Role;

const GOAL_WORDS: [&str; 7] = ["goal", "target", "end", "final", "finish", "solution", "solved"];
const POSITION_WORDS: [&str; 10] = [
    "position",
    "start",
    "starting",
    "initial",
    "state",
    "board",
    "stack",
    "permutation",
    "scramble",
    "configuration",
];

/// The role that a name gives, if every word of it is known: `Final State`, but not `stack size`.
pub(in crate::front::cases) fn role_named(name: &str) -> Option<Role> {
    const LONGEST: usize = 40;
    let words = words_of(name.get(..name.len().min(LONGEST))?);
    let words = Vec::from_iter(words.split_whitespace());
    let is_known = |word| GOAL_WORDS.contains(word) || POSITION_WORDS.contains(word);
    match words[..] {
        ["puzzle"] | ["puzzle", "type"] => Some(Role::Puzzle),
        // By themselves these are more likely to head moves, or a yes or no.
        [] | ["solution" | "solved"] => None,
        _ if !words.iter().all(is_known) => None,
        [first, ..] if GOAL_WORDS.contains(&first) => Some(Role::Goal),
        _ if words.iter().any(|word| GOAL_WORDS.contains(word)) => None,
        _ => Some(Role::Position),
    }
}

/// `goal_state` or `goalState` as `goal state`.
fn words_of(name: &str) -> String {
    let mut words = String::new();
    let mut is_after_small = false;
    for c in name.chars() {
        words.extend((is_after_small && c.is_uppercase()).then_some(' '));
        words.push(if c.is_alphanumeric() { c.to_ascii_lowercase() } else { ' ' });
        is_after_small = c.is_lowercase();
    }
    words
}
