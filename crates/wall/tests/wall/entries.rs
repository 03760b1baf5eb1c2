use permuzzle_engine::notation::read_moves;
use permuzzle_wall::{
    Call, Change, Claim, Class, Evidence, MOST_ENTRIES, Note, Subject, Wall, read_way,
};

use crate::support::*;

fn counts(wall: &Wall) -> Vec<(Option<usize>, Evidence)> {
    wall.finds().iter().map(|find| (find.count(), find.evidence())).collect()
}

fn play(wall: &mut Wall, position: &str, moves: &str) -> Change {
    let board = Call::read(position, &wall.subject.goal).unwrap().board;
    wall.add(&board, Note::Moves(read_way(moves, &board).unwrap())).unwrap()
}

#[test]
fn a_find_keeps_the_best_that_has_been_said_and_a_claim_gives_way_to_moves_that_are_as_good() {
    let mut wall = wall_with("size=4", &["2413"]);
    assert_eq!(counts(&wall), [(None, Evidence::None)]);
    assert_eq!(enter(&mut wall, "2413 7"), Change::Amended);
    assert_eq!(enter(&mut wall, "2413 8"), Change::None);
    assert_eq!(play(&mut wall, "2413", "2 2 2 4 3 2"), Change::Shortened);
    assert_eq!(counts(&wall), [(Some(6), Evidence::Checked)]);
    assert_eq!(enter(&mut wall, "2413 3"), Change::Shortened);
    assert_eq!(play(&mut wall, "2413", "2 4 3 2"), Change::Amended);
    assert_eq!(counts(&wall), [(Some(3), Evidence::Claimed)]);
    let board = wall.finds().remove(0).board;
    wall.add(&board, Note::ClaimWithdrawn).unwrap();
    assert_eq!(counts(&wall), [(Some(4), Evidence::Checked)]);
    assert_eq!(enter(&mut wall, "1234 2"), Change::Added);
    assert_eq!(counts(&wall)[1], (Some(0), Evidence::Checked));
}

#[test]
fn undo_takes_back_each_entry_and_redo_brings_it_again() {
    let mut wall = wall_with("size=3", &["132 5", "132 3", "132 4"]);
    let board = wall.finds().remove(0).board;
    assert_eq!(wall.add(&board, Note::Removed), Ok(Change::Removed));
    let mut seen = vec![counts(&wall)];
    while wall.can_undo() {
        wall.undo();
        seen.push(counts(&wall));
    }
    let claim = |count| vec![(Some(count), Evidence::Claimed)];
    assert_eq!(seen, [vec![], claim(3), claim(5), vec![]]);
    wall.redo();
    assert_eq!(enter(&mut wall, "132 6"), Change::None);
    assert!(wall.can_redo() && counts(&wall) == claim(5));
    enter(&mut wall, "213");
    assert!(!wall.can_redo());
}

#[test]
fn an_ovals_rotations_are_one_find_and_its_moves_stay_with_the_rotation_that_they_were_made_on() {
    let mut wall = wall_with("puzzle=topspin-6-4", &["432156 3"]);
    assert_eq!(play(&mut wall, "564321", "f2"), Change::Shortened);
    let [find] = &wall.finds()[..] else { panic!("it is one position") };
    assert_eq!(written(&find.board), "5,6,4,3,2,1");
}

#[test]
fn a_refused_entry_changes_nothing() {
    let mut wall = wall_with("size=4", &["2413 5"]);
    let before = wall.clone();
    let read = |typed| Call::read(typed, &before.subject.goal).unwrap().board;
    let flip = Note::Moves(read_moves(read("2413").puzzle(), "2").unwrap());
    for (board, note, cause) in [
        (read("24135"), Note::Found, "1,2,3,4"),
        (read("#burnt?position=1,2,3,4"), Note::Found, "another puzzle"),
        (read("#pancakes?position=1,2,3,4&goal=reversed"), Note::Found, "another goal"),
        (read("2413"), flip, "do not solve"),
        (read("2413"), Note::Claim(Claim::Count(0)), "only the goal"),
    ] {
        assert!(wall.add(&board, note).unwrap_err().to_string().contains(cause), "{cause}");
    }
    assert_eq!(wall, before);
    let board = read("2134");
    let refused =
        (1..=MOST_ENTRIES).rev().find(|&n| wall.add(&board, Note::Claim(Claim::Count(n))).is_err());
    assert_eq!(refused, Some(1));
}

#[test]
fn the_table_has_the_highest_count_of_each_size_of_one_puzzle() {
    let mut class = Class::default();
    for (parameters, typed) in [
        ("size=5", "42531 6"),
        ("size=3", "132 4"),
        ("size=3", "213 1"),
        ("size=4", "2413"),
        ("puzzle=burnt&size=2", "-1 -2 = 4"),
        ("position=1,1,2", "211 1"),
    ] {
        class.change(&subject(parameters), |wall| enter(wall, typed));
    }
    class.change(&subject("size=3"), |wall| play(wall, "132", "2 3 2"));
    let table = class.across_sizes(&Subject::default());
    let table = Vec::from_iter(table.iter().map(|it| (it.subject.size(), it.most, it.is_checked)));
    assert_eq!(table, [(3, 3, true), (5, 6, false)]);
}

#[test]
fn the_sample_of_version_3_opens_whole_and_a_damaged_or_later_one_does_not() {
    let sample = include_str!("../samples/class-v3.json").trim();
    let class = Class::read(sample).unwrap();
    assert_eq!(class.write(), sample);
    let [stacks, tiles] = class.walls() else { panic!("it has two walls") };
    assert_eq!(counts(stacks), [(Some(4), Evidence::Checked), (None, Evidence::None)]);
    assert!(stacks.can_redo());
    let claims = Vec::from_iter(tiles.finds().iter().map(|find| find.claim));
    assert_eq!(claims, [Some(Claim::Stuck), Some(Claim::Done)]);
    for (good, bad) in [("2,4,3,2", "2,4,3"), ("\"at\":6", "\"at\":8"), ("walls\":3", "walls\":4")]
    {
        assert_eq!(Class::read(&sample.replace(good, bad)), None, "{bad}");
    }
}
