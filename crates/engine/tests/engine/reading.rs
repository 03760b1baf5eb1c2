//! Ids, positions, goals and moves as text, good and bad.

use permuzzle_engine::{
    Board, History, Piece, Puzzle, link,
    notation::{read_moves, write_list},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::support::*;

fn assert_reads(id: &str, texts: &[&str], pieces: &[Piece]) {
    for text in texts {
        assert_eq!(board(id, text, "").pieces(), pieces, "{text}");
    }
}

#[test]
fn positions_read_in_their_common_forms() {
    let stacks = [
        "[3, 2, 4, 1]",
        "(3,2,4,1)",
        "{3; 2; 4; 1}",
        "3 2 4 1",
        "3241",
        "3-2-4-1",
        "3\r\n2\r\n4\r\n1\r\n",
        "３，２，４，１",
        "\u{feff}\"3\",\"2\",4\u{a0}1,",
    ];
    assert_reads("pancakes", &stacks, &[3, 2, 4, 1]);
    assert_reads("pancakes", &["12,"], &[12]);
    assert_reads("pancakes", &["70"], &[70]);
    assert_reads("burnt", &["(+1 -3 -2)", "1, −3, −2", "1 3' 2'"], &[1, -3, -2]);
    assert_reads(
        "LINE-5-4",
        &["[4, 3, ..., 0]", "4..0", "04 03 02 01 00", "43210"],
        &[4, 3, 2, 1, 0],
    );
    let tiles =
        ["103725846", "[[1,0,3],[7,2,5],[8,4,6]]", "1-_-3\n7-2-5\n8-4-6", "1 X 3/7 2 5/8 4 6"];
    assert_reads("tiles-3x3", &tiles, &[1, 0, 3, 7, 2, 5, 8, 4, 6]);
}

#[test]
fn named_goals_are_spelled_out() {
    for (id, position, goal, target) in [
        ("tiles-3x3", "0..8", "", "1,2,3,4,5,6,7,8,0"),
        ("tiles-3x3", "0..8", "spiral", "1,2,3,8,0,4,7,6,5"),
        ("tiles-4x3", "0..11", "Spiral", "1,2,3,4,10,11,0,5,9,8,7,6"),
        ("tiles-2x3", "0..5", "spiral", "1,2,0,3,5,4"),
        ("tiles-2x2", "0..3", "reversed", "0,3,2,1"),
        ("tiles-2x2", "1,2,3,0", "blank-first", "0,1,2,3"),
        ("burnt", "2,-9,2", "reversed", "9,2,2"),
        ("burnt", "2,-9,2", "-2,9,2", "-2,9,2"),
        ("topspin-4-2", "7,0,30,5", "", "0,5,7,30"),
    ] {
        assert_eq!(write_list(board(id, position, goal).target()), target);
    }
}

#[test]
fn a_bad_position_or_goal_is_refused_with_its_cause() {
    let seven_reds = "1,1,1,1,4,4,2,2,2,5,5,5,3,3,3,6,6,0,7,7,7,1,1,1,8,8,8,2,2,2,9,9,9,3,3,3";
    let huge = "1,".repeat(600_000);
    for (id, position, goal, words) in [
        ("fifteen", "1..10,10,12..15,0", "", "10 appears twice and 11 is missing"),
        ("fifteen", "1..15", "", "found 15 numbers, but tiles-4x4 needs 16"),
        ("fifteen", "1..15,17", "", "17 does not belong and 0 is missing"),
        ("tiles-2x3", "1 2 3/0 4 5", "", "row 1 has 3 numbers, but the board is 2 wide"),
        ("pancakes", "3,-2,1", "", "item 2 is -2: negative sizes are for burnt"),
        ("books", "3,-2,1", "", "negative sizes are for burnt-books"),
        ("burnt", "3-2-1", "", "item 1, \"3-2-1\", is not a whole number"),
        ("pancakes", "3,two,1", "", "item 2, \"two\", is not a whole number"),
        ("pancakes", "3.5 2 1", "", "item 1, \"3.5\""),
        ("pancakes", " ", "", "empty"),
        ("pancakes", "", "", "empty"),
        ("pancakes", "2,0", "", "item 2 is 0"),
        ("pancakes", "1,2,..", "", "needs a number on each side"),
        ("pancakes", "2,4,...,10", "", "count in steps of 2, or of 1?"),
        ("pancakes", "1..999999999", "", "limit of 9,999"),
        ("pancakes", "1..501", "", "limit of 1 to 500"),
        ("pancakes", &huge, "", "limit of 1 MB"),
        ("line-4-2", "1,2,2,3", "", "bead 2 appears twice"),
        ("line-4-2", "1,2,-3,4", "", "cannot be negative"),
        (
            "backspin",
            seven_reds,
            "",
            "red appears 7 times instead of 6 times and green appears twice",
        ),
        ("pancakes", "3,2,1", "1,2,4", "in the goal, 4 does not belong and 3 is missing"),
        ("pancakes", "3,2,1", "1,-2,3", "in the goal, item 2 is -2"),
        ("pancakes", "3,2,1", "spiral", "only for tiles"),
        ("pancakes", "3,2,1", "sorted", "no goal called \"sorted\""),
        ("backspin", seven_reds, "reversed", "takes no other"),
    ] {
        let error = Board::read(puzzle(id), position, goal).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_bad_id_is_refused_with_its_limit() {
    for (id, words) in [
        ("topspin-2-2", "3 to 100"),
        ("line-99999999999999999999-4", "3 to 100"),
        ("line-8-9", "2 to 8"),
        ("line-8-1", "2 to 8"),
        ("tiles-13x2", "2 to 12"),
        ("tiles-4", "no puzzle called \"tiles-4\""),
    ] {
        assert!(id.parse::<Puzzle>().unwrap_err().to_string().contains(words), "{id}");
    }
}

#[test]
fn moves_read_with_brackets_and_repeats() {
    for (id, text, moves) in [
        ("topspin", "f(0) F2, f19", "f0,f2,f19"),
        ("topspin", "f3 (f0 [f1]^2)^2 f(4)^2", "f3,f0,f1,f1,f0,f1,f1,f4,f4"),
        ("books", "l2 R3", "L2,R3"),
        ("backspin", "a17,B0", "A17,B0"),
        ("pancakes", "[\"2\", \"3\"]", "2,3"),
        ("fifteen", "()^99999999999", ""),
    ] {
        assert_eq!(write_list(&read_moves(&puzzle(id), text).unwrap()), moves);
    }
    assert_eq!(read_moves(&puzzle("topspin"), "(f0 f1)^50000").unwrap().len(), 100_000);
    assert!(
        read_moves(&puzzle("topspin"), &format!("{}f0{}", "(".repeat(32), ")".repeat(32))).is_ok()
    );
}

#[test]
fn a_bad_move_is_refused_with_its_number_and_cause() {
    let deep = "(".repeat(33);
    for (id, text, words) in [
        ("topspin", "((f0)^99999)^99999", "limit of 100,000"),
        ("topspin", "(f0 f1)^50000 f0", "limit of 100,000"),
        ("topspin", &deep, "limit of 32"),
        ("topspin", "f0 (f1]", "character 7 has no partner"),
        ("topspin", "(f1)^0", "a count from 1"),
        ("topspin", "f0 3", "move 2, \"3\", is not a move"),
        (
            "line-8-4",
            "f0 f1 f2 f3 f5",
            "move 5, f5, is not legal: the flips on this track run from f0 to f4",
        ),
        ("pancakes", "8", "from 1 to 7"),
        ("pancakes", "0", "from 1 to 7"),
        ("books", "3", "such as L3"),
        ("fifteen", "1", "not next to the blank"),
        ("fifteen", "0", "no such tile"),
        ("backspin", "A17", "is the hole"),
        ("backspin", "B1", "cannot be turned to face it"),
        ("backspin", "A18", "A0 to A17"),
    ] {
        let mut history = History::new(solved(id, None));
        let error =
            read_moves(&puzzle(id), text).and_then(|moves| history.plan(&moves)).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert!(history.moves().is_empty());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_link_opens_to_a_game_that_writes_a_good_link(
        id in prop::sample::select(vec!["pancakes", "burnt-books", "line-4-2", "tiles-2x2", "backspin"]),
        [position, goal, moves, at] in prop::array::uniform4("([0-4]|[0-4],|[-.…/'_%é３ ()^fLA]|\\.\\.|99999){0,7}"),
    ) {
        let game = link::read(&format!("{id}?position={position}&goal={goal}&moves={moves}&at={at}"), 1).unwrap();
        let reopened = link::read(&link::write(&game.history), 2).unwrap();
        prop_assert_eq!(reopened, link::LinkedGame { history: game.history, error: None, note: None });
    }
}
