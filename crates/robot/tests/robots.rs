use permuzzle_engine::{Board, Goal, Piece, maths::Census};
use permuzzle_robot::{
    Block, Ending, Robot, RobotError, RobotRun, Spatula, Trial, TrialResult, largest_tried,
    pancake_number,
};

fn tried(program: &str, is_burnt: bool) -> TrialResult {
    let mut trial = Trial::new(program.parse().unwrap(), is_burnt);
    while !trial.advance() {}
    trial.result().clone()
}

fn board(stack: &[Piece], is_burnt: bool) -> Board {
    let puzzle = if is_burnt { "burnt" } else { "pancakes" };
    Board::new(puzzle.parse().unwrap(), stack.into(), Goal::Ascending).unwrap()
}

/// The worst case of each size, which is replayed by the engine's own rules.
fn worst_flips(program: &str, is_burnt: bool) -> Vec<usize> {
    let TrialResult::Sorts { worst, .. } = tried(program, is_burnt) else {
        panic!("{program} fails")
    };
    for case in &worst {
        let mut board = board(&case.stack, is_burnt);
        let mut moves = Vec::new();
        RobotRun::new(&case.stack, is_burnt).finish(&program.parse().unwrap(), |mv| moves.push(mv));
        moves.iter().for_each(|&mv| assert!(board.play(mv).is_ok()));
        assert!(board.is_solved() && moves.len() == case.flips, "{program}: {case:?}");
    }
    worst.iter().map(|case| case.flips).collect()
}

#[test]
fn largest_first_takes_2n_minus_3_and_one_more_without_its_if() {
    let usual = Robot::largest_first(false).to_string();
    assert_eq!(worst_flips(&usual, false), [0, 1, 3, 5, 7, 9, 11, 13]);
    assert_eq!(worst_flips("until,biggest,under,unsorted,end", false), [0, 2, 4, 6, 8, 10, 12, 14]);
}

#[test]
fn quite_different_methods_also_sort_every_stack() {
    // Moving the first pancake that is out of order to the top takes 2^(n-1) - 1 rounds at worst.
    let to_the_top = worst_flips("until,under-a-bigger,above,under,end", false);
    assert_eq!(to_the_top, [0, 2, 6, 14, 30, 62, 126, 254]);
    let top_goes_home = "until,if-smallest-top,biggest,under,end,to-its-place,end";
    let joins_first = "until,one-bigger,above,if-unsorted,biggest,under,unsorted,end,end";
    for program in [top_goes_home, joins_first] {
        assert!(worst_flips(program, false)[7] >= pancake_number(8, false));
    }
}

#[test]
fn a_wrong_robot_is_shown_a_smallest_stack_that_it_fails_on() {
    for (program, size, ending) in [
        ("", 2, Ending::Unsorted),
        ("until,end", 2, Ending::Loops),
        ("biggest,under,unsorted", 3, Ending::Unsorted),
        ("until,biggest-of-all,under,whole,end", 3, Ending::Loops),
        ("until,to-its-place,end", 3, Ending::Loops),
        ("repeat-3,biggest,under,unsorted,end", 5, Ending::Unsorted),
        ("repeat-12,repeat-12,repeat-12,repeat-12,whole,end,end,end,end", 1, Ending::TooSlow),
    ] {
        let TrialResult::Fails { stack, ending: found } = tried(program, false) else { panic!() };
        assert_eq!((stack.len(), found), (size, ending), "{program}");
    }
}

#[test]
fn a_robot_that_only_counts_fails_on_a_stack_past_its_count() {
    let round = "biggest,under,unsorted";
    for (program, sizes) in [
        (format!("repeat-7,{round},end"), 9..=9),
        (format!("repeat-12,{round},end"), 14..=16),
        (format!("repeat-4,repeat-10,{round},end,end"), 64..=64),
        (format!("repeat-4,repeat-10,{round},end,end,until,end"), 64..=64),
    ] {
        let result = tried(&program, false);
        let TrialResult::Fails { stack, .. } = &result else { panic!("{program}: {result:?}") };
        assert!(sizes.contains(&stack.len()), "{program}: {stack:?}");
        assert!(!result.message(false).to_string().contains("No smaller"));
    }
}

#[test]
fn a_count_past_the_tallest_stack_is_still_too_few() {
    let program = "repeat-6,repeat-10,if-unsorted,repeat-10,biggest,under,unsorted,end,end,end,end";
    assert_eq!(tried(program, false), TrialResult::TooFewFlips(1_200));
}

#[test]
fn a_robot_that_sorts_is_told_what_was_tried_and_a_slow_one_is_not_failed() {
    let said = |program| tried(program, false).message(false).to_string();
    assert_eq!(
        said("until,biggest,under,unsorted,end"),
        "It sorts every stack of up to 8, in 14 flips at worst. \
         It also sorts each larger scramble that was tried: 410 in all, of up to 32."
    );
    assert!(said("until,under-a-bigger,above,under,end").contains("too many steps to follow"));
}

#[test]
fn burnt_pancakes_need_their_own_if() {
    let forgetful = tried(&Robot::largest_first(false).to_string(), true);
    assert!(matches!(forgetful, TrialResult::Fails { ending: Ending::Loops, .. }));
    assert_eq!(worst_flips(&Robot::largest_first(true).to_string(), true), [1, 4, 7, 10, 13, 16]);
}

#[test]
fn the_pancake_numbers_are_those_of_a_census() {
    for is_burnt in [false, true] {
        for size in 1..=largest_tried(is_burnt) {
            let stack = Vec::from_iter(1..=size as Piece);
            let mut census = Census::new(&board(&stack, is_burnt), 0).unwrap();
            while !census.advance() {}
            assert_eq!(pancake_number(size, is_burnt), census.levels().len() - 1);
        }
    }
}

/// These ids are in links and saved work, so each must keep its meaning.
#[test]
fn every_block_is_read_as_it_is_written() {
    let ids = "biggest,smallest,biggest-of-all,under-a-bigger,one-bigger,under,above,unsorted,whole,\
               to-its-place,top-1,until,repeat-3,if-not-top,if-top,if-unsorted,if-smallest-top,\
               if-burnt-down,if-burnt-up,end,end,end,end,end,end,end,end";
    let robot: Robot = ids.parse().unwrap();
    assert_eq!(robot.blocks()[..Block::ALL.len()], Block::ALL);
    assert_eq!(robot.to_string(), ids);
}

#[test]
fn a_bad_robot_is_refused_with_its_cause() {
    for (text, error) in [
        ("until,under", RobotError::NoEnd),
        ("end,until", RobotError::StrayEnd),
        ("repeat-0,end", RobotError::UnknownBlock("repeat-0".into())),
        (&"whole,".repeat(41), RobotError::TooManyBlocks),
    ] {
        assert_eq!(text.parse::<Robot>(), Err(error));
    }
}

#[test]
fn edits_keep_each_repeat_with_its_end() {
    let robot = Robot::default().with_block(0, Block::RepeatUntilSorted).unwrap();
    assert_eq!(robot.swapped(0, 1), None);
    let robot = robot.with_block(2, Block::Flip(Spatula::WholeStack)).unwrap();
    let robot = robot.swapped(1, 2).unwrap();
    assert_eq!(robot.to_string(), "until,whole,end");
    assert_eq!([0, 1, 2].map(|index| robot.depth(index)), [0, 1, 0]);
    assert_eq!(robot.without(2).to_string(), "whole");
}
