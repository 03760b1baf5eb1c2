use permuzzle_lessons::Student;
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
pub fn use_seat(roster: &Roster, number: Option<StudentNumber>) -> Option<Seat> {
    let followed = roster.clone();
    let student = use_stored(move |_| followed.student(number?));
    let seed = student.as_ref().map(|student| student.seed);
    let work = use_memo((roster.clone(), number, seed), |(roster, number, seed)| {
        number.filter(|_| seed.is_some()).map(|number| roster.work_of(number))
    });
    Some(Seat {
        roster: roster.clone(),
        number: number?,
        student: student?,
        work: (*work).clone()?,
    })
}
