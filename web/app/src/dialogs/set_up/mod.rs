//! The dialog that gets positions: arranged, copied from a toy, typed, from a file, made to order, or from
//! the ready sets.

mod case_fields;
mod case_list;
mod copy_fields;
mod copy_question;
mod copying;
mod dialog;
mod form;
mod generator_fields;
mod notation_area;
mod other_readings;
mod palette;
mod position_fields;
mod purpose;
mod ready_challenges;
mod size_and_goal;
mod sketch;
mod small_stack;
mod summary;
mod toy_picture;
mod typed_position;
mod unfinished;

pub use dialog::{SetUpDialog, SetUpDialogProps};
pub use purpose::Purpose;
pub use small_stack::small_stack;
