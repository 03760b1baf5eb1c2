//! Positions as textbooks, contests and data sets write them.

use permuzzle_engine::{
    Board, Error, Goal, Piece, link,
    maths::Permutation,
    notation::{Switches, write_list},
    text,
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{inputs::assert_all, support::*};

pub fn refusal(id: &str, text: &str) -> Error {
    Board::parse(puzzle(id), text, "", Switches::default()).expect_err(text)
}

/// The error has these words, and offers texts that are read as these positions.
pub fn assert_asks(id: &str, text: &str, words: &str, positions: &[&str]) {
    let error = refusal(id, text);
    assert!(error.message().to_string().contains(words), "{text:?}: {}", error.message());
    let read = |text| write_list(board(id, text, "").pieces());
    let offered = Vec::from_iter(error.rewrites().iter().map(|rewrite| read(&rewrite.text)));
    assert_eq!(offered, positions, "{text:?}");
}

#[test]
fn cycles_say_where_each_piece_stands() {
    let swaps = ["(1,3)(2,5)", "(1 3) (2 5)(4)", "(13)(25)", "α = (1 3)(2 5)", "[(1,3),(2,5)]"];
    assert_all("topspin-6-4", "3,5,1,4,2,6", &swaps.map(|text| (text, "cycle")));
    let threes = ["cycles (1 3 2)", "Cycle: (132)", "cycles (1 3\n2)"];
    assert_all("topspin-6-4", "2,3,1,4,5,6", &threes.map(|text| (text, "cycle")));
    assert_all("topspin-6-4", "1,2,3,4,5,6", &[("cycles ()", "cycle"), ("(1 2)(1 2)", "cycle")]);
    assert_all("pancakes", "3,2,1,4", &[("cycles (1 3)(4)", "cycle")]);
    assert_eq!(board("fifteen", "(14 15)", ""), board("fifteen", "1..13,15,14,0", ""));
    assert_eq!(board("tiles-2x2", "(1 2)", "blank-first").pieces(), [1, 0, 2, 3]);
    assert_eq!(board("burnt", "cycles (1 2)", "-5,7,9").pieces(), [7, -5, 9]);
}

#[test]
fn brackets_round_a_list_or_its_rows_are_not_cycles() {
    assert_all("topspin-4-2", "1,3,2,4", &[("(1 3 2 4)", "")]);
    assert_all("topspin-4-2", "0,1,3,2", &[("(0 1)(3 2)", "")]);
    assert_all("tiles-2x2", "1,2,3,0", &[("(1 2)(3 0)", ""), ("(1 2)(3 4)", "4 is the blank")]);
    assert_all("pancakes", "1,3,2", &[("(1 3 2)", ""), ("(1)(3)(2)", "")]);
}

#[test]
fn cycles_that_could_be_something_else_are_asked_about() {
    assert_asks("topspin-4-2", "(1 2)(3 4)", "cycles, or one list?", &["2,1,4,3", "1,2,3,4"]);
    assert_asks("pancakes", "(1,3)(2,5)", "cycles, or one list?", &["3,5,1,4,2", "1,3,2,5"]);
    assert_asks("line-5-2", "(1 2)(2 3)", "share a place", &["2,3,1,4,5", "3,1,2,4,5"]);
    assert_asks("line-5-2", "(1 3 2)", "found 3 numbers, but line-5-2 needs 5; if", &["2,3,1,4,5"]);
    assert_asks("topspin", "(1 2)(3 21)", "there is no place 21", &[]);
    assert_asks("topspin", "cycles (0 1)", "counted from 1 to 20", &[]);
    assert_asks("pancakes", "(0 1)(2 3)", "there is no place 0", &[]);
    assert_asks("topspin", "cycles (1 2 1)", "place 1 comes twice", &[]);
    assert_asks("topspin", "cycles (1 2) 3", "numbers in round brackets", &[]);
    assert_asks("pancakes", "cycles (1 99999999999)", "from 1 to 500", &[]);
}

#[test]
fn sizes_may_be_counted_from_zero() {
    assert_all("pancakes", "2,1,3", &[("1,0,2", "from 0"), ("3\n1 0 2", "from 0")]);
    assert_all("books", "1,2,2,1", &[("0 1 1 0", "from 0")]);
    assert_eq!(board("pancakes", "1,0,2", "2,1,0").target(), [3, 2, 1]);
    for (id, text) in [("pancakes", "3,0,1"), ("pancakes", "0"), ("burnt", "0,-1,2")] {
        assert!(refusal(id, text).to_string().contains("sizes start at 1"), "{text}");
    }
}

#[test]
fn a_count_or_a_case_number_may_come_first() {
    let numbered =
        ["7 1 2 0 3", "4 1 2/0 3", "7\n1 2\n0 3", "7: 1 2 0 3", "7)\n1 2\n0 3", "7. 1 2 0 3"];
    assert_all("tiles-2x2", "1,2,0,3", &numbered.map(|text| (text, "number of the case")));
    assert_all("tiles-2x2", "1,0,3,2", &[("1 . 3 2", "\".\" is the blank")]);
    assert_all("line-4-2", "2,1,3,4", &[("4 2 1 3 4", "first 4"), ("5 2 1 3 4", "first 5")]);
    assert_all("pancakes", "1,2,3", &[("3: 1 2 3", "first 3"), ("1. 2. 3.", "")]);
    assert_all("pancakes", "3,1,2,3", &[("3 1 2 3", "first 3 is a piece"), ("3,1,2,3", "")]);
    assert_all("burnt", "3,-1,-2,-3", &[("3,-1,-2,-3", ""), ("+3 -1 -2 -3", "a piece")]);
    assert_asks("burnt", "3 +1 +2 +3", "a count, or a piece?", &["1,2,3", "3,1,2,3"]);
    assert_asks("burnt", "2 -2 -1", "a count, or a piece?", &["-2,-1", "2,-2,-1"]);
    for (id, text) in [("line-4-2", "5..1"), ("line-4-2", "1..5"), ("tiles-2x2", "0 1 2 3 0")] {
        assert_asks(id, text, "found 5 numbers", &[]);
    }
}

#[test]
fn several_stacks_are_never_read_as_one() {
    let words = "is each row a whole stack";
    assert_asks("pancakes", "2 1 3\n3 2 1", words, &["2,1,3,3,2,1"]);
    assert_asks("pancakes", "2,1,3,\n3,2,1,", words, &["2,1,3,3,2,1"]);
    assert_asks("pancakes", "8 4 6\n70 50", words, &["8,4,6,70,50"]);
    assert_asks("pancakes", "312\n213", words, &["312,213"]);
    assert_asks("burnt", "-+\n++", words, &["-1,1,1,1"]);
    for text in ["[[2,1,3],[3,2,1]]", "2 1 3/3 2 1", "2 1 3; 3 2 1", "(2 1 3)(3 2 1)"] {
        let error = refusal("pancakes", text);
        let offered = Vec::from_iter(error.rewrites().iter().map(|rewrite| &*rewrite.text));
        assert_eq!(offered, ["2,1,3,3,2,1", "2,1,3\n3,2,1"], "{text}");
    }
    let wrapped = ["[8 4 6\n4 5]", "8, 4, 6,\n4, 5", "5\n8 4 6\n4 5"];
    assert_all("pancakes", "8,4,6,4,5", &wrapped.map(|text| (text, "2 rows are one list")));
}

#[test]
fn burnt_sides_may_be_signs_or_letters() {
    assert_all("burnt", "-1,1,-1", &[("-+-", "sign"), ("− + −", "sign"), ("3\n-+-", "size")]);
    assert_all("burnt-books", "-1", &[("-", "sign")]);
    assert_all("burnt", "1,-2", &[("1w2b", "burnt side"), ("1W, 2B", "burnt side")]);
    assert_all("burnt", "1,-2", &[("+---+\n| 1 |\n| -2 |\n+---+", ""), ("7b\n1 -2", "title")]);
    assert_all("burnt", "-2,1", &[(">name\n-2 1 $", "$ ends"), (">mouse 2 1\n-2 1$", "title")]);
    assert_eq!(board("burnt", "-+-", "+++").target(), [1, 1, 1]);
    for link in ["burnt?position=-+-&goal=+++", "burnt?position=-%2B-"] {
        assert_eq!(link::read(link, 0).unwrap().history.start().pieces(), [-1, 1, -1]);
    }
    assert_asks("burnt", "1w2", "\"1w2\", is not a whole number", &[]);
}

#[test]
fn pieces_may_be_letters_and_are_then_labelled_so() {
    let tiles = ["A B/_ C", "ab.c", "A,B\n,C", "AB\n C", "Board\nA B\nX C", "2\nA B\n0 C"];
    assert_all("tiles-2x2", "1,2,0,3", &tiles.map(|text| (text, "A is 1")));
    assert_all("pancakes", "3,1,2", &[("CAB", "A is 1"), ("Stack\n['c', 'a', 'b']", "A is 1")]);
    assert_all("line-4-2", "2,1,4,3", &[("B A D C", "A is 1")]);
    assert_all("pancakes", "3,1,2", &[("A,B,C\n3,1,2", "title")]);
    assert_asks("pancakes", "nothing", "\"nothing\", is not a whole number", &[]);

    let link = "fifteen?position=RATE/YOUR/MIND/PLA_&goal=RATE/YOUR/MIND/PAL_";
    let history = link::read(link, 0).unwrap().history;
    assert!(text::position(history.start()).to_string().ends_with("M, I, N, D; P, L, A, blank"));
    assert!(history.start().is_solvable());
    let scramble = link::read("tiles-2x2?goal=AA/R_", 0).unwrap().history;
    assert_eq!(scramble.start().labels().source(), "A,R");
    assert_eq!(board("tiles-2x2", "18 1 1 0", "AA/R_").labels().source(), "A,R");
    assert_eq!(link::read(&link::write(&history), 0).unwrap().history, history);
}

#[test]
fn the_blank_may_be_a_gap_and_a_missing_one_is_offered() {
    assert_all("tiles-2x2", "1,2,0,3", &[("1 2\n  3", "gap"), ("1_2_0_3", "underscores")]);
    assert_all("tiles-3x3", "1,2,3,4,0,5,6,7,8", &[("123\n4 5\n678", "gap")]);
    assert_all("tiles-3x2", "1,2,0,3,4,5", &[("1 2\n3 4 5", "gap")]);

    let loyds = "1,2,3,4,5,6,7,8,9,10,11,12,13,15,14,0";
    for text in ["1..13,15,14", "[1..13,15,14]", "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14\n"] {
        assert_asks("fifteen", text, "the blank is missing", &[loyds]);
    }
    assert_asks("tiles-3x3", "1 2 3\n 4 5\n6 7 8", "row 2 has 2 numbers", &[]);
    assert_asks("tiles-2x2", "1 1 2 0", "the goal is a list with the same repeats", &[]);
}

#[test]
fn an_impossible_board_names_the_goals_that_it_can_reach() {
    let reason = |goal| text::verdict(&board("tiles-2x2", "1 0/2 3", goal)).to_string();
    assert!(reason("").ends_with("It can reach the blank-first goal."), "{}", reason(""));
    assert!(!reason("blank-first").contains("another goal"));
    assert_eq!(Goal::read(&puzzle("fifteen"), "Snail"), Ok(Goal::Spiral));
}

#[test]
fn colours_may_be_initials_where_those_are_clear() {
    let solved = write_list(solved("backspin", None).pieces());
    let face_a = "RRR GGG YYY OOO BBB WW_";
    let apart = "r r r g g g y y y o o o b b b w w hole pu pur purple r r r pi pi pink y y y t t t";
    assert_all(
        "backspin",
        &solved,
        &[
            (&format!("{face_a}\n777 RRR 888 YYY TTT BBB"), "first letters"),
            (&format!("A: {face_a}\nB: pu pu pu RRR pi pi pi YYY TTT BBB"), "first letters"),
            (&format!("{apart} blue blu b"), "first letters"),
            (&format!("toy\n{}", solved.replace('0', "b")), "\"b\" is the blank"),
        ],
    );
    let text = format!("{face_a}\nPPP RRR PPP YYY TTT BBB");
    assert_asks("backspin", &text, "\"P\" begins both purple and pink", &[]);
}

#[test]
fn a_stray_bead_is_remarked_on() {
    let typo = "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,61,17,18,19,20";
    assert_all("topspin", typo, &[(typo, "16 is missing, so check the bead labelled 61")]);
    for labels in ["2,3,4,5,6", "0,1,2,3,4", "10,20,30,40,50"] {
        assert_all("line-5-4", labels, &[(labels, "")]);
    }
}

fn spaced(pieces: &[Piece], write: impl Fn(Piece) -> String, between: &str) -> String {
    Vec::from_iter(pieces.iter().copied().map(write)).join(between)
}

fn letter(piece: Piece) -> String {
    if piece == 0 { " ".into() } else { char::from(b'@' + piece as u8).into() }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_board_reads_back_from_its_cycles(
        id in prop::sample::select(vec!["topspin", "line-7-4", "tiles-3x3", "fifteen", "pancakes"]),
        goal in prop::sample::select(vec!["", "reversed"]),
        seed in any::<u64>(),
    ) {
        let goal_read = Goal::read(&puzzle(id), goal).unwrap();
        let scramble = Board::solved(puzzle(id), goal_read, None).unwrap().scrambled(seed);
        let cycles = Permutation::between(scramble.target(), scramble.pieces()).unwrap().cycles();
        let bracket = |places: &[usize]| {
            format!("({})", write_list(&Vec::from_iter(places.iter().map(|place| place + 1))))
        };
        let text = String::from_iter(cycles.iter().map(|cycle| bracket(&cycle.places)));
        prop_assert_eq!(board(id, &format!("cycles {text}"), goal), scramble);
    }

    #[test]
    fn tiles_read_back_from_aligned_columns(
        (width, height, seed) in (2..=5usize, 2..=5usize, any::<u64>()),
        style in 0..4usize,
        is_trimmed in any::<bool>(),
    ) {
        let id = format!("tiles-{width}x{height}");
        let scramble = solved(&id, None).scrambled(seed);
        let number = |tile: Piece| if tile == 0 { String::new() } else { tile.to_string() };
        let row = |tiles: &[Piece]| match style {
            0 => spaced(tiles, |tile| format!("{:>3}", number(tile)), ""),
            1 => spaced(tiles, |tile| format!("{:<3}", number(tile)), ""),
            2 => spaced(tiles, letter, " "),
            _ => spaced(tiles, letter, ""),
        };
        let rows = scramble.pieces().chunks(width).map(row);
        let rows = rows.map(|row| if is_trimmed { row.trim_end().into() } else { row });
        let text = Vec::from_iter(rows).join("\n");
        prop_assert_eq!(board(&id, &text, "").pieces().to_vec(), scramble.pieces(), "{:?}", text);
    }

    #[test]
    fn a_stack_reads_back_from_each_form(size in 2..30usize, seed in any::<u64>()) {
        let burnt = solved("burnt", Some(size)).scrambled(seed);
        let side = |piece: Piece| format!("{}{}", piece.abs(), if piece < 0 { 'b' } else { 'w' });
        let signed = spaced(burnt.pieces(), |piece| format!("{piece:+}"), " ");
        for text in [spaced(burnt.pieces(), side, ""), format!(">g\n{signed} $"), format!("{size}: {signed}")] {
            prop_assert_eq!(&board("burnt", &text, ""), &burnt, "{:?}", text);
        }
        let plain = solved("pancakes", Some(size)).scrambled(seed);
        let from_zero = spaced(plain.pieces(), |piece| (piece - 1).to_string(), " ");
        prop_assert_eq!(board("pancakes", &from_zero, ""), plain);
    }
}
