//! A board with its player, for the browser. `game` decides what happens and has no DOM in it;
//! `view` shows a game and tells it what the user does.

mod browser;
mod game;
mod solver_client;
mod view;

pub use browser::{field_value, forward, random_seed};
pub use view::{Icon, Picture, Player};
