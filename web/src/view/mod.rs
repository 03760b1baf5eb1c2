mod board;
mod controls;
mod goal;
mod icon;
mod panel;
mod picture;
mod player;

pub use icon::Icon;
pub use picture::Picture;
pub use player::Player;
