//! Messages: their English, and that none of it is baked into an argument.

use permuzzle_engine::{
    Board, Error, Goal, History, Job, Language, Solution, Solver, link,
    notation::{Switches, read_sequence},
    text,
};

use crate::support::*;

#[test]
fn each_puzzle_describes_its_board_and_its_size() {
    for (id, position, description, size) in [
        (
            "topspin-4-2",
            "1243",
            "An oval of 4 beads with a turntable of 2, clockwise: 1, 2, 4, 3",
            "4 beads, flip 2",
        ),
        ("tiles-2x2", "1203", "Sliding tiles, 2 by 2, row by row: 1, 2; blank, 3", "2 × 2"),
        ("pancakes", "5", "A stack of 1 pancake, top first: 5", "1 pancake"),
        (
            "burnt-books",
            "2,-1",
            "A shelf of 2 titled books, from the left, minus for upside down: 2, -1",
            "2 books",
        ),
    ] {
        let board = board(id, position, "");
        assert_eq!(text::board(&board).to_string(), description);
        assert_eq!(text::size(&board).to_string(), size);
    }
    let disk = text::board(&solved("backspin", None)).to_string();
    assert!(disk.starts_with("A Backspin disk, face A then face B: the red spoke holds red, red"));
    assert!(disk.contains("; the white arc holds white, white, empty; the purple spoke"));
}

#[test]
fn a_count_of_one_is_singular_in_a_message() {
    let error = Board::read(puzzle("fifteen"), "7", "").unwrap_err();
    assert_eq!(error.to_string(), "found 1 number, but tiles-4x4 needs 16");
    let error = Board::read(puzzle("tiles-2x2"), "1230", "1 2 / 3").unwrap_err();
    assert_eq!(error.to_string(), "in the goal, row 2 has 1 number, but the board is 2 wide");
}

#[test]
fn wrong_pieces_are_one_message_however_the_board_is_made() {
    let read = Board::read(puzzle("line-3-2"), "1,1,2", "");
    assert_eq!(Board::new(puzzle("line-3-2"), vec![1, 1, 2], Goal::Ascending), read);
    let Err(Error::Invalid(message)) = read else { panic!("{read:?}") };
    assert_eq!(message.to_string(), "bead 1 appears twice");
    assert!(!format!("{message:?}").contains("Text("));

    let game = link::read("line-3-2?position=1,1,2", 0).unwrap();
    assert_eq!(game.error, Some(Error::Invalid(message)));
}

#[test]
fn a_goal_of_another_size_than_was_asked_for_is_refused() {
    let error = Board::solved(puzzle("pancakes"), Goal::Listed(vec![2, 1]), Some(3)).unwrap_err();
    assert_eq!(error.to_string(), "in the goal, found 2 numbers, but the size asked for needs 3");
}

#[test]
fn a_refused_move_says_why() {
    for (id, moves, words) in [
        ("pancakes", "x", "write how many pancakes to flip"),
        ("books", "3", "write L or R and how many books"),
        ("pancakes", "g = 2; g(1)", "only beads can be shifted"),
        ("line-8-4", "R F", "go past the end of the track"),
        ("line-8-4", "g = f0; g(9)", "leaves the track"),
        ("fifteen", "0", "there is no such tile"),
        ("fifteen", "L9", "move 1 is not legal: there is no room for a tile to go left"),
        ("fifteen", "D9", "move 4 is not legal: there is no room for a tile to go down"),
        ("backspin", "A17", "that slot is the hole"),
        ("backspin", "B1", "that ball is not next to the hole"),
        ("backspin", "A16'", "cannot be inverted"),
    ] {
        let board = solved(id, None);
        let read = read_sequence(&board, moves, &mut Vec::new(), Switches::default());
        let error = read.and_then(|moves| History::new(board).plan(&moves)).unwrap_err();
        assert!(error.to_string().contains(words), "{id} {moves}: {error}");
    }
}

#[test]
fn a_solution_gives_the_same_answer_after_it_is_sent() {
    for id in ["topspin", "fifteen", "burnt-books", "backspin"] {
        let board = solved(id, None).scrambled(1);
        let job = Job::new(&board, Solver::Method, 0.0).unwrap();
        let sent = serde_json::to_string(&job.solution()).unwrap();
        let received: Solution = serde_json::from_str(&sent).unwrap();
        assert_eq!(received.progress(), job.progress());
        assert_eq!(
            received.answer(Switches::default(), &board, Solver::Method, 1.0, Language::ENGLISH),
            job.answer(1.0, Language::ENGLISH)
        );
    }
}
