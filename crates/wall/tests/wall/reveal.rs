use std::collections::{BTreeMap, VecDeque};

use permuzzle_engine::{Board, Piece};
use permuzzle_lessons::Findings;
use permuzzle_solver::{Finding, Service, Task};
use permuzzle_wall::{Claim, Flag, Heading, KnownNumber, Note, Parity, Showing, Step, Wall};

use crate::support::*;

/// The solver's clock counts its own readings, so that a busy machine proves as much as an idle one.
fn finding(task: &Task) -> Finding {
    let mut readings = 0..;
    let clock = || 1e-5 * f64::from(readings.next().unwrap());
    Service::new(clock, 1.0).complete(1, task.clone()).finding
}

/// What `compute` gives once the solver has answered all that it asks.
fn settled<T>(compute: impl Fn(&Findings) -> T) -> T {
    let mut findings = Findings::default();
    compute(&findings);
    for task in findings.take_wanted() {
        findings.insert(&task, finding(&task));
    }
    compute(&findings)
}

fn shown(wall: &Wall, step: Step) -> Showing {
    let census = step.census(&wall.subject).map(|task| finding(&task));
    let levels = if let Some(Finding::Census(levels)) = &census { Some(&levels[..]) } else { None };
    settled(|findings| Showing::new(wall, step, findings, levels))
}

fn said(showing: &Showing) -> String {
    showing.said.as_ref().map(ToString::to_string).unwrap_or_default()
}

fn flags(showing: &Showing) -> Vec<(String, Flag)> {
    let cards = showing.columns.iter().flat_map(|column| &column.cards);
    cards.filter_map(|card| Some((written(&card.board), card.flag?))).collect()
}

/// An oval's rotations have one key.
fn key(board: &Board) -> Vec<Piece> {
    let turns = if board.puzzle().is_ring() { board.pieces().len() } else { 1 };
    let turned = |turn| [&board.pieces()[turn..], &board.pieces()[..turn]].concat();
    (0..turns).map(turned).min().unwrap()
}

/// The distance of every position, by a search that shares no code with the census or the solvers.
fn distances(goal: &Board) -> BTreeMap<Vec<Piece>, usize> {
    let mut distances = BTreeMap::new();
    let mut waiting = VecDeque::from([(goal.clone(), 0)]);
    while let Some((board, distance)) = waiting.pop_front() {
        if *distances.entry(key(&board)).or_insert(usize::MAX) == usize::MAX {
            distances.insert(key(&board), distance);
            for mv in board.legal_moves() {
                let mut next = board.clone();
                next.play(mv).unwrap();
                waiting.push_back((next, distance + 1));
            }
        }
    }
    distances
}

#[test]
fn a_quiet_wall_asks_the_solver_nothing_and_shows_only_what_the_class_has_said() {
    let wall = wall_with("size=4", &["2413 6", "2134 3", "3214"]);
    let findings = Findings::default();
    let showing = Showing::new(&wall, Step::Quiet, &findings, None);
    assert!(!findings.is_waiting() && showing.said.is_none() && flags(&showing).is_empty());
    let columns = Vec::from_iter(showing.columns.iter().map(|it| (it.heading, it.cards.len())));
    let count = Heading::Count;
    assert_eq!(
        columns,
        [(count(3), 1), (count(4), 0), (count(5), 0), (count(6), 1), (Heading::Uncounted, 1)]
    );
    assert_eq!(Showing::new(&wall, Step::TrueColumns, &findings, None), showing);
}

#[test]
fn each_step_tells_one_thing_more() {
    let wall = wall_with("size=4", &["2413 6", "2134 1", "3214", "4231 2"]);
    let [first, second, third, last] =
        [Step::Flags, Step::HowMany, Step::WhichAreMissing, Step::TrueColumns]
            .map(|it| shown(&wall, it));
    assert_eq!(
        flags(&first),
        [("4,2,3,1".into(), Flag::TooFew), ("2,4,1,3".into(), Flag::CanBeShorter)]
    );
    assert_eq!(said(&first), "Can be done in fewer: 1. Needs more than that: 1.");
    assert_eq!(said(&second), "You have found 4 of the 24. Still missing: 20.");
    assert_eq!(second.columns, first.columns);
    let (missing, found) = third.columns.split_last().unwrap();
    assert_eq!(
        (missing.heading, missing.cards.len(), found),
        (Heading::Missing, 20, &first.columns[..])
    );
    assert_eq!(Vec::from_iter(last.columns.iter().map(|it| it.cards.len())), [1, 3, 6, 11, 3]);
    assert_eq!(said(&last), "The most that any needs is 4 flips. The hardest: 3 of the 24.");
    assert!(last.columns.iter().all(|it| it.is_hardest == (it.heading == Heading::Count(4))));
}

#[test]
fn what_is_missing_and_the_true_columns_agree_with_an_exhaustive_search() {
    for parameters in [
        "size=5",
        "size=6",
        "position=1,2,2,3,3",
        "size=4&goal=reversed",
        "size=5&only=4,5",
        "puzzle=burnt&size=3",
        "puzzle=books&size=4",
        "puzzle=tiles-2x2",
        "puzzle=tiles-3x2",
        "puzzle=topspin-6-4",
        "puzzle=topspin-7-4",
        "puzzle=line-6-4",
        "puzzle=two-spatulas",
    ] {
        let mut wall = Wall::new(subject(parameters));
        let truth = distances(&wall.subject.goal);
        for seed in 0..8 {
            wall.add(&wall.subject.goal.scrambled(seed), Note::Claim(Claim::Count(3))).unwrap();
        }
        let finds = wall.finds();
        let missing = shown(&wall, Step::WhichAreMissing).columns.pop().unwrap();
        assert_eq!(
            missing.cards.len() + missing.unshown + finds.len(),
            truth.len(),
            "{parameters}"
        );
        assert!(
            missing
                .cards
                .iter()
                .all(|it| truth.contains_key(&key(&it.board)) && wall.find(&it.board).is_none())
        );
        assert_eq!(missing.unshown == 0, truth.len() <= 120, "{parameters}");

        let mut seen = BTreeMap::new();
        for (distance, column) in shown(&wall, Step::TrueColumns).columns.iter().enumerate() {
            let count = truth.values().filter(|&&it| it == distance).count();
            assert_eq!(column.heading, Heading::Count(distance));
            assert_eq!(column.cards.len() + column.unshown, count, "{parameters}");
            assert!(column.unshown == 0 || truth.len() > 120, "{parameters}");
            for card in &column.cards {
                assert_eq!(truth[&key(&card.board)], distance, "{parameters}");
                assert!(seen.insert(key(&card.board), ()).is_none(), "{parameters}");
            }
        }
        let hardest = *truth.values().max().unwrap();
        assert_eq!(settled(|it| KnownNumber::of(&wall.subject, it)), KnownNumber::Counted(hardest));
    }
}

#[test]
fn can_it_be_done_agrees_with_an_exhaustive_search_and_for_tiles_with_parity() {
    for (puzzle, total) in
        [("tiles-2x2", 24), ("tiles-3x2", 720), ("line-5-4", 120), ("topspin-5-4", 24)]
    {
        let wall = Wall::new(subject(&format!("puzzle={puzzle}&ask=possible")));
        let truth = distances(&wall.subject.goal);
        let showing = shown(&wall, Step::TrueColumns);
        let [possible, impossible] = &showing.columns[..] else { panic!("{puzzle}") };
        let sizes = [possible, impossible].map(|it| it.cards.len() + it.unshown);
        assert_eq!(sizes, [truth.len(), total - truth.len()]);
        assert_eq!(possible.unshown + impossible.unshown == 0, total <= 120);
        let is_tiles = puzzle.starts_with("tiles");
        assert_eq!(said(&showing).contains("even"), is_tiles);
        for (column, can_be_done) in [(possible, true), (impossible, false)] {
            for card in &column.cards {
                assert_eq!(truth.contains_key(&key(&card.board)), can_be_done);
                assert!(!is_tiles || Parity::of(&card.board).unwrap().is_odd != can_be_done);
            }
        }
    }
}

#[test]
fn a_wrong_call_is_flagged_and_an_untried_find_is_not_given_away() {
    let mut wall = wall_with("puzzle=tiles-2x2&ask=possible", &["1320"]);
    assert!(said(&shown(&wall, Step::Flags)).contains("nothing to check"));
    for (pieces, claim) in
        [([2, 1, 3, 0], Claim::Done), ([0, 1, 3, 2], Claim::Stuck), ([1, 2, 0, 3], Claim::Done)]
    {
        wall.add(&wall.subject.goal.with_pieces(&pieces).unwrap(), Note::Claim(claim)).unwrap();
    }
    let expected = [("2,1,3,0".into(), Flag::Impossible), ("0,1,3,2".into(), Flag::Possible)];
    assert_eq!(flags(&shown(&wall, Step::Flags)), expected);
}

#[test]
fn a_record_board_has_nothing_missing_and_calls_no_column_the_hardest() {
    let wall =
        wall_with("size=15", &["2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 = 40", "1..13,15,14 = 3"]);
    assert_eq!(Step::Flags.next(&wall.subject), Some(Step::TrueColumns));
    assert_eq!(shown(&wall, Step::Quiet).columns.len(), 2);
    let showing = shown(&wall, Step::TrueColumns);
    assert_eq!(Vec::from_iter(showing.columns.iter().map(|it| it.cards.len())), [1, 0, 1]);
    assert!(showing.columns.iter().all(|column| !column.is_hardest && column.unshown == 0));
    let known = |parameters| settled(|findings| KnownNumber::of(&subject(parameters), findings));
    assert_eq!(known("size=15"), KnownNumber::Quoted(17));
    assert_eq!([known("size=20"), known("puzzle=burnt&size=15")], [KnownNumber::NotWorkedOut; 2]);
}
