//! Runs the fuzz targets, starting from the samples.

use anyhow::Result;
use xshell::cmd;

use crate::{tools, workspace::Workspace};

/// Each target, and the text that it starts from.
pub const SEEDS: [(&str, &str); 11] = [
    ("position", "7Title\n3\n1\t\t3\n7\t2\t5\n8\t4\t6"),
    (
        "disk",
        "10,4,2,5,3,6,7,10,8,3,9,2\nblack 10 10 4 4 4 2 2 2 5 5 5 3 3 3 6 6 hole \
         7 7 7 10 10 10 8 8 8 3 3 3 9 9 teal 2 2 2",
    ),
    ("moves", "3a = f0 L F; conj(a(1), (f2 a')^2)"),
    ("link", "tiles-2x2?position=0,1,3,2&goal=spiral&moves=LU&at=1"),
    ("route", "#fifteen?explore=swaps&numbers=2+4+1+3&swaps=0-1&items=3&present=1"),
    ("cases", "# one\nburnt\t-1,2\treversed\n"),
    ("lesson_link", include_str!("../../lessons/tests/samples/v1/link.txt")),
    ("lesson_file", include_str!("../../lessons/tests/samples/v1/lesson.json")),
    ("work", include_str!("../../lessons/tests/samples/v1/work.txt")),
    ("codes", include_str!("../../lessons/tests/samples/v1/code.txt")),
    ("versions", include_str!("../../lessons/tests/samples/versions-v1.txt")),
];

/// With no target named, each in turn.
pub fn run(workspace: &Workspace, seconds: u32, targets: &[String]) -> Result<()> {
    tools::for_fuzzing(workspace)?;
    let shell = &workspace.shell;
    for (target, seed) in SEEDS {
        if !targets.is_empty() && !targets.iter().any(|named| named == target) {
            continue;
        }
        shell.write_file(format!("tests/fuzz/corpus/{target}/seed"), seed.trim())?;
        // There is no unsafe code to sanitise, and without a sanitiser stable Rust will do.
        cmd!(shell, "cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none --debug-assertions")
            .args([target, "--", "-dict=tests/fuzz/words.dict", "-rss_limit_mb=256", "-timeout=10"])
            .arg(format!("-max_total_time={seconds}"))
            .run()?;
    }
    Ok(())
}
