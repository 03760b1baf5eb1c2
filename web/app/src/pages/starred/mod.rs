//! What the paths, the daily puzzle and a friend's challenge share: a puzzle that earns stars, and
//! whose they are.

mod players;
mod puzzle;
mod use_kept_game;

pub use players::{PlayerSwitch, WithPlayer};
pub use puzzle::StarredPuzzle;
pub use use_kept_game::use_kept_game;
