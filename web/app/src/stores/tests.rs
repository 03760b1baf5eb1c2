use std::{collections::BTreeMap, rc::Rc};

use permuzzle_engine::notation::read_moves;
use permuzzle_lessons::{
    Attempt, Backup, Findings, Lesson, Outcome, Reply, Results, SavedWork, catalog,
};
use permuzzle_messages::Language;

use super::{migrations::migrate, *};
use crate::{
    records::{MemoryStorage, Records, Storage},
    route::{LessonRoute, LessonView},
};

macro_rules! sample {
    ($name:literal) => {
        include_str!(concat!("../../../../crates/lessons/tests/samples/", $name)).trim()
    };
}

const MINUTE: u64 = 60_000;
const FIRST: StudentNumber = StudentNumber::FIRST;

fn open(records: &Records, address: &str) -> OpenLesson {
    let route = LessonRoute::parse(address.trim_start_matches('#')).unwrap();
    let linked = LinkedLesson::read(&route.source, Language::ENGLISH).unwrap();
    linked.open(&route, linked.kept(&route, records).as_ref(), |lesson| students_source(lesson))
}

fn roster(records: &Records, address: &str) -> Roster {
    let OpenLesson { lesson, entry, .. } = open(records, address);
    Roster::of_lesson(records.clone(), &lesson, entry)
}

fn work_on(records: &Records, address: &str, number: StudentNumber) -> StudentWork {
    roster(records, address).work_of(number, &open(records, address).lesson)
}

fn play(work: &StudentWork, index: usize, moves: &str) {
    let moves = read_moves(work.challenge(index).board.puzzle(), moves).unwrap();
    work.record(index, Attempt { moves, ..Attempt::default() });
}

fn draft(id: u32, lesson: Lesson) -> KeptLesson {
    KeptLesson { collection: Collection::Drafts, id, lesson: lesson.into(), edited: Some(5) }
}

/// A lesson that has a secret answer and a model answer.
fn every_kind() -> Lesson {
    Lesson::from_link(sample!("v2/link.txt")).unwrap()
}

fn shortened() -> Lesson {
    Lesson { challenges: every_kind().challenges[1..].into(), ..every_kind() }
}

fn one_code() -> Results {
    Results::found_in(sample!("v2/code.txt")).unwrap()
}

/// The names in a lesson's results, and how many codes are flagged.
fn class(records: &Records, address: &str) -> (Vec<String>, usize) {
    let open = open(records, address);
    let results = records.get(&open.results().unwrap()).unwrap_or_default();
    let received = open.lesson.receive(&results, &open.versions(records, Language::ENGLISH));
    (received.hand_ins.iter().map(|row| row.name.clone()).collect(), received.refused.len())
}

fn everything_in(storage: &MemoryStorage) -> Vec<(String, String)> {
    storage.keys().into_iter().map(|key| (storage.get(&key).unwrap(), key)).collect()
}

#[test]
fn no_address_of_a_teachers_page_holds_more_than_the_students_link() {
    let records = Records::default();
    Lessons(&records).keep(draft(7, every_kind()));
    for view in ["build", "send", "results", "worksheet", "key", "student"] {
        let open = open(&records, &format!("{}&view={view}", sample!("v2/link.txt")));
        let in_address = Lesson::from_link(&open.route.to_string()[1..]).unwrap();
        assert_eq!(in_address, every_kind().student_copy(), "{view}");
        assert_eq!(*open.lesson == every_kind(), view != "student", "{view}");
    }
}

#[test]
fn a_teachers_address_opens_the_key_in_their_browser_and_the_lesson_in_any_other() {
    let records = Records::default();
    let kept = Lessons(&records).keep(draft(7, every_kind()));
    let copied = kept.route_to(LessonView::Key).to_string();
    let typed = format!("{}&view=key", kept.route_to(LessonView::Student));
    assert!(open(&records, &copied).is_teachers() && open(&records, &typed).is_teachers());
    assert_eq!(open(&Records::default(), &copied).route, kept.route_to(LessonView::Student));
    assert!(!open(&Records::default(), &typed).is_teachers());

    Lessons(&records).save(&draft(7, shortened()));
    assert_eq!(*open(&records, &copied).lesson, shortened());
}

#[test]
fn an_edit_of_a_ready_lesson_still_shows_the_results_that_were_collected_for_it() {
    let records = Records::default();
    KeptResults::of("flip").add(&records, &Results::found_in(sample!("flip-code-v1.txt")).unwrap());
    let ready = open(&records, "flip?view=build");
    let edited = draft(
        7,
        Lesson { challenges: ready.lesson.challenges[1..].into(), ..(*ready.lesson).clone() },
    );
    ready.keep_edited(&records, &edited, Language::ENGLISH);
    let (names, flagged) = class(&records, "flip?view=results");
    assert_eq!((names.len(), flagged), (1, 0));
    assert_eq!(class(&records, &edited.route().to_string()), (names, 0));
}

#[test]
fn a_lesson_takes_over_the_results_of_its_students_copy() {
    let records = Records::default();
    Lessons(&records).keep(draft(7, every_kind().student_copy()));
    assert_eq!(Lessons(&records).keep(draft(8, every_kind())).id, 7);
}

#[test]
fn a_backup_brings_lessons_versions_and_results_to_another_computer_once() {
    let (school, home) = (Records::default(), Records::default());
    Lessons(&school).save(&draft(7, every_kind()));
    Lessons(&school).save(&draft(7, shortened()));
    KeptResults::of(7).add(&school, &one_code());
    KeptResults::of("flip").add(&school, &Results::found_in(sample!("flip-code-v1.txt")).unwrap());
    assert_eq!(backed_up_at(&school), None);
    let backup = Backup::read(&back_up(&school, 99).write()).unwrap();
    assert_eq!(backed_up_at(&school), Some(99));

    assert_eq!(restore(&home, &backup, || 8), Restored { lessons: 1, codes: 2, classes: 0 });
    assert_eq!(restore(&home, &backup, || 8), Restored::default());
    assert_eq!(back_up(&home, 99), backup);
    let address = draft(7, shortened()).route().to_string();
    assert_eq!(class(&home, &address), (vec!["Student 8, 李".into()], 0));
}

#[test]
fn restoring_over_a_lesson_that_has_changed_keeps_both_and_gives_each_the_results() {
    let (school, home) = (Records::default(), Records::default());
    Lessons(&school).save(&draft(7, every_kind()));
    KeptResults::of(7).add(&school, &one_code());
    Lessons(&home).save(&draft(7, shortened()));
    for _ in 0..2 {
        restore(&home, &back_up(&school, 0), || 8);
    }
    let kept = Vec::from_iter(Lessons(&home).all(Collection::Drafts));
    assert_eq!(kept, [draft(7, shortened()), draft(8, every_kind())]);
    for kept in kept {
        assert_eq!(class(&home, &kept.route().to_string()).0.len(), 1);
    }
}

#[test]
fn deleting_a_lesson_takes_its_results_and_restoring_it_brings_all_back() {
    let storage = MemoryStorage::default();
    let records = Records::new(storage.clone());
    Lessons(&records).save(&draft(7, every_kind()));
    Lessons(&records).save(&draft(7, shortened()));
    KeptResults::of(7).add(&records, &one_code());
    let before = everything_in(&storage);
    let lessons = vec![Lessons(&records).delete(&draft(7, shortened()))];
    assert_eq!(everything_in(&storage), []);
    restore(&records, &Backup { lessons, ..Backup::default() }, || 8);
    assert_eq!(everything_in(&storage), before);
}

/// The sample is all that a browser held after a teacher and two students had used it with
/// format version 2.
#[test]
fn all_that_version_2_stored_opens_whole_and_its_addresses_are_gone() {
    let storage = MemoryStorage::default();
    let stored: serde_json::Value = serde_json::from_str(sample!("v2/storage.json")).unwrap();
    for (key, text) in stored.as_object().unwrap() {
        storage.set(key.strip_prefix("permuzzle/").unwrap(), text.as_str().unwrap());
    }
    let records = Records::new(storage.clone());
    migrate(&records);
    assert!(
        everything_in(&storage).iter().all(|(text, _)| !text.to_lowercase().contains("example"))
    );

    let kept = Lessons(&records).all(Collection::Drafts).next().unwrap();
    assert_eq!(*kept.lesson, shortened());
    assert_eq!(class(&records, &kept.route().to_string()), (vec!["Student 8, 李".into()], 1));
    assert_eq!(class(&records, "flip?view=results"), (vec!["A".into()], 0));

    let roster = roster(&records, "flip");
    let resumed = roster.begun().into_iter().map(|number| {
        roster.sit_down(number, 0, || 1);
        let student = roster.student(number).unwrap();
        (
            student.name,
            student.seed,
            work_on(&records, "flip", number).assess(&Findings::default())[0].outcome,
        )
    });
    let expected =
        [("A".into(), 50882, Outcome::Solved(1)), ("B".into(), 32270, Outcome::Unfinished(1))];
    assert_eq!(Vec::from_iter(resumed), expected);

    let learner = Learner::latest(&records);
    let stop =
        permuzzle_courses::COURSES.iter().find_map(|course| learner.last_stop(course)).unwrap();
    assert_eq!(records.get(&learner.at(stop).game()).unwrap().history.at(), 1);
    let pancakes = permuzzle_engine::registry::toy_of(&"pancakes".parse().unwrap());
    let link = KeptGames(&records).of_toy(pancakes).unwrap();
    assert_eq!(&*link, "pancakes?position=3,2,4,1&moves=2&at=1");
    records.set_aside_damaged();
    assert_eq!(records.problem(), None);
}

#[test]
fn the_games_of_each_version_are_there_with_the_latest_first() {
    let eight = "tiles-3x3?position=1,2,3,4,5,6,0,7,8&moves=7&at=1";
    let fifteen = "tiles-4x4?position=1,2,3,4,5,6,7,8,9,10,11,12,0,13,14,15&moves=13&at=1";
    let ids = permuzzle_engine::registry::toy_of(&"fifteen".parse().unwrap()).variants;
    let key = |id: &str| {
        let variant = variant_of(&id.parse().unwrap()).unwrap();
        format!("game/{}", variant.id)
    };
    let version_2 = [
        (key("tiles-3x3"), eight.into()),
        (key("fifteen"), fifteen.into()),
        (format!("tab/{}", key("fifteen")), fifteen.into()),
        (format!("game/{}/latest", ids[0].id), key("tiles-3x3")),
    ];
    let version_3: BTreeMap<String, String> =
        serde_json::from_str(sample!("v3/games.json")).unwrap();
    for stored in [BTreeMap::from(version_2), version_3] {
        let storage = MemoryStorage::default();
        for (key, text) in &stored {
            storage.set(key.trim_start_matches("permuzzle/"), text);
        }
        let records = Records::new(storage.clone());
        migrate(&records);
        migrate(&records);
        let all = KeptGames(&records).all();
        let links = Vec::from_iter(all.iter().map(|kept| kept.game().unwrap().link()));
        assert_eq!(links, [eight, fifteen]);
        assert!(storage.keys().iter().all(|key| !key.contains("game/")));
    }
}

#[test]
fn the_students_of_version_2_come_to_each_ready_lesson_once() {
    let fingerprints = ["18979001", "32579551", "12207524", "20853256"];
    for (entry, old) in catalog::lessons().into_iter().zip(fingerprints) {
        let storage = MemoryStorage::default();
        for (key, text) in
            [("work/#~2/name", "A"), ("seed/#~2", "7"), ("student/#", "2"), ("work/#0/name", "B")]
        {
            storage.set(&key.replace('#', old), text);
        }
        let records = Records::new(storage);
        let opened = roster(&records, entry.name);
        let second = opened.latest();
        opened.sit_down(second, 0, || 1);
        assert_eq!(Vec::from_iter(opened.begun()), [second]);
        assert_eq!(opened.student(second).map(|it| (it.name, it.seed)), Some(("A".into(), 7)));
        opened.erase(second);
        assert!(roster(&records, entry.name).begun().is_empty(), "{}", entry.name);
    }
}

#[test]
fn work_of_version_1_opens_in_the_ready_lesson_and_in_a_link_with_its_boards() {
    let storage = MemoryStorage::default();
    let solved = "work?v=1&moves=&called=0&help=0&best-moves=4,3&best-called=0&best-help=0";
    storage.set("work/18979001/pancakes:4,1,2,3:1,2,3,4", solved);
    let records = Records::new(storage);
    migrate(&records);
    let copy = migrations::first_version(catalog::lessons()[0], Language::ENGLISH).unwrap().link();
    for address in ["flip", &copy] {
        let work = work_on(&records, address, FIRST);
        let index = (0..).find(|&it| work.challenge(it).board.pieces() == [4, 1, 2, 3]).unwrap();
        let outcome = work.assess(&Findings::default())[index].outcome;
        assert_eq!(outcome, Outcome::Solved(2), "{address}");
    }
}

#[test]
fn a_code_of_version_2_is_marked_in_each_ready_lesson_though_questions_have_moved() {
    let records = Records::default();
    for (entry, code) in catalog::lessons().iter().zip(sample!("ready-codes-v2.txt").lines()) {
        KeptResults::of(entry.name).add(&records, &Results::found_in(code).unwrap());
        let address = format!("{}?view=results", entry.name);
        assert_eq!(class(&records, &address), (vec![entry.name.into()], 0));
    }
    let flip = open(&records, "flip?view=results");
    let results = records.get(&KeptResults::of("flip")).unwrap();
    let received = flip.lesson.receive(&results, &flip.versions(&records, Language::ENGLISH));
    let marks = received.marks(&Findings::default());
    let outcomes = Vec::from_iter(marks.rows[0].answers.iter().map(|answer| answer.outcome()));
    // The stack that was built is there to be marked, once the solver has answered.
    assert_eq!(
        (outcomes.len(), &outcomes[8..10]),
        (13, &[Outcome::Checking, Outcome::Solved(4)][..])
    );
}

#[test]
fn a_paste_of_version_1_is_taken_once_and_its_code_is_marked() {
    let storage = MemoryStorage::default();
    storage.set("tab/codes/18979001", sample!("flip-code-v1.txt"));
    let records = Records::new(storage);
    let flip = open(&records, "flip?view=results");
    let take = || take_results_of_this_tab(&records, &flip.lesson, flip.entry);
    let received =
        flip.lesson.receive(&take().unwrap(), &flip.versions(&records, Language::ENGLISH));
    assert_eq!(take(), None);
    let marks = received.marks(&Findings::default());
    let outcomes = Vec::from_iter(marks.rows[0].answers.iter().map(|answer| answer.outcome()));
    assert_eq!(outcomes.iter().filter(|&&outcome| outcome != Outcome::NotGiven).count(), 6);
    assert_eq!(outcomes[3], Outcome::Solved(3));
}

#[test]
fn a_new_tab_or_a_pause_asks_who_is_working_once_anybody_has_begun() {
    let storage = MemoryStorage::default();
    let [tab, new_tab] =
        [storage.in_new_tab(), storage].map(|it| roster(&Records::new(it), "flip"));
    assert_eq!(tab.at_work(0, false), Some(FIRST));
    tab.sit_down(FIRST, 0, || 1);
    assert_eq!(tab.at_work(60 * MINUTE, false), Some(FIRST));
    play(&tab.work_of(FIRST, &open(&Records::default(), "flip").lesson), 0, "3");
    assert_eq!([9, 10].map(|minutes| tab.at_work(minutes * MINUTE, false)), [Some(FIRST), None]);
    assert_eq!([false, true].map(|is_set| new_tab.at_work(0, is_set)), [None, Some(FIRST)]);
    tab.rename(FIRST, "A".into());
    assert_eq!(new_tab.at_work(0, true), None);
}

#[test]
fn each_student_keeps_an_id_a_seed_and_work_of_their_own_until_it_is_erased() {
    let records = Records::default();
    let (flip, slide) = (roster(&records, "flip"), roster(&records, "slide"));
    slide.rename(FIRST, "A".into());
    flip.sit_down(FIRST, 0, || 1);
    play(&work_on(&records, "flip", FIRST), 0, "3");
    let second = flip.newcomer();
    assert_eq!(flip.student(second), None);
    for new_id in [2, 3] {
        flip.sit_down(second, 0, || new_id);
    }
    assert_eq!(flip.student(second).map(|it| (it.id, it.seed)), Some((2, 2)));
    assert_eq!(*work_on(&records, "flip", second).saved(0), SavedWork::default());

    flip.erase(FIRST);
    assert_eq!((flip.student(FIRST), flip.begun().len()), (None, 0));
    assert_eq!(slide.name_of(FIRST), "A");
}

#[test]
fn a_longer_solution_in_a_second_tab_leaves_the_best_alone() {
    let storage = MemoryStorage::default();
    let tabs = [storage.in_new_tab(), storage].map(|it| work_on(&Records::new(it), "flip", FIRST));
    tabs[1].saved(0);
    play(&tabs[0], 0, "3");
    play(&tabs[1], 0, "2 2 3");
    assert_eq!(
        (tabs[0].saved(0).latest.moves.len(), tabs[0].answers()[0].attempt.moves.len()),
        (3, 1)
    );
}

#[test]
fn a_position_that_comes_twice_is_saved_twice_and_a_move_reads_no_other_again() {
    let work = work_on(&Records::default(), "lesson?v=1&c=pancakes:2,1&c=pancakes:2,1&end", FIRST);
    play(&work, 0, "2");
    let before = work.saved(0);
    play(&work, 1, "1");
    assert!(Rc::ptr_eq(&before, &work.saved(0)) && before.best.is_some());
    assert_eq!(work.saved(1).best, None);
}

#[test]
fn a_reply_is_checked_only_when_it_is_whole() {
    let work = work_on(&Records::default(), "slide", FIRST);
    for typed in ["x", "04"] {
        work.change(3, |work, _| work.set_draft(Reply::Number(typed.into())));
        work.change(3, SavedWork::check);
    }
    let replies = &work.saved(3).replies;
    assert_eq!((replies.tries, &replies.last), (1, &Some(Reply::Number("4".into()))));
}
