//! The dialog that gets positions: typed, from a file, made to order, or from the ready sets.

mod dialog;
mod form;
mod generator_fields;
mod notation_area;
mod number_field;
mod position_fields;
mod puzzle_field;
mod ready_challenges;
mod size_and_goal;
mod small_stack;
mod summary;
mod typed_position;
mod unfinished;

pub use dialog::SetUpDialog;
pub use form::Purpose;
pub use small_stack::small_stack;
