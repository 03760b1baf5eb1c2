mod board;
mod controls;
mod goal;
mod icon;
mod keys;
mod panel;
mod picture;
mod player;

pub use controls::button as icon_button;
pub use icon::Icon;
pub use picture::Picture;
pub use player::{Controls, Exercise, Player};
