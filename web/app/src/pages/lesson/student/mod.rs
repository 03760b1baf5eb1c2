//! A lesson as a student plays it.

mod brief;
mod challenge_links;
mod hand_in_dialog;
mod name_field;
mod presented_work;
mod student_switch;
mod use_challenge;
mod view;

pub use presented_work::PresentedWork;
pub use view::StudentView;
