//! A board with its controls, for the browser.
//!
//! A [`Game`] decides what happens, and has no DOM in it. A [`Session`] joins a game to the frame
//! clock and the solver. The [`components`] show a session, which they follow through the
//! [`hooks`], and send it what the user does as an [`Input`].

pub mod components;
mod controls;
pub mod crash;
pub mod ending;
mod exercise;
mod game;
pub mod hooks;
pub mod keyboard;
pub mod language;
mod names;
pub mod part;
pub mod platform;
mod record;
mod session;
pub mod solver;
pub mod sound;

pub use controls::Controls;
pub use exercise::{Exercise, Tool};
pub use game::{
    AuthoredGame, Caption, Change, Game, Guidance, Input, PlayedMoves, Preferences, Version,
};
pub use names::carry_names;
pub use record::{GameRecord, Hints, SolverMoves};
pub use session::{Session, Subscription};
