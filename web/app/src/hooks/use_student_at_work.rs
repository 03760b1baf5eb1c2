//! Whose work is open on a device that several may share.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::{Priority, use_window_event};
use crate::{
    platform::{dates, random::unique_id},
    stores::{Roster, StudentNumber, use_stored},
};

const MILLIS_BETWEEN_CHECKS: u32 = 5_000;

/// Who is working, or `None` in a new tab or after a pause, when that has to be asked.
/// See [`Roster::at_work`].
#[hook]
pub fn use_student_at_work(
    roster: &Roster,
    is_for_fun: bool,
    is_presenting: bool,
) -> Option<StudentNumber> {
    let at_work = {
        let roster = roster.clone();
        move || roster.at_work(dates::now(), is_for_fun)
    };
    let (number, is_seated) = use_stored({
        let (at_work, roster) = (at_work.clone(), roster.clone());
        move |_| {
            let number = at_work();
            (number, number.and_then(|number| roster.student(number)).is_some())
        }
    });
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
    use_effect_with((roster.clone(), number, is_seated, is_presenting), move |_| {
        check.emit(true);
        // A class may look at one slide for a long time.
        let timer = Interval::new(MILLIS_BETWEEN_CHECKS, move || check.emit(is_presenting));
        move || drop(timer)
    });
    number
}
