//! Words, brackets and dots that could change a meaning are understood or refused.

use permuzzle_engine::{
    Board,
    notation::{ParsedMoves, Switches, read_moves, write_list},
};

use crate::{
    inputs::assert_all,
    support::*,
    textbooks::{assert_asks, refusal},
};

fn assert_refused(id: &str, texts: &[&str], words: &str) {
    for text in texts {
        let error = refusal(id, text).to_string();
        assert!(error.contains(words), "{text:?}: {error}");
    }
}

#[test]
fn dots_are_asked_about_if_the_numbers_round_them_do_not_count_in_ones() {
    let readings = ["1,3,5,7,9,2,4,6,8", "1,3,5,6,7,8,9,2,4,6,8"];
    assert_asks("pancakes", "1 3 5 ... 9 2 4 6 8", "steps of 2, or of 1?", &readings);
    assert_asks("pancakes", "7 ... 3 1", "from 7 to 3", &["7,5,3,1", "7,6,5,4,3,1"]);
    assert_refused(
        "pancakes",
        &["2 4 ... 8 1 3 ... 7", "1 4 9 ... 36", "5, 10, ..., 25"],
        "steps of",
    );
    assert_refused("line-9-4", &["1 3 5 ... 9 2 4 6 8"], "steps of 2");
    assert_all("pancakes", "1,3,4,5,6,7,2", &[("1 3..7 2", "count in ones")]);
    assert_all("pancakes", "70,9,8,7,6", &[("70 9..6", "count in ones")]);
}

#[test]
fn a_range_with_colons_is_shown_how_to_be_written() {
    assert_asks("pancakes", "4:-1:1", "as in 4..1", &["4,3,2,1"]);
    assert_asks("line-4-2", "[1:4]", "as in 1..4", &["1,2,3,4"]);
    assert_asks("pancakes", "[1:3 5 4]", "as in 1..3 5 4", &["1,2,3,5,4"]);
    assert_asks("pancakes", "1:2:9", "write any other out", &[]);
    assert_all("pancakes", "3,1,2", &[("7:312", "first 7"), ("7:3,1,2", "first 7")]);
}

#[test]
fn two_row_notation_gives_its_second_row() {
    let latex = "$\\sigma = \\begin{pmatrix}\n1 & 2 & 3 & 4 \\\\\n3 & 1 & 4 & 2\n\\end{pmatrix}$";
    let texts = ["(1 2 3 4\n 3 1 4 2)", "p = (\n1 2 3 4\n3 1 4 2\n)", "(0 1 2 3\n2 0 3 1)", latex];
    for id in ["pancakes", "books"] {
        assert_all(id, "3,1,4,2", &texts.map(|text| (text, "counts the places")));
    }
    assert_all("tiles-2x2", "1,2,0,3", &[("\\begin{bmatrix}1&2\\\\0&3\\end{bmatrix}", "")]);
    assert_all("pancakes", "1,2,3,3,1,2", &[("(1,2,3,\n3,1,2)", "one list")]);
    assert_refused("pancakes", &["(2 1 3\n3 1 2)", "[1 2 3\n3 1 2]"], "is each row a whole stack");
}

#[test]
fn words_that_give_another_order_are_not_skipped() {
    for text in ["bottom to top: 4 1 3 2", "Bottom first\n4 1 3 2", "4 1 3 2 # from the bottom up"]
    {
        assert_asks("pancakes", text, "set order", &["2,3,1,4", "4,1,3,2"]);
    }
    let bottom_first = Switches { bottom_first: true, ..Switches::default() };
    let read = |text| Board::parse(puzzle("pancakes"), text, "", bottom_first);
    assert_eq!(read("bottom to top: 4 1 3 2").unwrap().board.pieces(), [2, 3, 1, 4]);
    assert!(read("top to bottom: 4 1 3 2").is_err());
    assert_all("pancakes", "4,1,3,2", &[("top to bottom: 4 1 3 2", "name before")]);
    assert_refused(
        "books",
        &["right to left: 2 1 3", "inverse = [2,3,1]", "p^-1 = [2,3,1]"],
        "another order",
    );
    assert_refused("topspin-4-2", &["counter-clockwise: 1 3 2 4"], "another order");
    assert_refused("tiles-2x2", &["Column-major\n1 2 0 3", "[[1,2],[0,3]]'"], "another order");
    assert_refused("pancakes", &["goal: reversed\n2 1 3"], "is a goal");
}

#[test]
fn a_list_may_follow_names_or_stand_in_a_call_that_only_makes_one() {
    let texts = [
        "Input: arr = [3,1,2]",
        "s := [3,1,2];",
        "Permutation([3,1,2])",
        "a = np.array([3, 1, 2])",
        "let s: Vec<u8> = vec![3, 1, 2];",
        "int a[] = {\n3,\n1,\n2\n};",
    ];
    assert_all("pancakes", "3,1,2", &texts.map(|text| (text, "name before")));
    assert_all("pancakes", "3,1,2", &[("⟨3 1 2⟩", "")]);
    let others = [
        "sorted([3,1,2])",
        "Permutation(3,1,2)",
        "Permutation([[1,2],[3,4]])",
        "n = 3, arr = [3,1,2]",
        "start 3 1 2 goal: 1 2 3",
    ];
    assert_refused("pancakes", &others, "is not a whole number");
}

#[test]
fn a_bracket_or_a_quote_holds_a_whole_stack() {
    assert_refused("pancakes", &["[3, 1", "1, 2]", "[3,\n1,\n2"], "no partner");
    assert_refused(
        "pancakes",
        &["4,[3,1,2]", "[3,1,2] 2", "1,\"3,1,2\"", "[[3,1,2],4]"],
        "stand beside",
    );
    assert_refused("pancakes", &["\"3,1,2\",\"2,1,3\"", "3,1,2\t2"], "is each row a whole stack");
    assert_refused("pancakes", &["id,p1,p2,p3\n1,3,1,2"], "heads a column");
    assert_all(
        "pancakes",
        "3,1,2",
        &[("[\n3,\n1,\n2\n]", ""), ("3\n[3,1,2]", "the size"), ("No more\n3 1 2", "a title")],
    );
}

#[test]
fn numbers_may_have_exponents_if_they_are_whole() {
    let texts = ["3.0E+00 1.0E+01 2.5e1", "3.000000000000000000e+00\n1e1\n25.000000"];
    assert_all("pancakes", "3,10,25", &texts.map(|text| (text, "")));
    assert_all("burnt", "-2,1", &[("-2.0e+00,1.0e+00", "")]);
    assert_refused("pancakes", &["2.5e0 1", "3.000 1", "1e 2"], "is not a whole number");
    assert_refused("pancakes", &["1e4 2", "1e999999999999 2"], "past the limit");
}

#[test]
fn signs_that_are_hinted_at_are_asked_about() {
    assert_asks("burnt", "a B c", "capitals or the small letters", &["1,-2,3", "-1,2,-3"]);
    assert_asks("burnt", "3-1254", "write 3,-1,2,5,4", &["3,-1,2,5,4"]);
}

#[test]
fn a_seed_or_a_save_of_another_program_is_named() {
    let save = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :7:Fifteen";
    assert_refused("tiles-3x3", &["3x3#12345", "4x4#1", save], "copy its game id");
    assert_all("tiles-3x3", "1,0,3,7,2,5,8,4,6", &[("3x3:1,0,3,7,2,5,8,4,6", "the size")]);
}

#[test]
fn a_number_that_may_count_moves_is_refused_unless_a_lesson_has_stored_it() {
    let pancakes = puzzle("pancakes");
    let refusal = |text| read_moves(&pancakes, text).unwrap_err().to_string();
    for text in ["(2 3)2", "2(3 4)", "(2 3)*2", "2*[3 4]", "2 3 4 (3)", "1. 2 2. 3"] {
        assert!(refusal(text).contains("count or number the others"), "{text}");
    }
    assert!(refusal("2 . . . 5").contains("the . at character 3"));
    for text in ["(2 3) 2", "2*3*2", "(2)(3)(2)", "2 (3)^1 2", "2 3 2."] {
        assert_eq!(write_list(&read_moves(&pancakes, text).unwrap()), "2,3,2", "{text}");
    }
    let tiles = solved("tiles-3x3", None);
    assert!(ParsedMoves::read(&tiles, "(DR)2", &mut Vec::new(), Switches::default()).is_err());
    let stored = ParsedMoves::read_stored(&solved("pancakes", None), "(2 3)2").unwrap();
    assert_eq!(write_list(&stored.moves), "2,3,2");
    assert!(stored.note().unwrap().to_string().contains("a number is a move"));
}

#[test]
fn moves_that_are_only_named_are_said_not_to_be_played() {
    let stack = solved("pancakes", None);
    let note = |text| {
        ParsedMoves::read(&stack, text, &mut Vec::new(), Switches::default()).unwrap().note()
    };
    assert!(note("moves = [2,3,4]").unwrap().to_string().contains("only gives the name moves"));
    assert_eq!(note("g=[2,3,4];"), None);
}
