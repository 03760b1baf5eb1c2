//! A board with its player, for the browser. `game` decides what happens and has no DOM in it; a
//! `Session` runs one; `view` shows it and tells it what the user does.

mod browser;
mod game;
mod session;
mod solver;
mod view;

pub use browser::{field_value, forward, prefers_reduced_motion, random_seed};
pub use game::{Caption, Game, Input};
pub use session::{Change, Session, Watch};
pub use solver::{Job, locate_solver};
pub use view::{Controls, Exercise, Icon, Picture, Player, icon_button};
