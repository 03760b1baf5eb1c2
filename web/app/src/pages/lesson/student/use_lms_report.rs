//! Keeps an LMS told of a student's work, where the page is a SCORM package.

use gloo::timers::callback::Timeout;
use permuzzle_lessons::Bookmark;
use permuzzle_messages::{Message, and_list, message};
use yew::prelude::*;

use crate::{
    hooks::{Priority, use_findings, use_window_event},
    route::LessonRoute,
    stores::{Games, use_package, use_store},
};

/// A commit may hold the page up while it goes to the server, so it waits for a pause in the work.
const MILLIS_BEFORE_COMMIT: u32 = 1_000;

/// Returns what the student should know, if their work is not all being kept.
#[hook]
pub fn use_lms_report(route: &LessonRoute) -> Option<Message> {
    let package = use_package();
    let games = use_store::<Games>();
    let problem = use_state_eq(|| None);
    let connected = package.clone().filter(|package| package.lms.is_some());
    let bookmark = connected.as_ref().map(|_| Bookmark {
        seed: games.seed(route),
        index: route.index,
        work: games.saved_work(route).iter().map(|work| (**work).clone()).collect(),
    });
    let lesson = route.lesson.clone();
    let grade = use_findings(bookmark.clone(), |bookmark, findings| {
        bookmark.as_ref().map(|bookmark| bookmark.grade(&lesson, findings))
    });

    use_effect_with((connected.clone().zip(bookmark), *grade), {
        let problem = problem.setter();
        move |(work, grade)| {
            let commit = work.clone().zip(*grade).map(|((package, bookmark), grade)| {
                let suspended = bookmark.suspend(&lesson);
                let was_taken = package.report(&suspended.data, grade);
                let numbers = and_list(suspended.left_out.iter().map(|index| index + 1));
                let is_full = !suspended.left_out.is_empty();
                Timeout::new(MILLIS_BEFORE_COMMIT, move || {
                    let was_kept = package.commit() && was_taken;
                    let no_room = is_full.then(|| message!(lms_full, numbers));
                    problem.set(if was_kept { no_room } else { Some(message!(lms_refused)) });
                })
            });
            move || drop(commit)
        }
    });
    let leave = move |_| connected.iter().for_each(|package| package.leave());
    use_window_event("pagehide", Priority::Last, leave.into());

    let at_launch = package.and_then(|package| match package.lms {
        None => Some(message!(lms_not_found)),
        Some(_) => package.has_lost_work.then(|| message!(lms_lost_work)),
    });
    (*problem).clone().or(at_launch)
}
