//! Making a lesson.

mod card;
mod edit;
mod use_lesson_editor;
mod view;

pub use view::Builder;
