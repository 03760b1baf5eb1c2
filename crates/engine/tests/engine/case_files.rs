//! Files of many cases: tables, JSON, and the bare positions of contests and benchmark sets.

use permuzzle_engine::{
    Board, Goal,
    cases::{Case, Entry, Reader, Shape},
    notation::{Switches, write_list},
};

use crate::support::*;

fn reader(id: &str) -> Reader {
    Reader::new(id.parse().ok())
}

/// "2: 3,1,2.", with any goal after a `>`; or the line and the error.
fn described(case: &Case) -> String {
    let text = match case.parse("", Switches::default()).map(|parsed| parsed.board) {
        Ok(board) if *board.goal() == Goal::Ascending => format!("{}.", write_list(board.pieces())),
        Ok(board) => format!("{} > {}.", write_list(board.pieces()), board.goal()),
        Err(error) => error.to_string(),
    };
    format!("{}: {text}", case.line)
}

/// Each case's description begins as expected. Bars divide them.
#[track_caller]
fn assert_cases(reader: Reader, text: &str, expected: &str) {
    let expected = Vec::from_iter(expected.split_terminator(" | "));
    let cases = reader.cases_in(text).unwrap_or_else(|refusal| panic!("{text:?}: {refusal}"));
    let found = Vec::from_iter(cases.iter().map(described));
    let agree = found.iter().zip(&expected).all(|(found, expected)| found.starts_with(expected));
    assert!(agree && found.len() == expected.len(), "{text:?}: {found:#?}");
}

fn notes(id: &str, text: &str) -> Vec<String> {
    let note = |entry| match entry {
        Entry::Note { line, text } => Some(format!("{line}: {text}")),
        Entry::Case(_) => None,
    };
    reader(id).finish(text).unwrap().into_iter().filter_map(note).collect()
}

#[test]
fn a_table_that_names_its_puzzles_may_be_saved_in_any_usual_way() {
    for text in [
        "# two\n# cases\npancakes\t2,1\nbooks\t1,2,3\treversed\t9",
        "Week 3\npuzzle,position,goal\npancakes,\"2,1\",\nbooks,\"1,2,3\",reversed\n,,\n",
        "sep=;\n;;\n\"pancakes\";\"2,1\"\r\n\"books\";1,2,3;reversed;\"a \"\"note\"\"\"",
        "My cases,,,\nGoal,ID,Position,Puzzle\n,a,2 1,pancakes\nreversed,b,1 2 3,books",
        "\npuzzle\tposition\tafter\npancakes\t2,1\nbooks\t1,2,3\treversed",
        "\nid,puzzle_type,solution_state,initial_state\n0,pancakes,,2;1\n1,books,reversed,1;2;3",
        "\n[\n{\"puzzle\": \"pancakes\", \"position\": [2, 1]},\n\
         {\"puzzle\": \"books\", \"position\": \"1,2,3\", \"goal\": \"reversed\"}]",
    ] {
        assert_cases(reader(""), text, "3: 2,1. | 4: 1,2,3 > reversed.");
        assert_cases(reader("fifteen"), text, "3: 2,1. | 4: 1,2,3 > reversed.");
    }
    assert_cases(reader(""), "puzzle,position,shortest\npancakes,2 1,1", "2: 2,1.");
    assert_cases(reader(""), "pancakes\t3\t3\npancakes\t3\t\t0", "1: 3 > 3. | 2: 3.");
    let in_rows = "tiles-2x2,\"  1\n3 2\"\npancakes,\"2,1\"";
    assert_cases(reader(""), in_rows, "1: 0,1,3,2. | 3: 2,1.");
}

#[test]
fn a_table_of_one_puzzle_gives_its_positions_and_goals() {
    for (text, expected) in [
        ("id,stack\n1,[3, 1, 2]", "2: 3,1,2."),
        ("id,permutation\n0,\"1,0,2\"", "2: 2,1,3."),
        ("start,end\n\"3,1,2\",\"2,1,3\"", "2: 3,1,2 > 2,1,3."),
        ("Start State\tFinal State\n3 1 2\t2 1 3", "2: 3,1,2 > 2,1,3."),
        ("| id | stack |\n|---|---|\n| 1 | 3 1 2 |\n| 2 | 70, 9 |", "3: 3,1,2. | 4: 70,9."),
        ("3 1 2,2\n3 2 1,1", "1: 3,1,2. | 2: 3,2,1."),
        ("stack,note\n3 2 1,in reverse\n2 1,easy", "2: 3,2,1. | 3: 2,1."),
        ("70,9,8\t2\n5,6\t0", "1: 70,9,8. | 2: 5,6."),
        ("Exported,2026-01-05\nday,order\n2026-01-06,\"3,1,2\"", "3: 3,1,2."),
        ("stack size,stack\n3,3 1 2\nstack size,stack\n2,2 1", "2: 3,1,2. | 4: 2,1."),
        ("Pancakes, week 3\n1, \"3,1,2\"\n2, \"2,1\"", "2: 3,1,2. | 3: 2,1."),
    ] {
        assert_cases(reader("pancakes"), text, expected);
    }
    let paper = "Test boards\nJournal, AI 27, 1985\nnr board length\n1 1,2,0,3 1\n2 0,1,3,2 2";
    assert_cases(reader("tiles-2x2"), paper, "4: 1,2,0,3. | 5: 0,1,3,2.");
    assert_cases(reader("burnt"), "stack\tgoal\n-+-\t+++", "2: -1,1,-1 > 1,1,1.");
}

#[test]
fn json_is_a_list_of_cases_or_an_object_on_each_line() {
    let two = "1: 3,1,2. | 1: 2,3,1.";
    for (text, expected) in [
        (r#"[{"stack":[3,1,2]},{"stack":[2,3,1]}]"#, two),
        (r#"{"cases": [{"id": 1, "p": [3,1,2]}, {"id": 2, "p": [2,3,1]}]}"#, two),
        (r#"["3,1,2", "2 3 1"]"#, two),
        ("[\n[\n3,\n1,\n2\n],\n[\n2,\n3,\n1\n]\n]", "2: 3,1,2. | 7: 2,3,1."),
        ("[\n3,\n1,\n2\n]", "1: 3,1,2."),
        ("[3,1,2]\n[2,3,\n 1]", "1: 3,1,2. | 2: 2,3,1."),
        ("[[3 1 2]\n [2 3 1]]", "1: 3,1,2. | 2: 2,3,1."),
        (r#"{"start": [3,1,2], "goalState": [2,1,3]}"#, "1: 3,1,2 > 2,1,3."),
        (
            "{\"stack\":[2,1]}\n{\"stack\":[3,\n{\"stack\":[1,2]}",
            "1: 2,1. | 2: this is not | 3: 1,2.",
        ),
        ("[[2,1],\n[3,1,2],\n[1,", "1: 2,1. | 2: 3,1,2. | 3: from here on"),
        ("[[2,1],\n[3,1,2]", "1: 2,1. | 2: 3,1,2. | 2: from here on"),
    ] {
        assert_cases(reader("pancakes"), text, expected);
    }
    let boards = "1: 1,2,0,3. | 2: 0,1,3,2.";
    assert_cases(reader("tiles-2x2"), "[[1,2],[0,3]]\n[[0,1],[3,2]]", boards);
    assert_cases(reader("tiles-2x2"), "[[[1,2],[0,3]],\n[[null,1],[3,2]]]", boards);
}

#[test]
fn a_bad_row_names_its_line_and_spoils_no_other() {
    let text =
        "cube,\"1,2\"\npancakes,\"2,1\npancakes,1,1,2\nnonsense\nbooks,\"3,x\"\nbooks,3241,3241";
    let expected = "1: there is no puzzle | 2: 2,1. | 3: the position runs on | 4: this row has only one cell | 5: item 2, \"x\" | 6: 3,2,4,1 > 3,2,4,1.";
    assert_cases(reader(""), text, expected);
    let wide = format!("id,stack\n1,2 1\n2,1 2{}", ",7".repeat(50_000));
    assert_cases(reader("pancakes"), &wide, "2: 2,1. | 3: the case has more columns");
    let unclosed = "id,position\n1,\"2,1\n2,\"1,2\"\n";
    assert_cases(reader("pancakes"), unclosed, "2: 2,1. | 3: 1,2.");
    let swapped = "start,goal\n2 1,1 2\ngoal,start\n2 1,1 2";
    let expected = "2: 2,1 > 1,2. | 3: another heading | 4: another heading";
    assert_cases(reader("pancakes"), swapped, expected);
}

#[test]
fn stacks_are_a_line_each() {
    for (id, text, expected) in [
        ("pancakes", "2 1 3\n3 2 1", "1: 2,1,3. | 2: 3,2,1."),
        ("pancakes", "1 2 3\n2 1 3\n3 2 1", "1: 1,2,3. | 2: 2,1,3. | 3: 3,2,1."),
        ("pancakes", "70 60 70\n5 5 9 1", "1: 70,60,70. | 2: 5,5,9,1."),
        ("pancakes", "2\n2 1 3\n\n9 8\n0", "2: 2,1,3. | 4: 9,8."),
        ("pancakes", "21\n3\n2 1 3\n2\n2 1", "3: 2,1,3. | 5: 2,1."),
        ("pancakes", "3\n312\n1\n1\n2\n21", "2: 3,1,2. | 4: 1. | 6: 2,1."),
        ("pancakes", "312\n3122\n213", "1: 3,1,2. | 2: 3122. | 3: 2,1,3."),
        ("pancakes", "2 1\n5\n3,two,1\nCase 4: 1 2", "1: 2,1. | 2: 5. | 3: item 2 | 4: 1,2."),
        ("pancakes", "My stacks\n2 1\noops\n1 2", "2: 2,1. | 3: \"oops\" is not | 4: 1,2."),
        ("pancakes", "Date: 2026-01-05\na b c\n2 1 3\nx y z", "3: 2,1,3. | 4: \"x y z\" is not"),
        ("pancakes", "2 1\n3,2,1\t1\n1 2", "1: 2,1. | 2: the numbers are divided | 3: 1,2."),
        ("pancakes", "2 1\n[3, 1\n[1, 2]", "1: 2,1. | 2: a bracket | 3: 1,2."),
        ("pancakes", "start: 3 1 2\ngoal: 2 1 3", "1: 3,1,2 > 2,1,3."),
        ("pancakes", "x y z\nfoo bar", ""),
        ("pancakes", "", ""),
        ("pancakes", "2 1 3\nTotal: 1", "1: 2,1,3."),
        ("pancakes", "3 1 2 reversed\n2 1 3 reversed", "1: item 4 | 2: item 4"),
        ("pancakes", "[(3,1,2),(2,1,3)]", "1: is each row a whole stack"),
        ("burnt", "3\n-\n-+\n--+-", "2: -1. | 3: -1,1. | 4: -1,-1,1,-1."),
        ("burnt", "2\n3 +1 -3 -2\n2 -1 -2", "2: 1,-3,-2. | 3: -1,-2."),
        ("burnt", "3 +1 -3 -2\n1w2b", "1: is the first 3 a count | 2: 1,-2."),
        ("burnt", ">a\n-2 1 $\n>b 2 1\n1 -2 $", "2: -2,1. | 4: 1,-2."),
    ] {
        assert_cases(reader(id), text, expected);
    }
    let numbered = reader("pancakes").with_shape(Some(Shape::numbered()));
    assert_cases(numbered, "3 1 2 3\n2, 2, 1\n9 12 7", "1: 1,2,3. | 2: 2,1. | 3: 12,7.");
}

#[test]
fn boards_are_a_line_each_or_in_rows() {
    for (id, text, expected) in [
        ("tiles-2x2", "2\n1 2\n0 3\n0 1\n3 2", "2: 1,2,0,3. | 4: 0,1,3,2."),
        ("tiles-2x2", "1 1 2 0 3\n2 0 1 3 2 55 7", "1: 1,2,0,3. | 2: 0,1,3,2."),
        ("tiles-2x2", "1 2 0 3 1\n0 1 3 2 2\n1 2 3 0 0", "1: 1,2,0,3. | 2: 0,1,3,2. | 3: 1,2,3,0."),
        ("tiles-2x2", "1 2 0 3 3\n0 1 3 2", "1: found 5 | 2: 0,1,3,2."),
        ("tiles-2x2", "id,a,b,c,d\n1,1,2,,3\n2,,1,3,2", "2: 1,2,0,3. | 3: 0,1,3,2."),
        ("tiles-2x2", "Start\n1 2\n0 3\nGoal\n0 1\n3 2", "2: 1,2,0,3 > 0,1,3,2."),
        ("tiles-2x2", "1203\n1 2\n0132\n1123", "1: 1,2,0,3. | 2: found 2 | 3: 0,1,3,2. | 4: "),
        ("tiles-3x2", "3 2\n1 2 3\n4 5\n3x2\n1 2 3\n4 x 5", "2: 1,2,3,4,5,0. | 5: 1,2,3,4,0,5."),
        ("tiles-3x2", "1 2 3\n\n1 2 3\n4 0\n1 2 3\n0 4 5", "1: found 3 | 3: row 2 | 5: 1,2,3,0"),
        ("tiles-3x2", "2\n12 \n453\n123\n4 5", "2: 1,2,0,4,5,3. | 4: 1,2,3,4,0,5."),
        (
            "tiles-3x2",
            "Puzzle #1:\nABC\nD E\nPuzzle 2\nAB \nDEC",
            "2: 1,2,3,4,0,5. | 5: 1,2,0,4,5,3.",
        ),
        ("line-4-2", "(1 2)\n4 3 2 1\n1 2 3", "1: 2,1,3,4. | 2: 4,3,2,1. | 3: found 3"),
    ] {
        assert_cases(reader(id), text, expected);
    }
    let disk = "A: 111 444 222 555 333 660\nB: 777 111 888 222 999 333\n".repeat(2);
    assert_cases(reader("backspin"), &disk, "1: 1,1,1,4 | 3: 1,1,1,4");
}

#[test]
fn a_board_that_has_lost_its_leading_zero_is_a_bad_case_and_not_a_count() {
    for (text, bad) in
        [("123456708\n12345678\n123405786", 1), ("12345678\n123456708\n123405786", 0)]
    {
        let cases = reader("tiles-3x3").cases_in(text).unwrap();
        assert_eq!(cases.len(), 3);
        assert!(described(&cases[bad]).ends_with("write 012345678 if it was"), "{cases:?}");
    }
}

#[test]
fn where_two_shapes_fit_the_file_is_refused_and_each_can_be_chosen() {
    for (id, text, readings) in [
        (
            "pancakes",
            "1 3 1 2\n2 2 3 1\n3 3 2 1",
            "position = 1: 1,3,1,2. | skip,position = 1: 3,1,2.",
        ),
        (
            "pancakes",
            "id,p1,p2,p3\n1,3,1,2\n2,2,3,1",
            "position = 2: 1,3,1,2. | skip,position = 2: 3,1,2.",
        ),
        ("pancakes", "3 70 9 8\n2 5 6", "position = 1: 3,70,9,8. | skip,position = 1: 70,9,8."),
        ("pancakes", "key,a,b\n9,70,8\n4,5,6", "position = 2: 9,70,8. | skip,position = 2: 70,8."),
        ("pancakes", "3 1 2 2\n3 2 1 1", "position = 1: 3,1,2,2. | position,skip = 1: 3,1,2."),
        ("pancakes", "70 9 8,2\n5 6,0", "position = 1: 70,9,8,2. | position,skip = 1: 70,9,8."),
        (
            "pancakes",
            "3 1 2\n2 1 3\n\n1 3 2\n3 2 1",
            "position = 1: 3,1,2. | pairs = 1: 3,1,2 > 2,1,3.",
        ),
        (
            "pancakes",
            "start,other\n3 1 2,2 1 3",
            "position,goal = 2: 3,1,2 > 2,1,3. | position,skip = 2: 3,1,2.",
        ),
        (
            "tiles-2x2",
            "1 1 2 0 3 0 1 3 2",
            "skip,position,skip = 1: 1,2,0,3. | skip,position,goal = 1: 1,2,0,3 > 0,1,3,2.",
        ),
    ] {
        let Err(refusal) = reader(id).cases_in(text) else { panic!("{text:?} is read") };
        let found = Vec::from_iter(refusal.readings.iter().map(|reading| {
            let option = reading.shape.to_string();
            assert!(
                refusal
                    .to_string()
                    .contains(&format!("--shape {option} if {}", reading.description))
            );
            let cases =
                reader(id).with_shape(Some(option.parse().unwrap())).cases_in(text).unwrap();
            format!("{option} = {}", described(&cases[0]))
        }));
        let is_offered = |reading: &str| found.iter().any(|it| it.starts_with(reading));
        assert!(readings.split(" | ").all(is_offered), "{text:?}: {found:#?}");
    }
}

#[test]
fn a_file_that_cannot_be_read_as_it_stands_is_refused_with_the_cause() {
    for (id, text, cause) in [
        ("", "id,position\n1,\"2,1\"", "give the puzzle"),
        ("", "2 1 3", "give the puzzle"),
        ("pancakes", "3\n1\n2", "give it with --file"),
        ("pancakes", "Stacks, bottom to top\n3 1 2", "set order"),
        ("pancakes", r#"{"stack": [3,1,2], "order": "bottom-first"}"#, "set order"),
        ("books", "p2,p1,p3\n3,1,2", "another order"),
        ("pancakes", "goal: 3 2 1\n1 3 2\n2 1 3\n2 3 1", "one goal for all"),
        ("pancakes", r#"{"name": "week", "size": 3}"#, "no column or key"),
    ] {
        let refusal = reader(id).cases_in(text).expect_err(text).to_string();
        assert!(refusal.contains(cause), "{text:?}: {refusal}");
    }
    let switches = Switches { bottom_first: true, ..Switches::default() };
    assert!(reader("pancakes").with_switches(switches).cases_in("Bottom to top\n3 1 2").is_ok());
    for shape in ["", "goal", "position,position", "pairs,position", "position,id"] {
        assert!(shape.parse::<Shape>().is_err(), "{shape}");
    }
}

#[test]
fn whatever_is_in_no_case_is_reported() {
    assert_eq!(
        notes("pancakes", "# one\n# two\nWeek 3\nid,stack,goal,old\n1,2 1,1 2,2 1\n2,2 1,1 2,2 1"),
        [
            r#"1: the comment that begins here is skipped"#,
            r#"3: "Week 3" is skipped, as a title"#,
            r#"5: column "id" is skipped, column "stack" is the position, column "goal" is the goal, column "old" is skipped"#,
            r#"5: column "old" holds what could be a goal, but is skipped"#,
        ]
    );
    assert_eq!(
        notes("tiles-2x2", "1\nCase 1\n2x2\n1 2\n0 3"),
        [
            "1: the 1 is skipped, as a count, a size or the number of a case",
            r#"2: "Case 1" is skipped, as a title"#,
            "3: the 2x2 is skipped, as a count, a size or the number of a case",
        ]
    );
}

#[test]
fn a_goal_that_first_comes_after_the_first_part_is_not_dropped() {
    let text = "{\"stack\": [2,1]}\n".repeat(500) + "{\"stack\": [1,2], \"goal\": [2,1]}";
    let cases = reader("pancakes").cases_in(&text).unwrap();
    assert!(described(&cases[500]).starts_with("501: column \"goal\" was empty until here"));
}

#[test]
fn cases_come_as_the_text_does_once_the_first_part_is_past() {
    for (opening, case) in [("", "3 1 2\n"), ("id,stack\n", "7,[3, 1, 2]\r\n"), ("[", "[3,1,2],")] {
        let mut reader = reader("pancakes");
        reader.push(&(opening.to_owned() + &case.repeat(200))).unwrap();
        assert!((0..5).all(|_| reader.push(case).unwrap().len() == 1), "{case}");
    }
}

#[test]
fn a_pause_ends_the_first_part_only_if_one_shape_fits_a_case_in_it() {
    for (text, is_begun) in [("3 1 2\n", true), ("Title\n", false), ("1 3 1 2\n", false)] {
        let mut reader = reader("pancakes");
        assert_eq!(reader.push(text).unwrap(), []);
        assert_eq!(!reader.pause().is_empty(), is_begun, "{text}");
    }
}

#[test]
fn several_boards_are_not_read_as_one_but_are_offered_as_a_batch() {
    let many = "1 2 3 4 5 6 7 8 0\n".repeat(1_000);
    for (id, text) in [("tiles-2x2", "2\n1 2\n0 3\n0 1\n3 2"), ("tiles-3x3", &many)] {
        let error = Board::parse(puzzle(id), text, "", Switches::default()).unwrap_err();
        assert!(error.message().to_string().contains("holds several positions"), "{error}");
    }
}
