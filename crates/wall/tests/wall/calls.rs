use permuzzle_engine::{Board, notation::write_list};
use permuzzle_wall::{Call, Claim, Note, Subject, digits_of, read_count, read_way};

use crate::support::*;

fn told(call: &Call) -> String {
    let said = match &call.note {
        Note::Claim(Claim::Count(count)) => format!(" in {count}"),
        Note::Moves(moves) => format!(" by {}", write_list(moves)),
        _ => String::new(),
    };
    format!("{} {}{said}", call.board.puzzle(), written(&call.board))
}

#[test]
fn a_position_is_read_as_it_is_called_out_with_any_count() {
    for (wall, typed, meant) in [
        ("size=4", "2413", "pancakes 2,4,1,3"),
        ("size=4", " 2 4 1 3 ", "pancakes 2,4,1,3"),
        ("size=4", "24 13", "pancakes 2,4,1,3"),
        ("size=4", "2-4-1-3", "pancakes 2,4,1,3"),
        ("size=4", "٢٤١٣ ５", "pancakes 2,4,1,3 in 5"),
        ("size=4", "2413 in 4 flips", "pancakes 2,4,1,3 in 4"),
        ("size=4", "2413: 4", "pancakes 2,4,1,3 in 4"),
        ("size=4", "2, 4, 1, 3 = 12", "pancakes 2,4,1,3 in 12"),
        ("size=4", "2 4 1 3 5", "pancakes 2,4,1,3,5"),
        ("size=4", "2414", "pancakes 2,4,1,4"),
        ("size=4", "132 4", "pancakes 1,3,2,4"),
        ("position=1,2,2,3", "2321", "pancakes 2,3,2,1"),
        ("position=10,20,300", "300 20 10", "pancakes 300,20,10"),
        ("position=10,300", "300 10", "pancakes 300,10"),
        ("size=11", "1 11 3 6 9 4 7 10 5 8 2", "pancakes 1,11,3,6,9,4,7,10,5,8,2"),
        ("puzzle=burnt&size=3", "2 -1 3", "burnt 2,-1,3"),
        ("puzzle=tiles-2x2", "1203 1", "tiles-2x2 1,2,0,3 in 1"),
        ("puzzle=tiles-3x2", "123 405", "tiles-3x2 1,2,3,4,0,5"),
        ("puzzle=tiles-3x3", "103725846 7", "tiles-3x3 1,0,3,7,2,5,8,4,6 in 7"),
        (
            "size=4",
            "https://example.org/#burnt?position=-1,2&challenge=1&beat=3",
            "burnt -1,2 in 3",
        ),
        ("size=4", "#pancakes?position=3,1,2&moves=3,2,2&at=2", "pancakes 3,1,2 by 3,2"),
        ("size=4", "#pancakes?position=3,1,2&moves=3,2&at=1", "pancakes 3,1,2"),
        (
            "size=4",
            "#pancakes?position=3,1,2&moves=3,2&at=2&solution=fast&from=0",
            "pancakes 3,1,2",
        ),
    ] {
        assert_eq!(told(&Call::read(typed, &subject(wall).goal).unwrap()), meant, "{typed}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    for (wall, typed, cause) in [
        ("size=4", "", "empty"),
        ("size=4", "2413 x7", "x7"),
        ("size=4", "2413 = 9999999", "100,000"),
        ("puzzle=tiles-2x2", "1 2 0 3 1", "5 numbers"),
        ("puzzle=tiles-2x2", "12031", "5 numbers"),
        ("puzzle=tiles-2x2", "1223", "twice"),
        ("size=4", "#pancakes?position=3,1,2&moves=9&at=1", "9"),
    ] {
        let error = Call::read(typed, &subject(wall).goal).unwrap_err().to_string();
        assert!(error.contains(cause), "{typed}: {error}");
    }
    assert!(read_count("-1").is_err() && read_count("four").is_err());
}

#[test]
fn digits_alone_are_a_stack_or_square_tiles_and_give_back_the_board_that_they_came_from() {
    for (typed, meant) in [
        ("462513", "pancakes 4,6,2,5,1,3"),
        ("462 513", "pancakes 4,6,2,5,1,3"),
        ("4-6-2-5-1-3", "pancakes 4,6,2,5,1,3"),
        ("462513 7", "pancakes 4,6,2,5,1,3 in 7"),
        ("21", "pancakes 2,1"),
        ("2 −1 3", "burnt 2,-1,3"),
        ("103725846", "tiles-3x3 1,0,3,7,2,5,8,4,6"),
    ] {
        assert_eq!(told(&Call::of_digits(typed).unwrap()), meant, "{typed}");
    }
    for (parameters, has_digits) in [
        ("size=2", true),
        ("size=9", true),
        ("size=12", true),
        ("position=1,2,2,3", true),
        ("puzzle=tiles-2x2", true),
        ("puzzle=fifteen", true),
        ("puzzle=tiles-3x2", false),
        ("puzzle=books", false),
        ("size=4&goal=reversed", false),
        ("puzzle=topspin-6-4", false),
    ] {
        for board in (0..20).map(|seed| subject(parameters).goal.scrambled(seed)) {
            let read_back = digits_of(&board).map(|digits| Call::of_digits(&digits).unwrap().board);
            assert_eq!(read_back, has_digits.then_some(board), "{parameters}");
        }
    }
}

#[test]
fn moves_are_taken_only_if_they_solve_it() {
    let board = Board::read("pancakes".parse().unwrap(), "2,4,1,3", "").unwrap();
    for typed in ["2 4 3 2", "2432", "2,4,3,2"] {
        assert_eq!(write_list(&read_way(typed, &board).unwrap()), "2,4,3,2");
    }
    assert!(read_way("2 4", &board).unwrap_err().to_string().contains("3, 1, 2, 4"));
    assert!(read_way("25", &board).unwrap_err().to_string().contains('5'));
}

#[test]
fn a_subject_is_read_back_from_its_address_and_so_is_each_of_its_sizes() {
    for parameters in [
        "puzzle=pancakes&size=5",
        "puzzle=burnt-books&position=1,2,2",
        "puzzle=pancakes&position=1,2,3,4,5&only=4,5&ask=possible",
        "puzzle=tiles-3x3&position=1,2,3,8,0,4,7,6,5&goal=spiral",
        "puzzle=topspin-9-3",
        "puzzle=backspin",
    ] {
        assert_eq!(subject(parameters).to_string(), parameters);
        let sizes = subject(parameters).sizes();
        assert!(sizes.contains(&subject(parameters)) && sizes.is_sorted_by_key(Subject::size));
        assert!(sizes.iter().all(|size| subject(&size.to_string()) == *size), "{parameters}");
    }
    for puzzle in permuzzle_engine::registry::gallery() {
        let first = Subject::first_of(&puzzle, Default::default());
        assert_eq!((subject(&first.to_string()), first.sizes().len()), (first, 1));
    }
    assert_eq!(subject(""), Subject::default());
    assert!(Subject::read("wall?size=501").is_err() && Subject::read("wall?puzzle=cube").is_err());
}
