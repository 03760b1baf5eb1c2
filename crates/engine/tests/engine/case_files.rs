//! Files of many cases: tables, and the bare positions of contests and benchmark sets.

use permuzzle_engine::{
    Board, Goal,
    cases::{Case, Reader},
    notation::{Switches, write_list},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::support::*;

fn reader(id: &str) -> Reader {
    Reader::new(id.parse().ok())
}

/// "2: 3,1,2", with any goal after a `>`; or the line and the error.
fn described(case: &Case) -> String {
    match case.parse("", Switches::default()) {
        Ok(parsed) if *parsed.board.goal() == Goal::Ascending => {
            format!("{}: {}.", case.line, write_list(parsed.board.pieces()))
        }
        Ok(parsed) => {
            format!(
                "{}: {} > {}.",
                case.line,
                write_list(parsed.board.pieces()),
                parsed.board.goal()
            )
        }
        Err(error) => format!("{}: {}", case.line, error.message()),
    }
}

/// Each case's description begins as expected.
fn assert_cases(reader: Reader, text: &str, expected: &[&str]) {
    let found = Vec::from_iter(reader.cases_in(text).iter().map(described));
    let agree = found.iter().zip(expected).all(|(found, expected)| found.starts_with(expected));
    assert!(agree && found.len() == expected.len(), "{text:?}: {found:#?}");
}

#[test]
fn a_table_may_be_saved_in_any_usual_way() {
    for text in [
        "# two\n# cases\npancakes\t2,1\nbooks\t1,2,3\treversed\t9",
        "Week 3\npuzzle,position,goal\npancakes,\"2,1\",\nbooks,\"1,2,3\",reversed\n,,\n",
        "sep=;\n;;\n\"pancakes\";\"2,1\"\r\n\"books\";1,2,3;reversed;\"a \"\"note\"\"\"",
        "My cases,,,\nGoal,ID,Position,Puzzle\n,a,2 1,pancakes\nreversed,b,1 2 3,books",
        "\npuzzle\tposition\tend\npancakes\t2,1\nbooks\t1,2,3\treversed",
        "\nid,puzzle_type,solution_state,initial_state\n0,pancakes,,2;1\n1,books,reversed,1;2;3",
    ] {
        assert_cases(reader(""), text, &["3: 2,1.", "4: 1,2,3 > reversed."]);
        assert_cases(reader("fifteen"), text, &["3: 2,1.", "4: 1,2,3 > reversed."]);
    }
    assert_cases(reader(""), "puzzle,position,shortest\npancakes,2 1,1", &["2: 2,1."]);
    assert_cases(reader("pancakes"), "id,permutation\n0,\"1,0,2\"", &["2: 2,1,3."]);
    let in_rows = "tiles-2x2,\"  1\n3 2\"\npancakes,\"2,1\"";
    assert_cases(reader(""), in_rows, &["1: 0,1,3,2.", "3: 2,1."]);
}

#[test]
fn a_bad_row_names_its_line_and_spoils_no_other() {
    let text =
        "cube,\"1,2\"\npancakes,\"2,1\npancakes,1,1,2\nnonsense\nbooks,\"3,x\"\nbooks,3241,3241";
    let expected = [
        "1: a case needs",
        "2: 2,1.",
        "3: the position runs on",
        "4: a case needs",
        "5: item 2, \"x\"",
        "6: 3,2,4,1 > 3,2,4,1.",
    ];
    assert_cases(reader(""), text, &expected);
    assert_cases(reader(""), "id,position\n1,\"2,1\"", &["2: no column is headed \"puzzle\""]);
    assert_cases(reader(""), "2 1 3", &["1: a case needs"]);
    let unclosed = "id,position\n1,\"2,1\n2,\"1,2\"\n";
    assert_cases(reader("pancakes"), unclosed, &["2: 2,1.", "3: 1,2."]);
}

#[test]
fn stacks_are_a_line_each() {
    for (id, text, expected) in [
        ("pancakes", "2 1 3\n3 2 1", &["1: 2,1,3.", "2: 3,2,1."][..]),
        ("pancakes", "2\n2 1 3\n\n9 8\n0", &["2: 2,1,3.", "4: 9,8."]),
        ("pancakes", "21\n3\n2 1 3\n2\n2 1", &["3: 2,1,3.", "5: 2,1."]),
        ("pancakes", "312\n213", &["1: 3,1,2.", "2: 2,1,3."]),
        ("pancakes", "2 1\n5\n3,two,1\nCase 4: 1 2", &["1: 2,1.", "2: 5.", "3: item 2", "4: 1,2."]),
        ("pancakes", "My stacks\n2 1\noops\n1 2", &["2: 2,1.", "3: item 1, \"oops\"", "4: 1,2."]),
        ("pancakes", "3,2,1\t1\n2,1", &["1: this has several columns", "2: 2,1."]),
        ("burnt", "3\n-\n-+\n--+-", &["2: -1.", "3: -1,1.", "4: -1,-1,1,-1."]),
        ("burnt", "2\n3 +1 -3 -2\n2 -1 -2", &["2: 1,-3,-2.", "3: -1,-2."]),
        ("burnt", "3 +1 -3 -2\n1w2b", &["1: is the first 3 a count", "2: 1,-2."]),
        ("burnt", ">a\n-2 1 $\n>b 2 1\n1 -2 $", &["2: -2,1.", "4: 1,-2."]),
    ] {
        assert_cases(reader(id), text, expected);
    }
    assert_cases(reader("pancakes").numbered(true), "3 1 2 3\n2, 2, 1", &["1: 1,2,3.", "2: 2,1."]);
}

#[test]
fn boards_are_a_line_each_or_in_rows() {
    for (id, text, expected) in [
        ("tiles-2x2", "2\n1 2\n0 3\n0 1\n3 2", &["2: 1,2,0,3.", "4: 0,1,3,2."][..]),
        ("tiles-2x2", "1 1 2 0 3\n2 0 1 3 2 55 7", &["1: 1,2,0,3.", "2: 0,1,3,2."]),
        (
            "tiles-2x2",
            "1203\n1 2\n0132\n1123",
            &["1: 1,2,0,3.", "2: found 2", "3: 0,1,3,2.", "4: "],
        ),
        (
            "tiles-3x2",
            "3 2\n1 2 3\n4 5\n3x2\n1 2 3\n4 x 5",
            &["2: 1,2,3,4,5,0.", "5: 1,2,3,4,0,5."],
        ),
        (
            "tiles-3x2",
            "1 2 3\n\n1 2 3\n4 0\n1 2 3\n0 4 5",
            &["1: found 3", "3: row 2", "5: 1,2,3,0"],
        ),
        ("tiles-3x2", "2\n12 \n453\n123\n4 5", &["2: 1,2,0,4,5,3.", "4: 1,2,3,4,0,5."]),
        (
            "tiles-3x2",
            "Puzzle #1:\nABC\nD E\nPuzzle 2\nAB \nDEC",
            &["2: 1,2,3,4,0,5.", "5: 1,2,0,4,5,3."],
        ),
        ("line-4-2", "(1 2)\n4 3 2 1\n1 2 3", &["1: 2,1,3,4.", "2: 4,3,2,1.", "3: found 3"]),
    ] {
        assert_cases(reader(id), text, expected);
    }
    let disk = "A: 111 444 222 555 333 660\nB: 777 111 888 222 999 333\n".repeat(2);
    assert_cases(reader("backspin"), &disk, &["1: 1,1,1,4", "3: 1,1,1,4"]);
}

#[test]
fn several_boards_are_not_read_as_one_but_are_offered_as_a_batch() {
    let many = "1 2 3 4 5 6 7 8 0\n".repeat(1_000);
    for (id, text) in [("tiles-2x2", "2\n1 2\n0 3\n0 1\n3 2"), ("tiles-3x3", &many)] {
        let error = Board::parse(puzzle(id), text, "", Switches::default()).unwrap_err();
        assert!(error.message().text().contains("holds several positions"), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn boards_read_back_from_a_file_in_any_layout(
        id in prop::sample::select(vec!["tiles-2x2", "tiles-3x3", "tiles-2x3", "fifteen", "topspin-6-4", "burnt"]),
        seeds in prop::collection::vec(any::<u64>(), 1..25),
        layout in 0..6usize,
        has_count in any::<bool>(),
        line_end in prop::sample::select(vec!["\n", "\r\n", "\r"]),
    ) {
        let boards = Vec::from_iter(seeds.iter().map(|&seed| solved(id, None).scrambled(seed)));
        let write = |(number, board): (usize, &Board)| {
            let list = write_list(board.pieces());
            let width = match board.puzzle() {
                permuzzle_engine::Puzzle::Tiles(grid) => grid.width(),
                _ => board.pieces().len(),
            };
            let rows = Vec::from_iter(board.pieces().chunks(width).map(write_list)).join(line_end);
            match layout {
                0 => list,
                1 => rows,
                2 => format!("Case {number}:{line_end}{rows}{line_end}"),
                3 if board.puzzle().places().is_some() => format!("{number} {}", list.replace(',', " ")),
                4 => format!("{id},\"{rows}\""),
                _ => format!("{id};{list};;{number}"),
            }
        };
        let count = has_count.then(|| boards.len().to_string());
        let text = Vec::from_iter(count.into_iter().chain((1..).zip(&boards).map(write))).join(line_end);
        let parse = |case: &Case| case.parse("", Switches::default()).map(|parsed| parsed.board);
        let read: Result<Vec<Board>, _> = reader(id).cases_in(&text).iter().map(parse).collect();
        prop_assert_eq!(read, Ok(boards), "{:?}", text);
    }
}
