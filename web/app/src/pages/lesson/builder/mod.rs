//! Making a lesson.

mod card;
mod challenge_editor;
mod choice_fields;
mod edit;
mod edit_history;
mod own_positions;
mod question_fields;
mod use_lesson_editor;
mod view;

pub use view::Builder;
