//! Positions and moves as people write them: what is read, what is said about it, and what is asked.

use permuzzle_engine::{
    Board, Error, History, link,
    notation::{Switches, read_sequence, write_list},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::support::*;

fn read(id: &str, text: &str) -> Result<(String, String), String> {
    let parsed = Board::parse(puzzle(id), text, "", Switches::default())
        .map_err(|error| error.to_string())?;
    let note = parsed.note.map(|note| note.to_string());
    Ok((write_list(parsed.board.pieces()), note.unwrap_or_default()))
}

/// Each text with some words of its explanation; with none, it must need no explanation.
pub fn assert_all(id: &str, pieces: &str, texts: &[(&str, &str)]) {
    for (text, words) in texts {
        let (read, said) = read(id, text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(read, pieces, "{text:?}");
        assert!(said.contains(words) && said.is_empty() == words.is_empty(), "{text:?}: {said}");
    }
}

#[test]
fn stacks_read_in_every_form() {
    assert_all(
        "pancakes",
        "3,2,4,1",
        &[
            ("\n\n3,2,4,1,\r\n,,,\r\n", ""),
            ("\"3\";\"2\";\"4\";\"1\"", ""),
            ("['3', '2', '4', '1']", ""),
            ("3\r2\r4\r1", ""),
            ("٣،٢،٤،١", ""),
            ("3、2、4、1", ""),
            ("3.0\t2.0\t4.00\t1.", ""),
            ("3\u{fe0f}\u{20e3}2\u{fe0f}\u{20e3}4\u{fe0f}\u{20e3}1\u{fe0f}\u{20e3}", ""),
            ("```\n3 2 4 1\n```", ""),
            ("3241", "Read as 3,2,4,1: each digit is a piece."),
            ("\"3241\"\n", "each digit"),
            ("3 - 2 – 4 - 1", "dashes"),
            ("❸❷❹❶", "circle"),
            ("Size\n3\n2\n4\n1", "\"Size\" is a title"),
            ("Exported: 2024-01-05\nClass 7, stack 2 of the sheet\n3,2,4,1", "is a title"),
            ("stack = [3, 2, 4, 1];", "name before"),
            ("3 2 4 1 // from the board", "comments"),
            ("4\n3 2 4 1", "the first line is the size"),
            ("3,,2,4,1", "empty cells are skipped"),
            ("3 2\n4 1", "2 rows are one list"),
        ],
    );
    assert_all("pancakes", "70,60,40,20,60,70,80,70", &[("70 60 40 20 60 70 80 70", "")]);
    assert_all("pancakes", "1,200,2,500", &[("1,200,2,500", ""), ("1, 200, 2, 500", "")]);
    assert_all("pancakes", "3341", &[("3341", "one piece"), ("3341,", "")]);
    assert_all("pancakes", "21", &[("21,", "")]);
    assert_all("burnt", "1,-3,-2", &[("(+1 -3 −2)", ""), ("1 3' 2’", "apostrophe")]);
}

#[test]
fn beads_read_in_every_form() {
    let beads = [
        ("①③②④⑥⑤", "circle"),
        ("01 03 02 04 06 05", ""),
        ("6\n1 3 2 4 6 5", "size"),
        ("132 465", "each digit"),
    ];
    assert_all("TOPSPIN-6-4", "1,3,2,4,6,5", &beads);
    let down = write_list(&Vec::from_iter((0..20).rev()));
    assert_all(
        "line-20-4",
        &down,
        &[("[19, 18, ..., 0]", "dots"), ("19..0", "dots"), ("⑲…⓪", "dots")],
    );
}

#[test]
fn tiles_read_in_every_form() {
    assert_all(
        "tiles-3x3",
        "1,0,3,7,2,5,8,4,6",
        &[
            ("[[1,0,3],[7,2,5],[8,4,6]]", ""),
            ("((1, 0, 3),\n (7, 2, 5),\n (8, 4, 6))", ""),
            ("+---+---+---+\n| 1 | 0 | 3 |\n| 7 | 2 | 5 |\n| 8 | 4 | 6 |\n+---+---+---+", ""),
            ("103725846", "each digit"),
            ("1_3\n725\n846", "each digit"),
            ("193725846", "9 is the blank"),
            ("1 9 3/7 2 5/8 4 6", "9 is the blank"),
            ("1-_-3\n7-2-5\n8-4-6", "\"_\" is the blank"),
            ("1 X 3\n7 2 5\n8 4 6", "\"X\" is the blank"),
            ("[[1, None, 3], [7, 2, 5], [8, 4, 6]]", "\"None\" is the blank"),
            ("1\t\t3\n7\t2\t5\n8\t4\t6", "empty cell"),
            (",,\n,1,\"\",3,\n,7,2,5,\n,8,4,6,", "empty cell"),
            ("│ 1 │   │ 3 │\n│ 7 │ 2 │ 5 │\n│ 8 │ 4 │ 6 │", "empty cell"),
            ("1,,3,7,2,5,8,4,6", "empty cell"),
            ("3\n 1 0 3 \n 7 2 5 \n 8 4 6\n", "size"),
            ("# comment\n3\n1 0 3\n7 2 5\n8 4 6", "comments"),
            ("8 puzzle, number 4\n3 3\n1 0 3\n7 2 5\n8 4 6", "title"),
            ("3×3\n1 0 3 7 2 5 8 4 6", "3x3 is the size"),
            ("Row 1: 1 0 3\nRow 2: 7 2 5\nRow 3: 8 4 6", "name before"),
        ],
    );
    assert_all(
        "tiles-3x3",
        "1,2,3,4,5,6,7,8,0",
        &[("1,2,3\n4,5,6\n7,8,", "empty cell"), ("1,2,3,\n4,5,6,\n7,8,,", "empty cell")],
    );
    assert_all(
        "tiles-3x3",
        "0,1,3,4,2,5,7,8,6",
        &[
            ("\t1\t3\n4\t2\t5\n7\t8\t6", "empty cell"),
            ("3\n\t1\t3\n4\t2\t5\n7\t8\t6", "empty cell"),
        ],
    );
    assert_all(
        "tiles-3x2",
        "3,0,2,1,4,5",
        &[("3 x 2\n1 4 5", "blank"), ("3x2\n3 0 2\n1 4 5", "size"), ("2 3\n3 0 2\n1 4 5", "size")],
    );
    assert_all(
        "fifteen",
        "1,2,3,4,5,6,7,8,9,10,0,11,13,14,15,12",
        &[
            ("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12", ""),
            ("4x4:1,2,…,10,0,11,13,14,15,12", "4x4 is the size"),
            ("0x123456789a0bdefc", "hexadecimal"),
            ("1234\n5678\n9A_B\nDEFC", "hexadecimal"),
            ("1 2 3 4\n5 6 7 8\n9 a 0 b\nd e f c", "hexadecimal"),
        ],
    );
    assert!(!board("fifteen", "1, 2, 3 .. 13, 15, 14, 0", "").is_solvable());
    assert!(
        permuzzle_engine::text::verdict(&board("tiles-3x3", "812043765", ""))
            .to_string()
            .contains("cannot reach the default goal")
    );
    assert!(
        board("tiles-3x2", "1 2 3 0 4 5", "").is_solvable()
            && !board("tiles-2x3", "1 2 3 0 4 5", "").is_solvable()
    );
}

#[test]
fn the_disk_reads_with_its_faces_named() {
    let solved = write_list(solved("backspin", None).pieces());
    assert_all(
        "backspin",
        &solved,
        &[
            (
                "A: 1,1,1, 4,4,4, 2,2,2, 5,5,5, 3,3,3, 6,6,0\nB: 7,7,7, 1,1,1, 8,8,8, 2,2,2, 9,9,9, 3,3,3",
                "name before",
            ),
            ("111 444 222 555 333 66_\n777 111 888 222 999 333", "each digit"),
        ],
    );
}

#[test]
fn what_could_be_two_things_is_asked_about_and_what_is_wrong_has_its_place() {
    let lines = "1\n".repeat(400_000);
    for (id, text, words) in [
        ("pancakes", "Start 3 2 1\n1 2 3", "is line 1 a title"),
        ("pancakes", "3,two,1\n4,5", "is line 1 a title"),
        ("pancakes", "4\n3\n2\n4\n1", "is the 4 on the first line the size"),
        ("pancakes", "3,5;2;1", "is 3,5 one number or two"),
        ("pancakes", "1,200 2,500", "is 1,200 one number or two"),
        ("pancakes", "\"900\",\"1,200\"", "is 1,200 one number or two"),
        ("pancakes", "1,3\n2,2\n3,4\n4,1", "does the first column number the rows"),
        ("pancakes", "size\n3\n\"1,400\"\n1", "is 1,400 one number or two"),
        ("burnt", "3\n(2)\n1", "does (2) mean -2?"),
        ("pancakes", "size\nNaN\n2\n1", "on line 2, item 1, \"NaN\""),
        ("pancakes", "3\n#DIV/0!\n1", "on line 2, item 2, \"#DIV\""),
        ("pancakes", "1.000 2", "item 1, \"1.000\""),
        ("pancakes", "3\n2\nfour\n1", "on line 3, item 3, \"four\""),
        ("pancakes", "# nothing", "empty"),
        ("pancakes", &lines, "limit of 1 to 500"),
        ("fifteen", "3x3:1..8,0", "the board is 3x3, but the puzzle is tiles-4x4"),
        ("fifteen", "0..15,4", "found 17 numbers"),
        ("tiles-3x3", "1 2 3\n4 5 6\n7 0", "row 3 has 2 numbers"),
        ("tiles-3x3", "1,,2,,3,4,5,6,7,8", "found 8 numbers"),
        ("tiles-2x3", "123\n045", "row 1 has 3 numbers"),
        ("tiles-3x3", "1 2 3 4 5 6 7 80", "found 8 numbers"),
    ] {
        let error = read(id, text).expect_err(text);
        assert!(error.contains(words), "{text:?}: {error}");
    }
}

fn moves(start: &Board, text: &str, letters: &str) -> Result<String, Error> {
    let moves = read_sequence(start, text, &mut Vec::new(), Switches::read("", letters)?)?;
    History::new(start.clone()).plan(&moves).map(|()| write_list(&moves))
}

#[test]
fn the_toys_own_letters_become_moves() {
    let (oval, line, tiles) =
        (solved("topspin", None), solved("line-8-4", None), solved("tiles-3x3", None));
    for (start, text, letters, written) in [
        (&oval, "F L L T", "", "f0,f2"),
        (&oval, "RF L3F", "", "f19,f2"),
        (&oval, "F2 lf", "", "f2,f3"),
        (&oval, "(LF)^3 (LF)'", "", "f1,f2,f3,f3"),
        (&oval, "a = L F; a a(4)", "", "f1,f6"),
        (&line, "L4 F R F", "", "f4,f3"),
        (&tiles, "R2 D", "", "8,7,4"),
        (&tiles, "rrd 5", "", "8,7,4,5"),
        (&tiles, "L2U", "blank", "8,7,4"),
        (&tiles, "(R D)(R D)'", "tile", "8,5,5,8"),
    ] {
        assert_eq!(moves(start, text, letters).as_deref(), Ok(written), "{text}");
    }
    for (start, text, letters, words) in [
        (
            &tiles,
            "L2U",
            "",
            "move 1 is not legal: there is no room for a tile to go left. The moves are all legal if the letters move the blank",
        ),
        (&tiles, "RD", "blank", "set letters to tile"),
        (&tiles, "a = R D; a", "", "tiles by number"),
        (&tiles, "R999999999", "", "limit of 100,000"),
        (&tiles, "R", "gap", "letters must be tile or blank"),
        (&line, "F L5 F", "", "before move 2 go past the end"),
        (&oval, "L F U", "", "move 2, \"U\""),
    ] {
        let error = moves(start, text, letters).unwrap_err().to_string();
        assert!(error.contains(words), "{text}: {error}");
    }
    assert!(!moves(&tiles, "R3", "").unwrap_err().to_string().contains("set letters"));
}

#[test]
fn a_link_takes_the_switches_and_is_written_without_them() {
    let rewritten = |fragment| {
        link::read(fragment, 0)
            .map(|game| (link::write(&game.history), game.error, game.note.is_some()))
    };
    assert_eq!(
        rewritten("pancakes?position=1,4,2,3&goal=1,2,3,4&order=bottom-first"),
        Ok(("pancakes?position=3,2,4,1&goal=4,3,2,1".into(), None, true))
    );
    assert_eq!(
        rewritten("tiles-2x2?position=0,1,3,2&moves=RD&letters=blank"),
        Ok(("tiles-2x2?position=0,1,3,2&moves=1,2&at=0".into(), None, false))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_board_reads_back_however_its_table_is_dressed(
        (width, height, seed) in (2..=5usize, 2..=5usize, any::<u64>()),
        title in prop::sample::select(vec!["", "\u{feff}", "My board\n", "# 1 2 3\n\n"]),
        cell in prop::sample::select(vec![",", ";", "\t", " | "]),
        row in prop::sample::select(vec!["\n", "\r\n", "\n\n"]),
        blank in prop::sample::select(vec!["0", "", "_", "\"\""]),
    ) {
        let board = solved(&format!("tiles-{width}x{height}"), None).scrambled(seed);
        let written = |&tile: &i16| if tile == 0 { blank.to_string() } else { tile.to_string() };
        let rows = board.pieces().chunks(width).map(|tiles| Vec::from_iter(tiles.iter().map(written)).join(cell));
        let text = title.to_string() + &Vec::from_iter(rows).join(row);
        prop_assert_eq!(Board::read(board.puzzle().clone(), &text, ""), Ok(board), "{:?}", text);
    }
}
