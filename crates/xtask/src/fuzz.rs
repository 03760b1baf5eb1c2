//! Runs the fuzz targets, starting from the samples.

use std::fs;

use anyhow::Result;

use crate::{install, shell::Shell};

const SEEDS: [(&str, &str); 8] = [
    ("position", "7Title\n3\n1\t\t3\n7\t2\t5\n8\t4\t6"),
    ("moves", "3a = f0 L F; conj(a(1), (f2 a')^2)"),
    ("link", "tiles-2x2?position=0,1,3,2&goal=spiral&moves=LU&at=1"),
    ("cases", "# one\nburnt\t-1,2\treversed\n"),
    ("lesson_link", include_str!("../../lessons/tests/samples/v1/link.txt")),
    ("lesson_file", include_str!("../../lessons/tests/samples/v1/lesson.json")),
    ("work", include_str!("../../lessons/tests/samples/v1/work.txt")),
    ("codes", include_str!("../../lessons/tests/samples/v1/code.txt")),
];

/// With no target named, each in turn.
pub fn run(shell: &mut Shell, seconds: &str, targets: &[&str]) -> Result<()> {
    install::fuzzer(shell)?;
    for (target, seed) in
        SEEDS.into_iter().filter(|(name, _)| targets.is_empty() || targets.contains(name))
    {
        let corpus = shell.root.join("tests/fuzz/corpus").join(target);
        fs::create_dir_all(&corpus)?;
        fs::write(corpus.join("seed"), seed.trim())?;
        // There is no unsafe code to sanitise, and without a sanitiser stable Rust will do.
        let line = format!(
            "fuzz run --fuzz-dir tests/fuzz --sanitizer none --debug-assertions {target} -- \
             -dict=tests/fuzz/words.dict -rss_limit_mb=256 -timeout=10 -max_total_time={seconds}"
        );
        shell.run("cargo", &Vec::from_iter(line.split(' ')))?;
    }
    Ok(())
}
