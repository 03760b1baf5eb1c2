use yew::prelude::*;

use super::{
    in_lms::{self, InLmsProps, LmsState},
    on_device::OnDevice,
    presented_work::PresentedWork,
    seat::Seat,
    view::StudentView,
};
use crate::{
    components::fetched,
    route::{LessonRoute, LessonSource},
    stores::{Collection, Lessons, OpenLesson, Roster, use_package, use_records},
};

fetched!(InLms(InLmsProps) = in_lms::InLms, in package);

#[derive(PartialEq, Properties)]
pub struct StudentPageProps {
    pub open: OpenLesson,
    /// Where a teacher who is trying the lesson out came from.
    pub builder: Option<LessonRoute>,
}

/// Finds out whose work is open, from the LMS or from the device, and shows it.
#[component]
pub fn StudentPage(StudentPageProps { open, builder }: &StudentPageProps) -> Html {
    let records = use_records();
    let launch = use_package().and_then(|package| package.launch.clone());
    let is_set = *use_memo(open.route.source.clone(), |source| {
        matches!(source, LessonSource::Set(_))
            || Lessons(&records).find(Collection::Sets, &open.lesson).is_some()
    });
    let roster = use_memo((open.lesson.clone(), open.entry), |(lesson, entry)| {
        Roster::of_lesson(records, lesson, *entry)
    });
    let roster = (*roster).clone();
    let show = Callback::from({
        let open = open.clone();
        let builder = builder.clone();
        move |(seat, lms): (Seat, Option<LmsState>)| match open.route.is_presenting {
            true => html! { <PresentedWork open={open.clone()} {seat} /> },
            false => html! {
                <StudentView open={open.clone()} {seat} {is_set} builder={builder.clone()} {lms} />
            },
        }
    });
    let open = open.clone();
    match launch {
        Some(launch) => html! { <InLms {open} {roster} {launch} {show} /> },
        None => html! { <OnDevice {open} {roster} {is_set} {show} /> },
    }
}
