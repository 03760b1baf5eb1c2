//! The whole screen for a projector, stepped by a clicker.

mod clicker;
mod command;
mod comparison;
mod presentation;
mod single_board;
mod slide;
mod use_full_screen;
mod use_slide_state;

pub use presentation::Presentation;
pub use slide::{Slide, StudentAnswer};
