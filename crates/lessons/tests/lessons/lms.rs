//! A lesson in a stand-in for Moodle, which sends only what has changed and may lose it silently.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use permuzzle_lessons::{
    Bookmark, Lesson, Lms, LmsSession, Reply, Reported, SavedWork, SuspendData,
};

use crate::support::*;

const DATA: &str = "cmi.suspend_data";
const SCORE: &str = "cmi.core.score.raw";
const STATUS: &str = "cmi.core.lesson_status";

type Values = BTreeMap<String, String>;

#[derive(Clone, Default)]
struct Moodle(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    server: Values,
    page: Values,
    /// What the page believes that the server has.
    sent: Values,
    is_offline: bool,
    limit: Option<Limit>,
}

#[derive(Clone, Copy)]
enum Limit {
    Refuses(usize),
    CutsOnPage(usize),
    CutsOnServer(usize),
}

impl Lms for Moodle {
    fn get(&self, name: &str) -> String {
        self.0.borrow().page.get(name).cloned().unwrap_or_default()
    }

    fn set(&self, name: &str, value: &str) -> bool {
        let state = &mut *self.0.borrow_mut();
        let mut value = value.to_string();
        match state.limit.filter(|_| name == DATA) {
            Some(Limit::Refuses(most)) if value.len() > most => return false,
            Some(Limit::CutsOnPage(most)) => value.truncate(most),
            _ if name.ends_with("response") && value.encode_utf16().count() > 255 => return false,
            _ => {}
        }
        state.page.insert(name.into(), value);
        true
    }

    fn commit(&self) -> bool {
        let state = &mut *self.0.borrow_mut();
        for (name, value) in &state.page {
            if state.sent.get(name) != Some(value) && !state.is_offline {
                let mut value = value.clone();
                if let Some(Limit::CutsOnServer(most)) = state.limit {
                    value.truncate(most);
                }
                state.server.insert(name.clone(), value);
            }
        }
        state.sent = state.page.clone();
        true
    }

    fn finish(&self) {}
}

impl Moodle {
    fn holding<const N: usize>(values: [(&str, &str); N]) -> Self {
        let server = values.map(|(name, value)| (name.into(), value.into())).into();
        Self(Rc::new(State { server, ..State::default() }.into()))
    }

    fn launch(&self, lesson: &Lesson) -> LmsSession<Self> {
        let server = self.0.borrow().server.clone();
        self.0.borrow_mut().page = server.clone();
        self.0.borrow_mut().sent = server;
        LmsSession::new(self.clone(), lesson.clone())
    }

    fn on_server(&self, name: &str) -> String {
        self.0.borrow().server.get(name).cloned().unwrap_or_default()
    }

    fn grade(&self) -> [String; 2] {
        [SCORE, STATUS].map(|name| self.on_server(name))
    }
}

fn send(session: &mut LmsSession<Moodle>, lesson: &Lesson, bookmark: &Bookmark) -> Reported {
    let reported = session.report(bookmark, &settled(|findings| bookmark.grade(lesson, findings)));
    assert!(session.commit());
    reported
}

fn replying(lesson: &Lesson, tries: impl IntoIterator<Item = Vec<Reply>>) -> Bookmark {
    let work = |tries| SavedWork { replies: replies(tries), ..SavedWork::default() };
    let mut work = Vec::from_iter(tries.into_iter().map(work));
    work.resize(lesson.challenges.len(), SavedWork::default());
    Bookmark { work, ..Bookmark::default() }
}

fn number(digits: &str) -> Reply {
    Reply::Number(digits.into())
}

/// Its answer is 1.
fn one_number() -> Lesson {
    lesson_of([asking("pancakes", "2,1,3", r#""fewest_moves""#)])
}

fn done() -> Bookmark {
    replying(&one_number(), [vec![number("1")]])
}

/// A right number, and ten texts that nothing can compress.
fn long_work() -> (Lesson, Bookmark) {
    let texts = (100..110).map(|id| challenge(&format!(r#""question": "text", "id": {id}"#)));
    let lesson = lesson_of(one_number().challenges.into_iter().chain(texts));
    let mut random = 1_u32;
    let mut character = || {
        random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        char::from_u32(0x4e00 + (random >> 18)).unwrap()
    };
    let texts = (0..10).map(|_| vec![Reply::Text((0..500).map(|_| character()).collect())]);
    let bookmark = replying(&lesson, [vec![number("1")]].into_iter().chain(texts));
    (lesson, bookmark)
}

#[test]
fn a_commit_that_was_lost_is_carried_again_by_the_next() {
    let (moodle, lesson) = (Moodle::default(), one_number());
    let mut session = moodle.launch(&lesson);
    moodle.0.borrow_mut().is_offline = true;
    send(&mut session, &lesson, &done());
    moodle.0.borrow_mut().is_offline = false;
    assert_eq!(moodle.grade(), ["", ""]);
    session.commit();
    assert_eq!(moodle.grade(), ["100", "completed"]);
    assert_eq!(moodle.launch(&lesson).bookmark().unwrap().work, done().work);
}

#[test]
fn two_copies_merge_to_the_right_answer_whichever_is_newer_or_had_more_tries() {
    let lesson = one_number();
    let wrong = replying(&lesson, [vec![number("2"), number("3"), number("4")]]);
    let right_later = replying(&lesson, [vec![number("2"), number("1")]]);
    let first_try = replying(&lesson, [vec![number("2")]]);
    for (better, worse) in
        [(done(), wrong), (right_later, first_try), (done(), replying(&lesson, []))]
    {
        for time in [0, 9] {
            let worse = Bookmark { time, ..worse.clone() };
            let better = Bookmark { time: 5, ..better.clone() };
            let merged =
                settled(|findings| worse.clone().merged(better.clone(), &lesson, findings));
            assert_eq!(merged.work, better.work);
        }
    }
}

#[test]
fn long_work_is_kept_whole_where_there_is_room() {
    let (moodle, (lesson, bookmark)) = (Moodle::default(), long_work());
    moodle.0.borrow_mut().limit = Some(Limit::Refuses(64_000));
    assert_eq!(send(&mut moodle.launch(&lesson), &lesson, &bookmark), Reported::Whole);
    assert!(moodle.on_server(DATA).len() > 4_096);
    assert_eq!(moodle.launch(&lesson).bookmark().unwrap().work, bookmark.work);
}

#[test]
fn an_lms_that_refuses_or_cuts_it_loses_only_the_longest_answers_and_the_student_is_told_which() {
    let (lesson, bookmark) = long_work();
    for limit in [Limit::Refuses(4_096), Limit::CutsOnPage(5_000), Limit::CutsOnServer(4_096)] {
        let moodle = Moodle::default();
        moodle.0.borrow_mut().limit = Some(limit);
        // A cut on the server shows only at the next launch, when the device's copy is sent again.
        let reports = [(); 3].map(|()| send(&mut moodle.launch(&lesson), &lesson, &bookmark));
        let Reported::Without(left_out) = &reports[2] else { panic!("{reports:?}") };
        assert!((1..10).contains(&left_out.len()));
        let session = moodle.launch(&lesson);
        for (index, work) in session.bookmark().unwrap().work.iter().enumerate() {
            assert_eq!(work.replies == bookmark.work[index].replies, !left_out.contains(&index));
        }
    }
}

#[test]
fn work_that_cannot_be_read_stays_in_the_lms_with_its_score() {
    for unread in ["v=9&d=FROM-A-LATER-RELEASE", "v=2&d=torn", "something else"] {
        let lesson = one_number();
        let moodle = Moodle::holding([(DATA, unread), (SCORE, "80"), (STATUS, "completed")]);
        for _ in 0..2 {
            let mut session = moodle.launch(&lesson);
            let bookmark = session.bookmark().unwrap().clone();
            send(&mut session, &lesson, &bookmark);
            assert!(session.has_unread_work());
            assert_eq!(moodle.on_server(DATA).matches(unread).count(), 1);
            assert_eq!(moodle.grade(), ["80", "completed"]);
        }
    }
}

#[test]
fn a_different_lesson_starts_from_nothing_and_the_first_can_be_put_back() {
    let (moodle, first) = (Moodle::default(), one_number());
    send(&mut moodle.launch(&first), &first, &done());
    for (question, score) in [(r#""inversions""#, "0"), (r#""text""#, "")] {
        let other = lesson_of([asking("pancakes", "3,2,1", question)]);
        let mut session = moodle.launch(&other);
        assert_eq!(session.bookmark(), None);
        send(&mut session, &other, &replying(&other, []));
        assert_eq!(moodle.grade(), [score, "incomplete"]);
    }
    assert_eq!(moodle.launch(&first).bookmark().unwrap().work, done().work);
}

#[test]
fn a_launch_to_review_or_for_no_credit_changes_nothing() {
    let mode = "cmi.core.lesson_mode";
    for setting in [(mode, "review"), (mode, "browse"), ("cmi.core.credit", "no-credit")] {
        let moodle = Moodle::holding([setting]);
        let mut session = moodle.launch(&one_number());
        send(&mut session, &one_number(), &done());
        session.finish(60);
        assert_eq!(moodle.0.borrow().page.len(), 1);
    }
}

#[test]
fn a_free_text_reaches_the_teacher_whole_and_completes_nothing_until_the_student_says_so() {
    let lesson = lesson_of([challenge(r#""question": "text""#), one_number().challenges.remove(0)]);
    let text = "A long 🥞 answer.\n".repeat(25);
    let mut bookmark =
        replying(&lesson, [vec![Reply::Text(text.clone())], vec![number("2"), number("1")]]);
    let moodle = Moodle::default();
    let mut session = moodle.launch(&lesson);
    send(&mut session, &lesson, &bookmark);
    assert_eq!(moodle.grade(), ["50", "incomplete"]);
    let fields = |field| {
        [0, 1, 2].map(|index| moodle.on_server(&format!("cmi.interactions.{index}.{field}")))
    };
    assert_eq!(fields("id"), ["q1", "q2", "q1-part2"]);
    assert_eq!(fields("result"), ["neutral", "0.5", "neutral"]);
    let [start, digits, rest] = fields("student_response");
    assert_eq!((start + &rest, &*digits), (text.replace('\n', " "), "1"));

    bookmark.is_finished = true;
    send(&mut session, &lesson, &bookmark);
    assert_eq!(moodle.grade(), ["50", "completed"]);
}

#[test]
fn a_lesson_with_nothing_to_mark_reports_no_score_and_none_is_sent_before_it_is_known() {
    let lesson = lesson_of([asking("pancakes", "2,1", r#"{"predict": {"moves": ""}}"#)]);
    let moodle = Moodle::default();
    send(&mut moodle.launch(&lesson), &lesson, &replying(&lesson, []));
    moodle.launch(&one_number()).report(&done(), &done().grade(&one_number(), &Default::default()));
    assert!(!moodle.0.borrow().page.keys().any(|name| name.contains("score")));
    assert!(SuspendData::read(&moodle.get(DATA), &one_number()).bookmark.is_some());
}
