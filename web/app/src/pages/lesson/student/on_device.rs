//! Whose work is open on a device that several students may share.

use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{
    in_lms::LmsState,
    lessons_students::LessonsStudents,
    seat::{Seat, use_seat},
};
use crate::{
    components::PageHeader,
    hooks::use_student_at_work,
    stores::{OpenLesson, Roster},
};

#[derive(PartialEq, Properties)]
pub struct OnDeviceProps {
    pub open: OpenLesson,
    pub roster: Roster,
    /// Whether it is a set of challenges, and not a teacher's lesson.
    pub is_set: bool,
    pub show: Callback<(Seat, Option<LmsState>), Html>,
}

/// Opens the work of a student on this device. In a new tab, or after a pause, it first asks who is
/// working.
#[component]
pub fn OnDevice(OnDeviceProps { open, roster, is_set, show }: &OnDeviceProps) -> Html {
    let language = use_language();
    let number = use_student_at_work(roster, *is_set, open.route.is_presenting);
    let seat = use_seat(roster, &open.lesson, number);
    match seat {
        Some(seat) => show.emit((seat, None)),
        None if number.is_some() => Html::default(),
        None => html! {
            <div class="page">
                <PageHeader title={open.lesson.heading(language)} />
                <main class="sheet stacked who">
                    <h2>{ t!(language, students_title) }</h2>
                    <LessonsStudents roster={roster.clone()} lesson={&open.lesson} />
                </main>
            </div>
        },
    }
}
