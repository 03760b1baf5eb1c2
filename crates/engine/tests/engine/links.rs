//! Games and their links.

use permuzzle_engine::{History, Move, limits, link, rules::End};

use crate::support::*;

fn flip(count: usize) -> Move {
    Move::Flip(End::Top, count)
}

#[test]
fn undo_takes_a_move_off_and_a_new_move_replaces_what_lay_ahead() {
    let mut history = History::new(board("pancakes", "3,2,4,1", ""));
    history.plan(&[flip(2), flip(3), flip(4)]).unwrap();
    history.seek(3);
    assert!(history.current().is_solved());
    history.seek(0);
    history.play(flip(2)).unwrap();
    assert_eq!(link::write(&history), "pancakes?position=3,2,4,1&moves=2,3,4&at=1");
    history.play(flip(4)).unwrap();
    assert_eq!(link::write(&history), "pancakes?position=3,2,4,1&moves=2,4&at=2");
    assert_eq!(history.current().pieces(), [1, 4, 3, 2]);
}

#[test]
fn a_game_never_outgrows_its_link() {
    let mut history = History::new(solved("books", Some(500)));
    history.plan(&vec![Move::Flip(End::Left, 100); limits::MOVES]).unwrap();
    history.seek(limits::MOVES);
    assert!(history.play(Move::Flip(End::Left, 2)).unwrap_err().to_string().contains("100,000"));
    assert_eq!(link::read(&link::write(&history), 0).unwrap().history, history);
}

#[test]
fn a_link_ignores_what_it_does_not_know() {
    let game =
        link::read("Pancakes?positions=9&utm=1&position=3%2C2+4,1&moves=2%203#?secret=x&at=9", 0)
            .unwrap();
    assert_eq!(game.error, None);
    assert_eq!(link::write(&game.history), "pancakes?position=3,2,4,1&moves=2,3&at=0");
    assert!(
        link::subject("").is_empty()
            && link::subject("?secret=x").is_empty()
            && !link::subject("books").is_empty()
    );
}

#[test]
fn a_link_without_a_position_is_a_scramble_of_its_goal() {
    let history = link::read("pancakes?goal=9,5,5", 0).unwrap().history;
    assert!(history.start().target() == [9, 5, 5] && !history.start().is_solved());
}

#[test]
fn a_bad_link_keeps_what_it_can() {
    for (fragment, kept, words) in [
        (
            "pancakes?position=3,2,1&moves=2,3,9,2&at=4",
            "pancakes?position=3,2,1&moves=2,3&at=2",
            "move 3, 9",
        ),
        (
            "pancakes?position=3,2,1&moves=2&at=2",
            "pancakes?position=3,2,1&moves=2&at=0",
            "from 0 to 1",
        ),
        ("pancakes?position=3,2,1&goal=1,2", "pancakes?position=3,2,1", "3 is missing"),
        ("tiles-2x2?position=1,1", "tiles-2x2?position=", "needs 4"),
    ] {
        let game = link::read(fragment, 0).unwrap();
        assert!(link::write(&game.history).starts_with(kept), "{fragment}");
        assert!(game.error.unwrap().to_string().contains(words), "{fragment}");
    }
    assert!(link::read("rubik", 0).unwrap_err().to_string().contains("called \"rubik\""));
}

#[test]
fn a_stack_of_one_is_not_read_back_as_digits() {
    let history = History::new(board("pancakes", "21,", ""));
    assert_eq!(link::read(&link::write(&history), 0).unwrap().history.start().pieces(), [21]);
}

#[test]
fn a_name_with_no_value_is_skipped() {
    assert_eq!(link::parameter("pancakes?goal&goal=reversed", "goal"), "reversed");
}

#[test]
fn a_plain_link_is_read_alike_with_and_without_the_lenient_reader() {
    let puzzles = ["topspin-5-3", "line-4-2", "tiles-2x2", "pancakes", "burnt-books", "backspin"];
    let lists = [
        "",
        "1",
        "12",
        "12,",
        "321",
        "2,1",
        "2,1,",
        "+2,1",
        "02,1",
        "2,-1",
        "2,2,1",
        "3,1,2,0",
        "3,1,2,4",
        "1,0,2,3,4",
        "5,3,1,2,4",
        "1,2,3,4,50",
        "1,200,300",
        "b,a",
        "4..1",
        "reversed",
        "spiral",
    ];
    let mut plain = 0;
    for (puzzle, position) in puzzles.iter().flat_map(|it| lists.map(|list| (it, list))) {
        for (goal, rest) in
            lists.iter().flat_map(|it| ["moves=2", "order=bottom-first"].map(|rest| (it, rest)))
        {
            let position = link::encode(position);
            let fragment = format!("{puzzle}?position={position}&goal={goal}&{rest}");
            let read = link::read(&fragment, 5).unwrap();
            if link::is_plain(&fragment) {
                plain += 1;
                assert_eq!(link::read_plain(&fragment, 5).as_ref(), Some(&read), "{fragment}");
            }
            let stored = link::read_plain(&link::write(&read.history), 0);
            assert_eq!(stored.map(|game| game.history), Some(read.history), "{fragment}");
        }
    }
    assert!(plain > 50, "{plain}");
}
