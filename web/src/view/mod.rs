mod board;
mod controls;
mod goal;
mod icon;
mod keys;
mod panel;
mod picture;
mod player;

pub use icon::Icon;
pub use picture::Picture;
pub use player::{Controls, Player, PlayerProps};
