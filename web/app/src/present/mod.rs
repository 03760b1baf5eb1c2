//! The whole screen for a projector. Forward and Back alone reach all that a slide has, but for a
//! wall's reveal.

mod aside;
mod clicker;
mod command;
mod comparison;
mod game_slide;
mod presentation;
mod question_slide;
mod revealable;
mod scrolling;
mod single_board;
mod slide;
mod slide_frame;
mod topic_slide;
mod use_full_screen;
mod use_robot_game;
mod use_slide_state;
mod wall_slide;

pub use revealable::Revealable;
pub use slide::{Slide, StudentAnswer};

crate::components::fetched!(
    pub Presentation(slide_frame::SlideProps) = presentation::Presentation, in present, on_close
);
