use std::rc::Rc;

use permuzzle_lessons::{Challenge, SavedWork};
use yew::prelude::*;

use super::seat::Seat;
use crate::stores::OpenLesson;

/// What the view of each kind of question is given.
#[derive(Clone, PartialEq, Properties)]
pub struct QuestionProps {
    pub open: OpenLesson,
    pub seat: Seat,
    /// The challenge as this student has it.
    pub challenge: Challenge,
    pub work: Rc<SavedWork>,
    pub next_button: Html,
}
