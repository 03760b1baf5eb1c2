//! A lesson as a student plays it.

mod brief;
mod challenge_links;
mod hand_in_dialog;
mod use_challenge;
mod view;

pub use view::StudentView;
