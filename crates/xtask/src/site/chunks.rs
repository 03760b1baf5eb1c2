//! The splitter makes a chunk of wasm for each set of parts that share some code. This groups them,
//! so that a page needs few requests.

use std::collections::BTreeSet;

/// The part that stands for the main module, which every other needs.
pub const CORE: &str = "core";

/// One request fewer is worth this many bytes of wasm that a part has no use for.
const BYTES_PER_REQUEST: usize = 12_000;

/// The parts that a first visit may wait for, each with the most packs that its budget has room for.
/// They count for ten times as much as the others.
const AWAITED_PARTS: [(&str, usize); 3] = [("home", 3), ("lesson", 8), ("topics", 5)];

/// Parts that are asked for only from inside others, and so have no need of what all of those bring.
const INNER_PARTS: [(&str, &[&str]); 3] = [
    ("group_topic", &["topics", "element_topics"]),
    ("lesson_extras", &["lesson"]),
    ("custom_drawing", &["lesson"]),
];

pub struct Chunk {
    pub name: String,
    /// The parts that need it.
    pub parts: BTreeSet<String>,
    pub wasm: Vec<u8>,
}

impl Chunk {
    /// A chunk of code that these parts reach.
    pub fn new(name: String, mut parts: BTreeSet<String>, wasm: Vec<u8>) -> Self {
        for (inner, outer) in INNER_PARTS {
            if outer.iter().all(|&part| parts.contains(part)) {
                parts.remove(inner);
            }
        }
        Self { name, parts, wasm }
    }

    pub fn main(wasm: Vec<u8>) -> Self {
        Self { name: "main".into(), parts: [CORE.into()].into(), wasm }
    }

    pub fn is_for_any(&self, parts: &[&str]) -> bool {
        parts.iter().any(|&part| self.parts.contains(part))
    }
}

/// Chunks that are fetched together.
pub struct Group<'a> {
    /// The parts that need any of them.
    pub parts: BTreeSet<&'a str>,
    pub chunks: Vec<&'a Chunk>,
    bytes: usize,
}

impl Group<'_> {
    /// What joining two groups would save in requests, less the bytes that it would waste.
    fn gain_with(&self, other: &Self) -> isize {
        let shared = weight(self.parts.intersection(&other.parts));
        let waste = (weight(&self.parts) - shared) * other.bytes
            + (weight(&other.parts) - shared) * self.bytes;
        (shared * BYTES_PER_REQUEST) as isize - waste as isize
    }
}

fn weight<'a>(parts: impl IntoIterator<Item = &'a &'a str>) -> usize {
    let is_awaited = |part: &str| AWAITED_PARTS.iter().any(|&(awaited, _)| awaited == part);
    parts.into_iter().map(|part| if is_awaited(part) { 10 } else { 1 }).sum()
}

/// Groups the chunks of the parts that count, by joining the pair that gains most until none gains
/// and no part has too many.
pub fn grouped<'a>(chunks: &[&'a Chunk], counts: fn(&str) -> bool) -> Vec<Group<'a>> {
    let alone = chunks.iter().map(|&chunk| Group {
        parts: chunk.parts.iter().map(String::as_str).filter(|part| counts(part)).collect(),
        chunks: vec![chunk],
        bytes: chunk.wasm.len(),
    });
    let mut groups = Vec::from_iter(alone.filter(|group| !group.parts.is_empty()));
    loop {
        let pairs = (0..groups.len()).flat_map(|later| (0..later).map(move |first| (first, later)));
        let count = |part| groups.iter().filter(|group| group.parts.contains(part)).count();
        let crowded =
            Vec::from_iter(AWAITED_PARTS.into_iter().filter(|&(part, most)| count(part) > most));
        let gains = pairs.filter_map(|pair| {
            let (first, later) = (&groups[pair.0], &groups[pair.1]);
            let is_needed =
                |(part, _): &(&str, _)| first.parts.contains(part) && later.parts.contains(part);
            let gain = first.gain_with(later);
            (gain >= 0 || crowded.iter().any(is_needed)).then_some((gain, pair))
        });
        let Some((_, (first, later))) = gains.max() else { return groups };
        let joined = groups.swap_remove(later);
        groups[first].parts.extend(joined.parts);
        groups[first].chunks.extend(joined.chunks);
        groups[first].bytes += joined.bytes;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_chunk_rides_with_another_and_a_large_one_goes_only_to_its_own_parts() {
        let chunk = |name: &str, parts: &[&str], bytes| Chunk {
            name: name.into(),
            parts: parts.iter().map(|&part| part.into()).collect(),
            wasm: vec![0; bytes],
        };
        let chunks = [
            chunk("a", &["a"], 90_000),
            chunk("b", &["b"], 90_000),
            chunk("all", &["a", "b", "c"], 50_000),
            chunk("small", &["a", "b"], 500),
        ];
        let names = |group: &Group| Vec::from_iter(group.chunks.iter().map(|it| it.name.clone()));
        let groups = Vec::from_iter(grouped(&chunks.each_ref(), |_| true).iter().map(names));
        assert_eq!(groups, [&["a"][..], &["b"], &["all", "small"]]);
    }

    #[test]
    fn an_awaited_part_gets_no_more_packs_than_it_has_room_for() {
        let chunks = ["a", "b", "c", "d", "e"].map(|other| Chunk {
            name: other.into(),
            parts: ["home".into(), other.into()].into(),
            wasm: vec![0; 500_000],
        });
        assert_eq!(grouped(&chunks.each_ref(), |_| true).len(), 3);
    }
}
