//! Backspin as its owner reads it: by colour names, and on a disk of other colours.

use std::collections::HashSet;

use permuzzle_engine::{
    Board, History, Puzzle, link,
    notation::{Switches, write_list},
    rules::backspin::DiskColours,
    text,
};

use crate::support::*;

/// It has black for red, and face B's arcs run the other way round.
const OTHER_DISK: &str = "10,4,2,5,3,6,7,10,8,3,9,2";

fn refusal(position: &str) -> String {
    let parsed = Board::parse(Puzzle::Backspin, position, "", Switches::default());
    parsed.unwrap_err().message().to_string()
}

#[test]
fn colours_are_read_by_name_in_any_layout() {
    let scramble = solved("backspin", None).scrambled(3);
    let names =
        Vec::from_iter(scramble.pieces().iter().map(|&ball| text::colour(ball).to_string()));
    let faces = format!("A: {}\nB: {}", names[..18].join(" "), names[18..].join(" "));
    for written in [names.join(", "), names.join("\n").to_uppercase(), faces] {
        assert_eq!(board("backspin", &written, ""), scramble, "{written}");
    }
}

#[test]
fn a_miscount_names_its_colours() {
    assert_eq!(
        refusal("638 972 223 014 255 281 843 176 245 931 733 111"),
        "red appears 7 times instead of 6 times and teal appears twice instead of 3 times"
    );
    assert!(refusal(&"red ".repeat(36)).contains("the hole is missing"));
}

#[test]
fn a_first_line_with_a_misspelt_colour_is_not_taken_for_a_title() {
    let text = format!("red red rde\n{}", "blue ".repeat(33));
    assert!(refusal(&text).contains("line 1"), "{}", refusal(&text));
}

#[test]
fn a_solved_position_has_every_ball_in_its_area_on_any_disk() {
    let disk: DiskColours = OTHER_DISK.parse().unwrap();
    let seen = disk.as_seen(solved("backspin", None).pieces());
    assert_eq!(write_list(&Vec::from_iter(seen.iter().step_by(3))), OTHER_DISK);
}

#[test]
fn a_position_read_from_another_disk_survives_a_link() {
    let disk: DiskColours = OTHER_DISK.parse().unwrap();
    let scramble = solved("backspin", None).scrambled(5).with_disk_colours(disk);
    let read = disk.parse_board(&write_list(&disk.as_seen(scramble.pieces()))).unwrap().board;
    assert_eq!(read, scramble);
    assert!(!text::board(&read).to_string().contains("red"));

    let game = History::new(read);
    assert_eq!(link::read(&link::write(&game), 0).unwrap().history, game);
}

#[test]
fn a_disk_that_could_not_exist_is_refused_and_the_game_still_opens() {
    let wrong = ["1,4,2", "1,4,2,5,3,6,7,1,8,2,9,4", "1,1,2,5,3,6,7,1,8,2,9,3", "red", "0,0"];
    for colours in wrong.into_iter().chain([&*format!("{OTHER_DISK},1")]) {
        let game = link::read(&format!("backspin?disk={colours}"), 0).unwrap();
        assert!(game.error.unwrap().message().key() == "backspin_bad_disk_colours", "{colours}");
    }
}

#[test]
fn no_sentence_fits_two_balls() {
    for seed in 0..200 {
        let board = solved("backspin", None).scrambled(seed);
        let moves = board.legal_moves();
        let sentences = moves.iter().map(|&mv| text::move_sentence(&board, mv).to_string());
        assert_eq!(HashSet::<String>::from_iter(sentences).len(), moves.len());
    }
}
