use std::collections::BTreeMap;

use permuzzle_courses::COURSES;

use super::*;
use crate::{
    records::{MemoryStorage, Storage},
    stores::migrations::migrate,
};

fn earned(stars: usize, moves: usize) -> Earned {
    Earned { stars: Stars::ALL[stars], moves }
}

fn finish(learner: &Learner, stop: Stop) {
    match stop {
        Stop::Step(_) => learner.at(stop).finish(),
        Stop::Puzzle(..) => learner.at(stop).award(earned(1, 9)),
    }
}

#[test]
fn the_path_leads_past_what_is_done_and_then_back_to_what_was_skipped() {
    let course = &COURSES[1];
    let stops = Vec::from_iter(Stop::all_of(course));
    let learner = Learner::latest(&Records::default());
    assert_eq!(learner.next_stop(course), Some(stops[0]));
    learner.visit(stops[2]);
    assert_eq!(learner.next_stop(course), Some(stops[2]));
    finish(&learner, stops[2]);
    learner.visit(Stop::of_set("burnt", 1).unwrap());
    assert_eq!(learner.next_stop(course), Some(stops[3]));
    stops[1..].iter().for_each(|&stop| finish(&learner, stop));
    assert_eq!(learner.next_stop(course), Some(stops[0]));
    finish(&learner, stops[0]);
    assert_eq!((learner.next_stop(course), learner.stars(course)), (None, 12));
}

#[test]
fn a_worse_try_takes_nothing_away_and_another_learner_has_none_of_it() {
    let records = Records::default();
    let learner = Learner::latest(&records);
    let day = learner.on(Day(20_000));
    for (tried, kept) in
        [((0, 0), (0, 0)), ((2, 9), (2, 9)), ((1, 4), (2, 9)), ((2, 7), (2, 7)), ((0, 0), (2, 7))]
    {
        day.award(earned(tried.0, tried.1));
        assert_eq!(day.earned(), Some(earned(kept.0, kept.1)));
    }
    let [seven, ten] = [0, 2].map(|day| Day(4 + day).puzzle());
    [12, 8, 9].into_iter().for_each(|moves| learner.offer_best(&seven, moves));
    assert_eq!([learner.best(&seven.scrambled(1)), learner.best(&ten)], [Some(8), None]);

    let other = Learner::new(&records, Roster::of_paths(records.clone()).newcomer());
    assert_eq!((learner.days_played(), other.days_played(), other.best(&seven)), (1, 0, None));
}

/// These are the records that version 2 left of a course, and of two students' work on two sets.
#[test]
fn progress_of_version_2_is_found_on_the_paths() {
    let storage = MemoryStorage::default();
    for (key, text) in [
        ("course/latest", "learn?course=tiles&level=corner&step=1"),
        ("course/tiles/corner/1/done", "1"),
        ("work/pancakes/pancakes:3,2,1:1,2,3", "work?v=2&moves=3&help=0&best-moves=3&best-help=0"),
        (
            "work/pancakes/pancakes:4,3,1,2:1,2,3,4",
            "work?v=2&moves=2,2,4,2&help=0&best-moves=2,2,4,2&best-help=0",
        ),
        ("work/pancakes/pancakes:2,1,4,3:1,2,3,4", "work?v=2&moves=2&called=0&help=0"),
        ("work/pancakes~2/name", "B"),
        (
            "work/pancakes~2/pancakes:3,2,1:1,2,3",
            "work?v=2&moves=3&help=2&best-moves=3&best-help=2",
        ),
        ("work/tiles~3/name", "B"),
        (
            "work/tiles~3/tiles-3x2:1,3,2,4,0,5:1,2,3,4,5,0",
            "work?v=2&moves=&called=1&help=0&best-moves=&best-called=1&best-help=0",
        ),
    ] {
        storage.set(key, text);
    }
    let records = Records::new(storage);
    migrate(&records);
    migrate(&records);
    let roster = Roster::of_paths(records.clone());
    let numbers = Vec::from_iter(roster.begun());
    assert_eq!(Vec::from_iter(numbers.iter().map(|&it| roster.name_of(it))), ["", "B"]);
    let [first, second] = [0, 1].map(|index| Learner::new(&records, numbers[index]));
    let slot = |learner: &Learner, set, number| learner.at(Stop::of_set(set, number).unwrap());

    let next = first.next_stop(&COURSES[1]).unwrap();
    assert_eq!(next.to_string(), "#learn?course=tiles&level=corner&step=2");
    assert_eq!([1, 2, 3].map(|it| slot(&first, "pancakes", it).stars().count()), [3, 2, 0]);
    let unfinished = records.get(&slot(&first, "pancakes", 3).game()).unwrap();
    assert_eq!(unfinished.link(), "pancakes?position=2,1,4,3&moves=2&at=1");
    assert_eq!(slot(&second, "pancakes", 1).stars(), Stars::Solved);
    assert_eq!(slot(&second, "tiles", 4).stars(), Stars::Fewest);
}

#[test]
fn the_stars_days_and_bests_of_version_3_are_read() {
    let sample = include_str!("../../../../../crates/lessons/tests/samples/v3/learners.json");
    let storage = MemoryStorage::default();
    for (key, text) in serde_json::from_str::<BTreeMap<String, String>>(sample).unwrap() {
        storage.set(key.trim_start_matches("permuzzle/"), &text);
    }
    let records = Records::new(storage);
    let slot = Learner::latest(&records).at(Stop::of_set("burnt", 2).unwrap());
    assert_eq!(slot.earned(), Some(earned(3, 2)));
    assert_eq!(records.get(&slot.game()).unwrap().history.at(), 1);
    let second = Learner::new(&records, StudentNumber::SECOND);
    assert_eq!(second.on(Day(20_815)).earned(), Some(earned(1, 5)));
    assert_eq!(second.best(&Day(20_815).puzzle()), Some(8));
}
