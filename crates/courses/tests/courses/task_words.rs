//! A task's sentence is true of its starting board, and the task is done when it says.

use permuzzle_courses::Standing;
use permuzzle_engine::{
    Board, History, Piece,
    rules::{
        HOLE,
        backspin::{Ring, SLOTS, colour, ring},
        hole, place_of,
    },
    teaching::Tutor,
};
use permuzzle_messages::{Language, Message};

use crate::levels::tasks;

const RED: Piece = 1;
const WHITE: Piece = 6;
const PURPLE: Piece = 7;

/// How many beads are in order from bead 1.
fn chain(board: &Board) -> usize {
    let beads = board.pieces().iter().cycle().skip(place_of(board.pieces(), 1));
    beads.zip(1..).take_while(|&(&bead, wanted)| bead == wanted).count()
}

/// The balls inside the purple and red spokes, from the way in.
fn fed(board: &Board) -> Vec<Piece> {
    let slots = [19, 20, 2, 1].into_iter();
    slots.map(|slot| board.pieces()[slot]).collect()
}

fn misplaced(board: &Board) -> usize {
    (0..SLOTS).filter(|&slot| ![HOLE, colour(slot)].contains(&board.pieces()[slot])).count()
}

fn is_true_at_start(say: &Message, board: &Board) -> bool {
    let pieces = board.pieces();
    match say.key().trim_start_matches("course_") {
        "pancakes_again_try" => pieces[4] == 5,
        "tiles_corner_try" => pieces[0] == 1,
        "tiles_rescue_try" => pieces[..3] == [1, 3, 2],
        "tiles_columns_try" => pieces[..3] == [1, 2, 3],
        "topspin_close_try" => chain(board) == 3,
        "topspin_skip_try" => chain(board) == 8,
        "topspin_twice_try" => chain(board) == 9 && pieces[10] == 10,
        "topspin_leap_try" => chain(board) == 10,
        "backspin_push_try" => misplaced(board) == 3,
        "backspin_restart_try" => misplaced(board) == 2 && colour(hole(pieces)) == WHITE,
        "backspin_ready_try" | "backspin_ready_practise" => fed(board)[0] == RED,
        "backspin_free_try" | "backspin_free_practise" => {
            let is_inside = |slot| pieces[slot] != PURPLE || ring(slot) != Ring::Rim;
            fed(board).starts_with(&[PURPLE, RED, RED]) && (0..SLOTS).all(is_inside)
        }
        _ => !board.is_solved(),
    }
}

fn is_done_as_asked(say: &Message, start: &Board, board: &Board) -> bool {
    let pieces = board.pieces();
    let level = say.key().trim_start_matches("course_").rsplit_once('_').unwrap();
    let text = say.text(Language::ENGLISH);
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
    let highest: usize = numbers.max().unwrap_or(0);
    match level {
        ("pancakes_top", _) => pieces[0] == highest as Piece,
        ("pancakes_down" | "pancakes_burnt", _) => pieces.last() == Some(&(highest as Piece)),
        ("tiles_walk", _) => pieces[0] == 1,
        ("tiles_corner" | "tiles_rescue", _) => pieces[..3] == [1, 2, 3],
        ("topspin_close", "practise") => chain(board) >= chain(start) + 2,
        ("topspin_jump" | "topspin_close" | "topspin_skip" | "topspin_twice", _) => {
            chain(board) >= highest
        }
        ("backspin_conveyor", _) => fed(board)[0] == RED,
        ("backspin_ready", _) => fed(board).starts_with(&[RED, RED]),
        ("backspin_free" | "backspin_spokes", _) => fed(board) == [PURPLE, PURPLE, RED, RED],
        _ => board.is_solved(),
    }
}

#[test]
fn a_task_begins_and_ends_as_its_sentence_says() {
    for (level, task) in tasks().filter(|(_, task)| !task.may_claim) {
        let say = task.say.message();
        for seed in 0..if task.is_fresh() { 10 } else { 1 } {
            let mut game = History::new(task.board(level, seed));
            assert!(is_true_at_start(&say, game.start()), "\"{say}\" on {:?}", game.start());
            let mut tutor = Tutor::new(game.start()).unwrap();
            while !is_done_as_asked(&say, game.start(), game.current()) {
                assert_eq!(task.standing(level, &game), Standing::Going, "{say}");
                let mv = tutor.next_move().unwrap();
                game.play(mv).unwrap();
                tutor = tutor.after(mv);
            }
            assert_eq!(task.standing(level, &game), Standing::Done, "{say}");
        }
    }
}
