//! The small helpers for text and lists.

use permuzzle_engine::{Error, Progress, excerpt, sort_few, words::*};

use crate::{Transcript, puzzle};

pub fn write(out: &mut Transcript) {
    out.heading("Words");
    for id in ["topspin", "fifteen", "books", "backspin"] {
        out.debug(id, [0, 1, 2, 1234].map(|count| move_count(puzzle(id), count)));
    }
    for (at_least, found) in [(1, 1), (3, 3), (1, 2), (1000, 2000)] {
        out.say("quality", quality(puzzle("pancakes"), Progress { at_least, found }));
    }
    out.debug("counted", [0, 1, 2].map(|count| counted(count, "widget")));
    out.debug("thousands", [0, 999, 1_000, 1_002_003, u64::MAX].map(thousands));
    out.debug("sentence", [sentence(&Error::Empty), sentence(&"done")]);
    out.debug("capital", ["word", "école", ""].map(|word| capital(word.into())));
    out.debug("colour_name", Vec::from_iter((-1..=10).map(colour_name)));
    out.debug("list", [0, 1, 2, 3].map(|count| list(&["a", "b", "c"][..count])));
    out.debug("times", [0, 1, 2, 3].map(times));
    out.debug("parity", [false, true].map(parity));
    out.debug("excerpt", ["a\tb", "abcdefghijklmnopqrstuvwxyz"].map(excerpt));

    // Words of one length must keep their order.
    let mut words = ["bb", "c", "aa", "a"];
    sort_few(&mut words, |word| word.len());
    out.debug("sort_few", words);
}
