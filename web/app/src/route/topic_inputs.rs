use std::ops::RangeInclusive;

use permuzzle_engine::maths::pancakes::HARDEST;

use super::query::{add_parameter, parameter};

/// What the reader has chosen in the Explore topics. Where it is `None`, the topic has a default.
/// Each is the parameter of the same name, but for `swapping`, which is `numbers` and `swaps`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TopicInputs {
    /// Swaps.
    pub swapping: Option<SwapInput>,
    /// Every order: how many items are in the table.
    pub items: Option<usize>,
    /// Every order: how many items are checked.
    pub check: Option<usize>,
    /// Search: the megabytes that each search may use.
    pub memory: Option<u32>,
    /// Workshop: the moves, as they were typed.
    pub sequence: Option<String>,
    /// Why hard?: the size of the stack.
    pub pancakes: Option<usize>,
    /// Counting: which factor is pressed, from 0.
    pub factor: Option<usize>,
}

/// A change to one input, which leaves the others as they are by then.
pub type InputsEdit = Box<dyn FnOnce(&mut TopicInputs)>;

#[derive(Clone, Debug, PartialEq)]
pub struct SwapInput {
    /// The list, as it was typed.
    pub numbers: String,
    /// The pairs of places, from 0, that have been swapped since.
    pub swaps: Vec<(usize, usize)>,
}

impl SwapInput {
    pub fn new(numbers: String) -> Self {
        Self { numbers, swaps: Vec::new() }
    }
}

impl TopicInputs {
    pub const ITEMS: RangeInclusive<usize> = 2..=5;
    pub const CHECK: RangeInclusive<usize> = 6..=11;
    pub const MEMORY: [u32; 3] = [2, 16, 64];
    pub const PANCAKES: RangeInclusive<usize> = 2..=HARDEST.len();
    pub const NAMES: [&str; 8] =
        ["numbers", "swaps", "items", "check", "memory", "sequence", "pancakes", "factor"];

    pub(super) fn parse(fragment: &str) -> Self {
        Self::read(&|name| parameter(fragment, name))
    }

    /// `value` gives each by name. One that its control could not have given is ignored.
    pub fn read(value: &dyn Fn(&str) -> Option<String>) -> Self {
        let number = |name| value(name)?.parse::<usize>().ok();
        let within =
            |name, range: RangeInclusive<usize>| number(name).filter(|n| range.contains(n));
        let swaps = value("swaps").unwrap_or_default().split(',').map_while(parse_swap).collect();
        Self {
            swapping: value("numbers").map(|numbers| SwapInput { numbers, swaps }),
            items: within("items", Self::ITEMS),
            check: within("check", Self::CHECK),
            memory: Self::MEMORY
                .into_iter()
                .find(|&memory| number("memory") == Some(memory as usize)),
            sequence: value("sequence"),
            pancakes: within("pancakes", Self::PANCAKES),
            factor: number("factor"),
        }
    }

    /// The names and values of those that are set.
    pub fn parameters(&self) -> Vec<(&'static str, String)> {
        let swapping = self.swapping.as_ref();
        let swaps = swapping.iter().flat_map(|swapping| &swapping.swaps);
        let swaps = Vec::from_iter(swaps.map(|(a, b)| format!("{a}-{b}")));
        let text = |number: Option<usize>| number.map(|number| number.to_string());
        let parameters = [
            ("numbers", swapping.map(|swapping| swapping.numbers.clone())),
            ("swaps", (!swaps.is_empty()).then(|| swaps.join(","))),
            ("items", text(self.items)),
            ("check", text(self.check)),
            ("memory", self.memory.map(|memory| memory.to_string())),
            ("sequence", self.sequence.clone()),
            ("pancakes", text(self.pancakes)),
            ("factor", text(self.factor)),
        ];
        parameters.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    pub(super) fn add_to(&self, address: &mut String) {
        for (name, value) in self.parameters() {
            add_parameter(address, name, Some(value));
        }
    }
}

fn parse_swap(pair: &str) -> Option<(usize, usize)> {
    let (a, b) = pair.split_once('-')?;
    Some((a.parse().ok()?, b.parse().ok()?))
}
