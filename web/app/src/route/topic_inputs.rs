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

    /// A value that its control could not have given is ignored.
    pub(super) fn parse(fragment: &str) -> Self {
        let within = |name, range: RangeInclusive<usize>| {
            parameter(fragment, name).filter(|value| range.contains(value))
        };
        let swaps: String = parameter(fragment, "swaps").unwrap_or_default();
        let swaps = swaps.split(',').map_while(parse_swap).collect();
        Self {
            swapping: parameter(fragment, "numbers").map(|numbers| SwapInput { numbers, swaps }),
            items: within("items", Self::ITEMS),
            check: within("check", Self::CHECK),
            memory: parameter(fragment, "memory").filter(|memory| Self::MEMORY.contains(memory)),
            sequence: parameter(fragment, "sequence"),
            pancakes: within("pancakes", Self::PANCAKES),
            factor: parameter(fragment, "factor"),
        }
    }

    pub(super) fn add_to(&self, address: &mut String) {
        if let Some(SwapInput { numbers, swaps }) = &self.swapping {
            let pairs = Vec::from_iter(swaps.iter().map(|(a, b)| format!("{a}-{b}")));
            add_parameter(address, "numbers", Some(numbers));
            add_parameter(address, "swaps", (!pairs.is_empty()).then(|| pairs.join(",")));
        }
        add_parameter(address, "items", self.items);
        add_parameter(address, "check", self.check);
        add_parameter(address, "memory", self.memory);
        add_parameter(address, "sequence", self.sequence.as_ref());
        add_parameter(address, "pancakes", self.pancakes);
        add_parameter(address, "factor", self.factor);
    }
}

fn parse_swap(pair: &str) -> Option<(usize, usize)> {
    let (a, b) = pair.split_once('-')?;
    Some((a.parse().ok()?, b.parse().ok()?))
}
