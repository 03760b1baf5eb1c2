//! What stands in for the app while its wasm is on the way. web/script/app-shell.js puts these on
//! the page, and remembers a press of a button that only the app can answer.

mod early_board;
mod puzzle_frame;
mod shells;

pub use early_board::EarlyBoard;
pub use shells::{Shell, shells};
