//! Whose work is open on a device that several students may share.

use gloo::timers::callback::Interval;
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{
    in_lms::LmsState,
    seat::{Seat, use_seat},
    student_choice::StudentChoice,
};
use crate::{
    components::PageHeader,
    hooks::{Priority, use_window_event},
    platform::{dates, random::unique_id},
    stores::{OpenLesson, Roster, use_stored},
};

const MILLIS_BETWEEN_CHECKS: u32 = 5_000;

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
    let at_work = {
        let (roster, is_set) = (roster.clone(), *is_set);
        move || roster.at_work(dates::now(), is_set)
    };
    let number = use_stored({
        let at_work = at_work.clone();
        move |_| at_work()
    });
    let seat = use_seat(roster, number);

    let rerender = use_force_update();
    let check = Callback::from({
        let roster = roster.clone();
        move |is_active: bool| match at_work() {
            Some(number) if is_active => roster.sit_down(number, dates::now(), unique_id),
            now if now != number => rerender.force_update(),
            _ => {}
        }
    });
    use_window_event("pointerdown", Priority::First, check.reform(|_| true));
    use_window_event("click", Priority::First, check.reform(|_| true));
    use_window_event("keydown", Priority::First, check.reform(|_| true));
    // Timers stop while a laptop's lid is shut.
    use_window_event("visibilitychange", Priority::First, check.reform(|_| false));
    let is_presenting = open.route.is_presenting;
    use_effect_with((roster.clone(), number, seat.is_some(), is_presenting), move |_| {
        check.emit(true);
        // A class may look at one slide for a long time.
        let timer = Interval::new(MILLIS_BETWEEN_CHECKS, move || check.emit(is_presenting));
        move || drop(timer)
    });

    match seat {
        Some(seat) => show.emit((seat, None)),
        None if number.is_some() => Html::default(),
        None => html! {
            <div class="page">
                <PageHeader title={open.lesson.heading(language)} />
                <main class="sheet stacked who">
                    <h2>{ t!(language, students_title) }</h2>
                    <StudentChoice roster={roster.clone()} />
                </main>
            </div>
        },
    }
}
