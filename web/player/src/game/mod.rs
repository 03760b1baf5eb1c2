//! The controller: one game, and what each thing that the user, the clock or the solver does
//! means for it. The history changes at once; the picture catches up.

mod animator;
mod arranging;
mod author_steps;
mod authored;
mod caption;
mod change;
mod following;
mod input;
mod ladder;
mod manual_play;
mod mode;
mod narration;
mod other_games;
mod picture;
mod playback;
mod pointer_state;
mod replacing;
mod review;
mod sequences;
mod solver_requests;
mod solving;
mod state;
mod teach_me;
mod teaching;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use self::input::Changed;
pub(crate) use self::solver_requests::Search;
pub(crate) use self::teaching::PLANNER;
pub use self::{
    authored::AuthoredGame,
    caption::Caption,
    change::Change,
    input::Input,
    state::{Game, PlayedMoves, Preferences, Version},
    teach_me::Guidance,
};
