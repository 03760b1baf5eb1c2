//! Runs the fuzz targets, starting from the samples.

use anyhow::Result;
use xshell::cmd;

use crate::{tools, workspace::Workspace};

macro_rules! samples {
    ($($name:literal),*) => { &[$(include_str!(concat!("../../lessons/tests/samples/", $name))),*] };
}

/// Each target, and the texts that it starts from.
pub const SEEDS: [(&str, &[&str]); 21] = [
    (
        "position",
        &[
            "7Title\n3\n1\t\t3\n7\t2\t5\n8\t4\t6",
            "3cycles (1 3)(3,5)~reversed",
            "5A B\n  A~AA/B_",
            "1>g\n2 +1 -2 $",
            "11w2b",
            "1-+-",
            "0s := Permutation([1 3 5 ... 9 2.0E+00]) # top first",
            "0\\begin{pmatrix}1&2\\\\2&1\\end{pmatrix}",
            "9RRR GGG pu pi 777",
        ],
    ),
    (
        "disk",
        &["10,4,2,5,3,6,7,10,8,3,9,2\nblack 10 10 4 4 4 2 2 2 5 5 5 3 3 3 6 6 hole \
           7 7 7 10 10 10 8 8 8 3 3 3 9 9 teal 2 2 2"],
    ),
    (
        "moves",
        &[
            "3a = f0 L F; conj(a(1), (f2 a')^2)",
            "3x=TR⁻¹; [x^{-2},T]*L",
            "6left, 'up' R^(2)",
            ":[T,R2] TR'",
        ],
    ),
    (
        "definition",
        &[
            "T=(1,4,3,2);R=(1,2,3,4,5,6,7,8)",
            "up := (1 2)(3 4)(9), U2=()(5,64)",
            "A=(1,2,3);goal=[112];goal=[2 1 1]",
        ],
    ),
    ("layout", &["0,0;110,0;55,95;-200,10", "Grid-2", "two-rings"]),
    ("cycles", &["(1 2)(1,10)(3)", "<a = (123); B:=(2,3)(4 5)>"]),
    (
        "link",
        &[
            "tiles-2x2?position=0,1,3,2&goal=spiral&moves=LU&at=1",
            "custom:L=(1,2,3);R=(3,4)?position=1,2,1,2&only=L&moves=L'",
        ],
    ),
    ("figure", &["line-4-2?position=1..4&labels=a\\,b,<c>,,d&blocks=2\nf0 T|A,3..4|Say\n|a,b|"]),
    (
        "route",
        &[
            "#fifteen?explore=swaps&numbers=2+4+1+3&swaps=0-1&items=3&present=1",
            "#robot?program=until,whole,end&burnt=1&stack=2,-1",
        ],
    ),
    (
        "cases",
        &[
            "1# one\nburnt\t-1,2\treversed\n",
            "0Title\nid;Position;goal\n1;\"2\n1\";reversed",
            "0[{\"id\": 1, \"stack\": [3,1,2], \"end\": \"reversed\"},\n[2,1]]",
            "0id,p1,p2,p3\n1,3,1,2\n2,2,3,1\n\nGoal: [1, 2,\n3]",
            "52\n1 2\n0 3\nCase 2:\n1 0 1 3 2",
        ],
    ),
    ("robot", &["until,biggest,if-not-top,under,end,repeat-2,top-1,end,unsorted,end"]),
    ("lesson_link", samples!("v1/link.txt", "v2/link.txt", "v3/link.txt")),
    (
        "lesson_file",
        samples!("v1/lesson.json", "v2/lesson.json", "v2/student-file.json", "v3/lesson.json"),
    ),
    ("work", samples!("v1/work.txt", "v2/work.txt", "v3/work.txt")),
    ("codes", samples!("v1/code.txt", "v2/code.txt", "v3/code.txt", "v3/results.json")),
    ("backup", samples!("v3/backup.json")),
    (
        "call",
        &["2413 in 4", "?puzzle=burnt&size=3&ask=possible", "#pancakes?position=2,1,3,4&beat=1"],
    ),
    ("walls", &[include_str!("../../wall/tests/samples/class-v3.json")]),
    ("number", &["36!/(6!^3 3!^5 2)", "2¹² × 181,440", "Sort 3, 2, 4, 1."]),
    ("versions", samples!("versions-v1.txt", "v2/versions.txt")),
    ("suspend_data", samples!("v2/suspend-data.txt", "v3/suspend-data.txt")),
];

/// Fuzzes each named target in turn, or all of them if none is named.
pub fn run(workspace: &Workspace, seconds: u32, targets: &[String]) -> Result<()> {
    tools::for_fuzzing(workspace)?;
    let shell = &workspace.shell;
    for (target, seeds) in SEEDS {
        if !targets.is_empty() && !targets.iter().any(|named| named == target) {
            continue;
        }
        for (number, seed) in seeds.iter().enumerate() {
            shell.write_file(format!("tests/fuzz/corpus/{target}/seed-{number}"), seed.trim())?;
        }
        // Our own code has nothing unsafe to sanitise, and without a sanitiser stable Rust will do.
        cmd!(shell, "cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none --debug-assertions")
            .arg("--features=libfuzzer")
            .args([target, "--", "-dict=tests/fuzz/words.dict", "-rss_limit_mb=256", "-timeout=10"])
            .arg(format!("-max_total_time={seconds}"))
            .run()?;
    }
    Ok(())
}
