use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn run(line: &str, input: impl Into<Vec<u8>>) -> Run {
    let output =
        cargo_bin_cmd!("permuzzle").args(line.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn answers(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_has_the_fields_of_the_contract() {
    let solved = run("solve pancakes 3,2,4,1 --solver optimal --json", "");
    let mut answer = answers(&solved).remove(0);
    assert!(answer["millis"].take().is_f64());
    let steps = answer["steps"].take();
    assert_eq!(steps[2], json!({"say": "Flip the top 4 to finish.", "moves": ["4"]}));
    let expected = json!({
        "status": "solved", "moves": ["2", "3", "4"], "length": 3, "optimal": true, "lower_bound": 3,
        "steps": null, "millis": null
    });
    assert_eq!((solved.status, answer), (0, expected));
}

#[test]
fn each_outcome_has_its_status() {
    for (line, status, word) in [
        ("solve burnt -2,-1 --json", 0, "solved"),
        ("solve --json burnt 1,2 --goal -2,-1", 0, "solved"),
        ("solve tiles-2x2 2,1,3,0 --json", 1, "unsolvable"),
        ("solve pancakes -1,2 --json", 2, "error"),
        ("solve line-40-4 40..1 --solver optimal --seconds 0 --json", 3, "limit"),
        ("solve line-40-4 40..1 --seconds 0 --json", 0, "solved"),
    ] {
        let ran = run(line, "");
        assert_eq!(
            (ran.status, answers(&ran)[0]["status"].as_str()),
            (status, Some(word)),
            "{line}"
        );
    }
}

#[test]
fn prose_claims_shortest_only_with_proof() {
    assert!(run("solve pancakes 3,5,4,2,1", "").out.starts_with("Shortest possible: 3 flips.\n"));
    let method = run("solve pancakes 3,5,4,2,1 --solver method", "").out;
    assert!(
        method.starts_with("6 flips; no way takes fewer than 3.\n2 5 3 4 3 2\n  1. Pancake 5"),
        "{method}"
    );
}

#[test]
fn bad_input_is_named_on_standard_error() {
    for (line, words) in [
        ("solve pancakes 3,two,1", "item 2, \"two\""),
        ("solve rubik 1", "no puzzle called \"rubik\""),
        ("solve pancakes 2,1 --solver best", "no solver called \"best\""),
        ("solve pancakes 2,1 --seconds -1", "number of seconds"),
        ("solve pancakes 2,1 --seconds NaN", "number of seconds"),
        ("solve pancakes --jsno", "--jsno"),
        ("solve --batch no-such-file", "cannot read no-such-file"),
        ("scramble pancakes --size 501", "limit of 1 to 500"),
        ("scramble fifteen --size 9", "its id sets the size"),
        ("draw pancakes 2,1 --moves 2,3 -o -", "move 2, 3, is not legal"),
    ] {
        let ran = run(line, "");
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(words),
            "{line}: {}",
            ran.err
        );
    }
}

#[test]
fn a_batch_answers_every_line_in_order_whatever_is_on_it() {
    let too_long = format!("pancakes\t{}\n", "1,".repeat(600_000));
    let cases = [
        "\u{feff}# a comment\r\n",
        "pancakes\t2,1\t\tignored\r\n\n",
        &too_long,
        "tiles-2x2\t2,1,3,0\n",
        "nonsense\n",
        "line-4-4\t0..3\treversed",
    ];
    let ran = run("solve --batch - --solver optimal", cases.concat());
    let answers = answers(&ran);
    let statuses: Vec<_> =
        answers.iter().map(|answer| answer["status"].as_str().unwrap()).collect();
    assert_eq!(
        (ran.status, statuses),
        (0, vec!["solved", "error", "unsolvable", "error", "solved"])
    );
    assert_eq!(answers[1]["reason"], "line 4: the text is longer than the limit of 1 MB");
    assert_eq!(answers[4]["moves"], json!(["f0"]));
}

#[test]
fn a_contests_file_is_a_batch_of_one_puzzle() {
    let boards = "3\n1 2\n0 3\n1 2\n2 3\n0 1\n3 2\n";
    let ran = run("solve tiles-2x2 --batch -", boards);
    let found = answers(&ran);
    assert_eq!((&found[0]["length"], &found[2]["length"]), (&json!(1), &json!(2)));
    assert!(found[1]["reason"].as_str().unwrap().starts_with("line 4: 2 appears twice"));
    assert!(ran.err.starts_with("line 1: the 3 is skipped"), "{}", ran.err);

    let as_one = run("solve tiles-2x2 --file -", boards);
    assert!(as_one.status == 2 && as_one.err.contains("solve --batch"), "{}", as_one.err);
    let counted = run("solve pancakes --batch - --numbered", "3 1 2 3\n2 2 1\n");
    assert_eq!(Vec::from_iter(answers(&counted).iter().map(|it| it["length"].clone())), [0, 1]);
}

#[test]
fn a_batch_in_which_no_case_can_be_read_is_bad_input() {
    for text in ["", "only words\n", "x y z\nfoo bar\n", "# nothing\n", "3,two,1\n"] {
        for command in ["solve --batch -", "solve pancakes --batch -"] {
            let ran = run(command, text);
            assert!(ran.status == 2 && !ran.out.contains("solved"), "{command}: {text:?}");
        }
    }
}

#[test]
fn a_batch_with_two_shapes_is_refused_until_an_option_chooses_one() {
    let stacks = "1 3 1 2\n2 2 1 3\n";
    let refused = run("solve pancakes --batch -", stacks);
    assert_eq!((refused.status, &*refused.out), (2, ""));
    assert!(refused.err.contains("--shape skip,position if the first number"), "{}", refused.err);
    let chosen = run("solve pancakes --batch - --shape skip,position", stacks);
    assert_eq!(Vec::from_iter(answers(&chosen).iter().map(|it| it["length"].clone())), [2, 1]);
    assert_eq!(chosen.err, "line 1: the first number of each case is skipped\n");
}

#[test]
fn a_batch_answers_a_case_before_it_reads_the_next() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_permuzzle"))
        .args(["solve", "pancakes", "--batch", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    for (stack, length) in [("2 1 3", 1), ("3 2 4 1", 3)] {
        writeln!(child.stdin.as_mut().unwrap(), "{stack}").unwrap();
        let answer: Value = serde_json::from_str(&output.next().unwrap().unwrap()).unwrap();
        assert_eq!(answer["length"], length);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn what_textbooks_write_is_solved_and_its_reading_is_told() {
    for (arguments, length, told) in [
        ("burnt -+-", 3, "each sign is a piece"),
        ("pancakes 1,0,2", 1, "counted from 0"),
        ("tiles-2x2 7,1,2,0,3", 1, "the number of the case"),
        ("tiles-2x2 AB/_C", 1, "A is 1"),
        ("tiles-2x2 1,2/0,1 --goal 1,1/2,0", 5, ""),
        ("tiles-3x3 812043765 --goal snail", 5, "each digit"),
        ("topspin-4-2 cycles(1,2)(3,4)", 2, "in each cycle"),
    ] {
        let ran = run(&format!("solve {arguments} --solver optimal --json"), "");
        assert_eq!(answers(&ran)[0]["length"], length, "{arguments}");
        assert!(ran.err.contains(told), "{arguments}: {}", ran.err);
    }
    for command in ["solve", "analyze"] {
        assert!(
            run(&format!("{command} tiles-2x2 1,0/2,3 --json"), "").out.contains("blank-first")
        );
    }
    let drawn = run("draw topspin-8-4 1..8 --moves TR'T -o -", "");
    assert!(drawn.err.contains("2 flips (f0 f1): a power or prime"), "{}", drawn.err);
    assert_eq!(answers(&run("census tiles-2x2 --pieces 1,1,2,0 --json", ""))[0]["total"], 12);
}

#[test]
fn a_position_can_come_from_a_file() {
    assert_eq!(
        answers(&run("solve tiles-3x3 --file - --json", "1 0 3\r\n7 2 5\r\n8 4 6\r\n"))[0]["length"],
        7
    );
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let ran = run(
        "solve pancakes --file - --order bottom-first --json",
        utf16("\u{feff}Sizes\r\n1423\r\n"),
    );
    assert_eq!(answers(&ran)[0]["moves"], json!(["2", "3", "4"]));
    assert!(
        ran.err.starts_with("Read as 3,2,4,1: \"Sizes\" is a title; each digit is a piece"),
        "{}",
        ran.err
    );
    let cases = run(
        "solve --batch -",
        utf16("\u{feff}Puzzle\tPosition\r\"BURNT\"\t\"-1\"\r\t\t\rpancakes\t2,1"),
    );
    assert_eq!(
        Vec::from_iter(answers(&cases).iter().map(|answer| answer["length"].clone())),
        [1, 1]
    );
}

#[test]
fn a_scramble_at_a_distance_is_made_or_refused_with_the_reason() {
    let made = run("scramble pancakes --size 14 --distance 12 --seed 5", "");
    assert_eq!(
        answers(&run("solve pancakes --file - --solver optimal --json", made.out))[0]["length"],
        12
    );
    for (line, status, words) in [
        ("scramble pancakes --size 4 --distance 5", 2, "the hardest need 4 flips"),
        ("scramble topspin --distance 40 --seconds 0", 3, "too deep to prove"),
    ] {
        let ran = run(line, "");
        assert!(
            ran.status == status && ran.err.contains(words) && ran.out.is_empty(),
            "{line}: {}",
            ran.err
        );
    }
}

#[test]
fn a_seed_repeats_its_scramble() {
    assert_eq!(run("scramble burnt --size 5 --seed 1", "").out, "5,-1,2,-3,4\n");
    assert_ne!(
        run("scramble pancakes --size 40", "").out,
        run("scramble pancakes --size 40", "").out
    );
    let scramble = run("scramble tiles-3x3 --goal spiral --seed 2", "").out;
    assert_eq!(run("solve tiles-3x3 --goal spiral --file -", scramble).status, 0);
}

#[test]
fn draw_writes_an_svg_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a stack.svg");
    cargo_bin_cmd!("permuzzle")
        .args(["draw", "burnt", "-2,1", "--moves", "2 1", "-o"])
        .arg(&path)
        .assert()
        .success();
    let svg = std::fs::read_to_string(path).unwrap();
    assert!(svg.starts_with("<svg xmlns=") && svg.contains("burnt side up: -2, 1. After 2 flips"));
}

#[test]
fn analyze_counts_against_the_goal() {
    let fields = |line: &str| {
        let analysis = answers(&run(&format!("analyze {line} --json"), "")).remove(0);
        json!(["solvable", "inversions", "swaps"].map(|field| analysis[field].clone()))
    };
    assert_eq!(fields("pancakes 3,4,5,2,1"), json!([true, 7, 3]));
    assert_eq!(fields("pancakes 3,4,5,2,1 --goal reversed"), json!([true, 3, 1]));
    assert_eq!(fields("burnt -2,1,3"), json!([true, 1, 1]));
    assert_eq!(fields("books 2,2,1"), json!([true, null, null]));
    assert_eq!(fields("tiles-2x2 0,1,3,2"), json!([true, 1, 2]));

    for (line, cycles) in [("pancakes 2,3,1", "(1 3 2)"), ("line-4-2 0,1,3,2", "(3 4)")] {
        assert!(
            run(&format!("analyze {line}"), "").out.contains(&format!(" {cycles}\n")),
            "{line}"
        );
    }

    let impossible = run("analyze fifteen 1..13,15,14,0", "");
    assert!(impossible.status == 0 && impossible.out.contains("swap 15 and 14"));
    assert_eq!(
        answers(&run("analyze line-4-2 4..1 --json", ""))[0]["position"],
        json!([4, 3, 2, 1])
    );
    let bad = run("analyze fifteen 1,2 --json", "");
    assert_eq!((bad.status, &answers(&bad)[0]["status"]), (2, &json!("error")));
}

#[test]
fn census_counts_by_distance_and_refuses_what_is_too_large() {
    let counts =
        |line: &str| answers(&run(&format!("census {line} --json"), ""))[0]["counts"].clone();
    assert_eq!(counts("pancakes --size 4"), json!([1, 3, 6, 11, 3]));
    assert_eq!(counts("burnt-books --size 3"), json!([1, 5, 13, 23, 6]));
    assert_eq!(counts("pancakes --pieces 2,1,2"), json!([1, 2]));
    assert_eq!(counts("tiles-2x2"), json!([1, 2, 2, 2, 2, 2, 1]));
    assert_eq!(counts("topspin-4-2"), json!([1, 4, 1]));
    assert!(
        run("census pancakes --size 8", "")
            .out
            .contains("In all: 40,320. The hardest need 9 flips.")
    );

    let large = run("census fifteen", "");
    assert!(large.status == 3 && large.err.contains("479,001,600"));
    assert_eq!(run("census pancakes --size 501", "").status, 2);
}

#[test]
fn a_count_of_one_is_singular() {
    for (line, input, words) in [
        ("analyze pancakes 1", "", "1 of 1 arrangement\n"),
        ("analyze pancakes 2,1", "", "2 of 2 arrangements\n"),
        ("analyze tiles-2x2 1,2,0,3", "", "1 swap (odd) and the blank is 1 step from home"),
        ("solve pancakes 2,1", "", "Shortest possible: 1 flip."),
        ("solve fifteen 7", "", "found 1 number, but"),
        ("solve fifteen 7 --json", "", "found 1 number, but"),
        ("solve --batch -", "fifteen\t7", "line 1: found 1 number, but"),
        ("analyze tiles-2x2 1,2/3", "", "row 2 has 1 number, but"),
        ("draw pancakes 1 --moves 2 -o -", "", "from 1 to 1 piece\n"),
    ] {
        let ran = run(line, input);
        let said = ran.out + &ran.err;
        assert!(said.contains(words), "{line}: {said}");
    }
}

#[test]
fn lang_translates_sentences_but_not_keys_or_notation() {
    let mut english = answers(&run("solve pancakes 3,2,4,1 --solver method --json", "")).remove(0);
    let mut french =
        answers(&run("solve pancakes 3,2,4,1 --solver method --json --lang fr", "")).remove(0);
    assert!(french["steps"][0]["say"].as_str().unwrap().contains("crêpe"));
    for answer in [&mut english, &mut french] {
        answer["millis"].take();
        answer["steps"].take();
    }
    assert_eq!(english, french);

    let census = run("--lang fr census tiles-2x2 --pieces 1,2,3,5", "");
    assert!(census.err.contains("5 ne fait pas partie du jeu et il manque 0"), "{}", census.err);

    for line in [
        "--help",
        "solve pancakes 2,1",
        "solve pancakes 2,0",
        "census pancakes --size 13",
        "census line-3-2 --pieces 1,1,2",
        "census backspin --pieces 111144222555333660777111888222999333",
    ] {
        let Run { out, err, .. } = run(&format!("--lang=zh {line}"), "");
        let first_line = (out + &err).lines().next().unwrap().to_string();
        assert!(!first_line.contains(|c: char| c.is_ascii_lowercase()), "{first_line}");
    }
    let unknown = run("solve pancakes 2,1 --lang xx", "");
    assert!(unknown.status == 2 && unknown.err.contains("en, es, fr, zh, ar"));
}

const TWO_RINGS: &str = "custom:L=(1,2,3);R=(3,4,5)";

#[test]
fn a_definition_is_an_id_for_every_command() {
    let json = |line: String| answers(&run(&line, "")).remove(0);
    let solved = json(format!("solve {TWO_RINGS} 2,3,1,4,5 --solver optimal --json"));
    assert_eq!((&solved["moves"], &solved["optimal"]), (&json!(["L"]), &json!(true)));
    assert_eq!(run(&format!("solve {TWO_RINGS} 2,1,3,4,5"), "").status, 1);

    let analysis = json(format!("analyze {TWO_RINGS} 2,1,3,4,5 --json"));
    let orbit =
        json!({"places": [1, 2, 3, 4, 5], "order": "60", "group": "alternating", "blocks": []});
    let obstacle = json!({"kind": "parity", "places": [1, 2, 3, 4, 5], "swaps": 1});
    assert_eq!(analysis["group"], json!({"order": "60", "orbits": [orbit], "obstacle": obstacle}));
    assert_eq!(json(format!("census {TWO_RINGS} --json"))["total"], 60);

    let scramble = run("scramble rings --seed 3", "").out;
    let batch = run("solve --batch - --solver method", format!("rings\t{scramble}"));
    assert_eq!(answers(&batch)[0]["status"], "solved");
    assert!(run(&format!("draw {TWO_RINGS} 1..5 --moves [L,R] -o -"), "").out.contains("<svg"));

    let refused = run("solve custom:A=(1,2,1) 1,2", "");
    assert!(refused.status == 2 && refused.err.contains("move A has place 1 twice"));
}

#[test]
fn only_restricts_every_command() {
    let json = |line: &str| answers(&run(line, "")).remove(0);
    let solved = json("solve pancakes 2,1,3,4 --only 3,4 --json");
    assert_eq!(solved["status"], "unsolvable");
    assert_eq!(json("solve pancakes 2,3,4,1 --only 3,4 --json")["moves"], json!(["3", "4"]));
    assert_eq!(json("analyze pancakes 1..8 --only 7,8 --json")["reachable"], "16");
    assert_eq!(json("census pancakes --size 8 --only 7,8 --json")["total"], 16);
    assert!(run("scramble pancakes --only 2,3 --seed 1", "").out.ends_with(",4,5,6,7\n"));
    assert_eq!(run("draw pancakes 1..4 --only 3,4 --moves 2 -o -", "").status, 2);
    let batch = run("solve pancakes --batch - --only 2", "2 1 3\n3 2 1\n");
    let statuses = Vec::from_iter(answers(&batch).into_iter().map(|mut it| it["status"].take()));
    assert_eq!(statuses, ["solved", "unsolvable"]);
}

#[test]
fn equal_pieces_that_cannot_be_matched_in_the_time_are_unknown_and_never_impossible() {
    // The moves are affine maps of the places' six bits, under which few choices can be ruled out early.
    let swaps = |image: &dyn Fn(u32) -> u32| {
        let firsts = (0..64).filter(|&place| place < image(place));
        String::from_iter(firsts.map(|place| format!("({},{})", place + 1, image(place) + 1)))
    };
    let adding = |bit: u32| swaps(&|place| place ^ ((place >> bit & 1) << ((bit + 1) % 6)));
    let moves = String::from_iter((0..6).map(|bit| format!(";B{bit}={}", adding(bit))));
    let id = format!("custom:A={}{moves}", swaps(&|place| place ^ 1));
    let colours = (0..64).map(|bit| ["1", "2"][(0x9e37_79b9_7f4a_7c05_u64 >> bit & 1) as usize]);
    let goal = Vec::from_iter(colours).join(",");
    let scramble = run(&format!("scramble {id} --goal {goal} --seed 1"), "").out;
    let game = format!("{id} {} --goal {goal} --json", scramble.trim());

    for (line, status, word) in [
        (format!("analyze {game}"), 3, "unknown"),
        (format!("solve {game} --seconds 0"), 3, "unknown"),
        (format!("solve {game} --solver method --seconds 600"), 0, "solved"),
    ] {
        let ran = run(&line, "");
        let answer = answers(&ran).remove(0);
        assert_eq!((ran.status, &answer["status"]), (status, &json!(word)));
        assert!(answer["solvable"].is_null());
    }
}
