//! Making a lesson.

mod card;
mod edit;
mod edit_history;
mod use_lesson_editor;
mod view;

pub use view::Builder;
