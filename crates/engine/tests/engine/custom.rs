//! Reading a custom puzzle and `only`, and what is said of their groups.

use permuzzle_engine::{
    Analysis, Board, History, Language, Puzzle, cases, link,
    maths::{GroupFacts, Obstacle, OrbitGroup, counting},
    notation::{read_moves, write_list},
    text,
};

use crate::support::*;

const OVAL: &str = "custom:T=(1,4,3,2);R=(1,2,3,4,5,6,7,8)";
const M12: &str =
    "custom:A=(1,2,3,4,5,6,7,8,9,10,11);B=(3,7,11,8)(4,10,5,6);C=(1,12)(2,11)(3,6)(4,8)(5,9)(7,10)";

fn after(id: &str, moves: &str) -> String {
    let mut board = solved(id, None);
    read_moves(board.puzzle(), moves)
        .unwrap()
        .into_iter()
        .for_each(|mv| _ = board.play(mv).unwrap());
    write_list(board.pieces())
}

#[test]
fn the_piece_at_each_place_of_a_cycle_goes_to_the_next() {
    assert_eq!(after("custom:A=(1,2,3);B=(3,4)(6)", "A"), "3,1,2,4,5,6");
    assert_eq!(after("custom:A=(1,2,3);B=(3,4)(6)", "A B"), "3,1,4,2,5,6");
    assert_eq!(after("custom:A=(1,2,3);B=(3,4)(6)", "B' A'"), "2,4,1,3,5,6");
}

#[test]
fn a_definition_may_be_typed_loosely() {
    for typed in [
        "CUSTOM: T = (1 4 3 2) ; R = (1, 2, 3, 4, 5, 6, 7, 8);",
        "custom:T:=(1,4,3,2),\r\nR:=(1,2,3,4,5,6,7,8)\n",
        "custom:T=（1，4，3，2）()；R=(1,2,3,4,5,6,7,8)",
    ] {
        assert_eq!(puzzle(typed).to_string(), OVAL);
    }
    assert_ne!(puzzle("custom:t=(1,2)"), puzzle("custom:T=(1,2)"));
    assert_eq!((puzzle("Rings").to_string(), puzzle("rings").places()), ("rings".into(), Some(38)));
}

#[test]
fn a_bad_definition_names_the_move_and_the_place() {
    let many = String::from_iter((0..101).map(|number| format!("M{number}=(1,2);")));
    for (definition, words) in [
        ("A=(1,2);B=(1,3,1)", "move B has place 1 twice"),
        ("A=(1,2)(2,3)", "move A has place 2 twice"),
        ("Top=(0,1)", "move Top has place 0"),
        ("A=(1,2);A=(2,3)", "the name A is used for two moves"),
        ("A'=(1,2)", "the name A' ends in a prime"),
        ("A′=(1,2)", "the name A' ends in a prime"),
        ("2A=(1,2)", "\"2A\" cannot name a move"),
        ("A=(1,65)", "move A has place 65, which is past the limit of 64"),
        ("A=(1,99999999999999)", "past the limit of 64"),
        ("A=(1,-2)", "in move A, \"-2\" is not"),
        ("A=(1,2", "move A needs cycles"),
        ("A=;B=(1,2)", "move A needs cycles"),
        ("(1,2)", "does not begin with a name"),
        ("", "names no place"),
        (&many, "limit of 100"),
    ] {
        let error = format!("custom:{definition}").parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn moves_have_names_powers_conjugates_and_commutators() {
    let read = |id, text| write_list(&read_moves(&puzzle(id), text).unwrap());
    assert_eq!(read(OVAL, "T' R^-2 (T R)'"), "T',R',R',R',T'");
    assert_eq!(read(OVAL, "[T, R] conj(R, T)"), "T,R,T',R',R,T,R'");
    assert_eq!(read(OVAL, "g = T R'; g^2 g'"), "T,R',T,R',R,T'");
    assert_eq!(read(OVAL, "TR2T'"), "T,R,R,T'");
    assert_eq!(read("custom:R=(1,2,3);R2=(3,4);r=(1,4);left=(2,4)", "R2 r left"), "R2,r,left");
    for bad in ["t", "right", "T = R; T"] {
        assert!(read_moves(&puzzle(OVAL), bad).is_err(), "{bad}");
    }
}

#[test]
fn a_link_holds_the_definition_and_the_only_moves() {
    for fragment in [
        "custom:L=(1,2,3);R=(3,4,5)?position=2,3,1,4,5&moves=L,R%27&at=1",
        "custom:L=(1,2,3);R=(3,4,5)?position=1,2,1,2,2&goal=2,2,2,1,1&only=R",
        "pancakes?position=3,2,1,4&only=3,4&moves=3&at=0",
    ] {
        let game = link::read(fragment, 0).unwrap();
        assert_eq!((link::write(&game.history), game.error), (fragment.into(), None));
    }
    let scramble = link::read("pancakes?only=2,3", 5).unwrap().history;
    assert_eq!(scramble.start().pieces()[3..], [4, 5, 6, 7]);
}

#[test]
fn only_refuses_other_moves_and_what_it_cannot_restrict() {
    let stack = board("pancakes", "1..4", "").with_only("3 4").unwrap();
    let error = History::new(stack.clone()).plan(&read_moves(stack.puzzle(), "3 2").unwrap());
    assert!(error.unwrap_err().to_string().starts_with("move 2, 2, is not legal: it is not among"));
    assert_eq!(write_list(&solved(OVAL, None).with_only("R'").unwrap().legal_moves()), "R,R'");
    assert!(stack.with_only("1,2,3,4").unwrap().only().is_empty());
    for (id, position, only, words) in [
        ("pancakes", "1..4", "5", "only has 5, which is not legal"),
        ("pancakes", "1..4", "x", "in only, move 1"),
        ("tiles-2x2", "1,2,3,0", "3", "not for tiles-2x2"),
        ("burnt", "1..65", "3", "128 pieces, or 64 burnt"),
    ] {
        let error = board(id, position, "").with_only(only).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn case_files_may_name_custom_puzzles() {
    let id = "custom:L=(1,2,3);R=(3,4,5)";
    for file in [
        format!("# two rings\n{id}\t2,3,1,4,5\t\t1\n{id}\t1,2,4,5,3\n"),
        format!("Puzzle,Position\r\n\"{id}\",\"2,3,1,4,5\"\r\n\r\n\"{id}\",\"1,2,4,5,3\"\r\n"),
        format!("\"{id}\";2,3,1,4,5\n\"{id}\";1,2,4,5,3\n"),
        format!("{id};2,3,1,4,5\n{id};1,2,4,5,3\n"),
        format!("{id} 2,3,1,4,5\n{id} 1,2,4,5,3\n"),
        format!("| puzzle | position |\n|--|--|\n| {id} | 2 3 1 4 5 |\n| {id} | 1 2 4 5 3 |\n"),
        format!(
            r#"[{{"puzzle": "{id}", "position": [2,3,1,4,5]}}, {{"puzzle": "{id}", "position": "12453"}}]"#
        ),
    ] {
        let cases = cases::Reader::new(None).cases_in(&file).unwrap();
        let boards = cases.iter().map(|case| case.parse("", Default::default()).map(|it| it.board));
        let expected = [Ok(board(id, "2,3,1,4,5", "")), Ok(board(id, "1,2,4,5,3", ""))];
        assert_eq!(Vec::from_iter(boards), expected, "{file}");
    }
}

#[test]
fn well_known_groups_have_their_orders_orbits_and_blocks() {
    let facts = |board: &Board| GroupFacts::of(board).unwrap();
    assert_eq!(facts(&solved(M12, None)).order, "95040");
    let rings = facts(&solved("rings", None));
    assert_eq!(rings.order, "523022617466601111760007224100074291200000000");
    assert_eq!(rings.orbits[0].group, OrbitGroup::Symmetric);

    let pairs = facts(&board("pancakes", "1..7", "").with_only("2,4,6").unwrap());
    assert_eq!((&*pairs.order, pairs.orbits[0].group), ("48", OrbitGroup::Other));
    assert_eq!(pairs.orbits[0].blocks, [[1, 2], [3, 4], [5, 6]]);
    assert_eq!(pairs.orbits[1].places, [7]);

    let linked = facts(&solved("custom:A=(1,2)(4,5);B=(1,2,3);C=(6,7,8)", None));
    let groups = Vec::from_iter(linked.orbits.iter().map(|orbit| (&*orbit.order, orbit.group)));
    let expected = [
        ("6", OrbitGroup::Symmetric),
        ("2", OrbitGroup::Symmetric),
        ("3", OrbitGroup::Alternating),
    ];
    assert_eq!((&*linked.order, groups), ("18", expected.into()));
}

#[test]
fn the_hungarian_rings_in_four_colours_can_be_in_any_arrangement() {
    let colours = write_list(&[[1; 10].as_slice(), &[2; 9], &[3; 10], &[4; 9]].concat());
    let toy = board("rings", &colours, &colours);
    assert_eq!(counting::reachable(&toy), counting::arrangements(&toy));
}

#[test]
fn an_impossible_position_gets_the_simplest_reason() {
    for (id, position, only, words) in [
        ("pancakes", "1,2,4,3", "2,3", "Piece 3 can never reach place 3"),
        (
            "custom:A=(1,2,3);B=(4,5,6)",
            "1,2,2,1,1,2",
            "",
            "the goal needs 3 of piece 1. Only 1 can",
        ),
        ("pancakes", "1,3,2,4,5,6", "2,4,6", "The pieces 1 and 3 always stay together"),
        ("custom:L=(1,2,3);R=(3,4,5)", "2,1,3,4,5", "", "Every move is even"),
        (
            "custom:L=(1,2,3);R=(4,5)",
            "2,1,3,5,4",
            "",
            "Among the places {1,2,3} every move is even",
        ),
        ("burnt", "-1,2,3,4", "2,4", "Piece 1 can never reach place 1"),
        (M12, "1..5,7,8,6,9..12", "", "no moves that leave them so can put piece 6 there"),
        ("custom:A=(1,2,3,4,5)", "1,2,1,2,2", "", "has been ruled out"),
        ("topspin-8-4", "1..6,8,7", "f0,f1", "No rotation of the goal can be reached"),
    ] {
        let board = board(id, position, "").with_only(only).unwrap();
        let verdict = text::verdict(&board).to_string();
        assert!(verdict.contains("cannot reach") && verdict.contains(words), "{verdict}");
    }
    let analysis =
        Analysis::of(&board("custom:L=(1,2,3);R=(3,4,5)", "2,1,3,4,5", ""), Language::ENGLISH);
    assert_eq!((analysis.solvable, analysis.reachable), (Some(false), Some("60".into())));
    assert_eq!(
        analysis.group.unwrap().obstacle,
        Some(Obstacle::Parity { places: vec![1, 2, 3, 4, 5], swaps: 1 })
    );
}
