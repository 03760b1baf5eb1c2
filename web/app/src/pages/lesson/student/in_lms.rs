//! Takes up a student's work from an LMS, and keeps the LMS told of it.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use permuzzle_lessons::{Bookmark, Reported};
use permuzzle_messages::{Message, and_list, message};
use yew::prelude::*;

use super::seat::{Seat, use_seat};
use crate::{
    hooks::{Priority, use_findings, use_window_event},
    platform::dates,
    stores::{Launch, OpenLesson, Roster, StudentNumber, use_stored},
};

/// A commit may hold the page up, so it waits for a pause in the work. It may also be lost without
/// a word, so it is made again a few times.
const MILLIS_TO_COMMITS: [u32; 4] = [1_000, 15_000, 60_000, 300_000];

/// What the student's page shows of the LMS.
#[derive(Clone, PartialEq)]
pub struct LmsState {
    /// What the student should know, if their work is not all being kept.
    pub problem: Option<Message>,
    pub is_complete: bool,
    /// Says that the student has finished; `None` if this launch may change nothing.
    pub finish: Option<Callback<()>>,
}

#[derive(Clone, PartialEq, Properties)]
pub struct InLmsProps {
    pub open: OpenLesson,
    pub roster: Roster,
    pub launch: Rc<Launch>,
    pub show: Callback<(Seat, Option<LmsState>), Html>,
}

/// Opens the work of a student in an LMS. Where the LMS's copy and the device's differ, the solver
/// may have to say which answer is right.
#[component]
pub fn InLms(props @ InLmsProps { open, roster, launch, .. }: &InLmsProps) -> Html {
    let seat = use_seat(roster, &open.lesson, Some(StudentNumber::FIRST));
    let opening = use_mut_ref(|| None::<Rc<Bookmark>>);
    let merged = use_findings(seat.is_none(), |&is_wanted, findings| {
        let bookmark = is_wanted.then(|| launch.bookmark(findings))?;
        (!findings.is_waiting()).then_some(bookmark)
    });
    use_effect_with(merged, {
        let (roster, student, opening) = (roster.clone(), launch.student(), opening.clone());
        let lesson = open.lesson.clone();
        move |merged| {
            if let Some(bookmark) = &**merged {
                opening.replace(Some(bookmark.clone().unwrap_or_default().into()));
                roster.enrol(&lesson, student, bookmark.as_ref());
            }
        }
    });
    let opening = opening.borrow().clone();
    html! {
        if let Some((seat, opening)) = seat.zip(opening) {
            <Reporting lesson={props.clone()} {seat} {opening} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct ReportingProps {
    lesson: InLmsProps,
    seat: Seat,
    /// The bookmark at the launch.
    opening: Rc<Bookmark>,
}

#[component]
fn Reporting(ReportingProps { lesson, seat, opening }: &ReportingProps) -> Html {
    let InLmsProps { open, launch, show, .. } = lesson;
    let is_finished = use_state(|| opening.is_finished);
    let problem = use_state_eq(|| None);
    let work = seat.work.clone();
    let saved = use_stored(move |_| work.all_saved());
    let bookmark = Bookmark {
        seed: seat.student.seed,
        index: open.route.index,
        work: saved.into_iter().map(Rc::unwrap_or_clone).collect(),
        time: 0,
        is_finished: *is_finished,
        least_percent: opening.least_percent,
    };
    let grade = use_findings(bookmark.clone(), |it, findings| it.grade(&open.lesson, findings));

    let reported = use_mut_ref(|| Reported::Whole);
    let commit = Callback::from({
        let (launch, reported, problem) = (launch.clone(), reported.clone(), problem.setter());
        move |()| {
            let outcome =
                if launch.commit() { reported.borrow().clone() } else { Reported::Refused };
            problem.set(trouble(outcome));
        }
    });
    use_window_event("online", Priority::Last, commit.reform(drop));
    use_effect_with((bookmark, grade.clone()), {
        let launch = launch.clone();
        move |(bookmark, grade)| {
            let bookmark = Bookmark { time: dates::now(), ..bookmark.clone() };
            launch.keep_copy(&bookmark);
            reported.replace(launch.report(&bookmark, grade));
            let commits = MILLIS_TO_COMMITS.map(|millis| {
                let commit = commit.clone();
                Timeout::new(millis, move || commit.emit(()))
            });
            move || drop(commits)
        }
    });
    let leaving = launch.clone();
    use_window_event("pagehide", Priority::Last, Callback::from(move |_| leaving.leave()));

    let state = LmsState {
        problem: (*problem).clone().or_else(|| launch.remark()),
        is_complete: grade.is_complete,
        finish: launch
            .is_for_credit()
            .then(|| is_finished.setter().to_callback().reform(|()| true)),
    };
    show.emit((seat.clone(), Some(state)))
}

fn trouble(reported: Reported) -> Option<Message> {
    match reported {
        Reported::Whole => None,
        Reported::Without(indices) => {
            Some(message!(lms_full, numbers = and_list(indices.iter().map(|index| index + 1))))
        }
        Reported::Refused => Some(message!(lms_refused)),
    }
}
