use std::rc::Rc;

use permuzzle_lessons::{Lesson, Student};
use yew::prelude::*;

use crate::stores::{Roster, StudentNumber, StudentWork, use_stored};

/// The student whose work is open.
#[derive(Clone, PartialEq)]
pub struct Seat {
    pub roster: Roster,
    pub number: StudentNumber,
    pub student: Student,
    pub work: StudentWork,
}

/// The seat of the student with this number, or `None` until the roster has them.
#[hook]
pub fn use_seat(
    roster: &Roster,
    lesson: &Rc<Lesson>,
    number: Option<StudentNumber>,
) -> Option<Seat> {
    let followed = roster.clone();
    let student = use_stored(move |_| followed.student(number?));
    let seed = student.as_ref().map(|student| student.seed);
    let work = use_memo(
        (roster.clone(), lesson.clone(), number, seed),
        |(roster, lesson, number, seed)| {
            number.filter(|_| seed.is_some()).map(|number| roster.work_of(number, lesson))
        },
    );
    Some(Seat {
        roster: roster.clone(),
        number: number?,
        student: student?,
        work: (*work).clone()?,
    })
}
