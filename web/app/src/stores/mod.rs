//! The state that outlives a page.
//!
//! What is kept is in the [records](crate::records), and each file here is a typed view of some of
//! them. Read one with [`use_stored`], and change it through [`use_records`] in an event handler or
//! an effect. What is only in memory is a Yew reducer or state: see [`use_store`] and [`use_shared`].

mod backup;
mod game_keeper;
mod inventions;
mod kept_games;
mod learner;
mod lessons;
mod location;
mod migrations;
mod open_lesson;
mod package;
mod provider;
mod results;
mod roster;
mod sets_to_paths;
mod settings;
mod solver_cache;
mod student_work;
#[cfg(test)]
mod tests;
mod walls;

pub use backup::{Restored, back_up, backed_up_at, restore};
pub use game_keeper::GameKeeper;
pub use inventions::{Invention, Inventions};
pub use kept_games::{GameMark, KeptGame, KeptGames, variant_index, variant_of};
pub use learner::{Earned, Learner, Slot};
pub use lessons::{Collection, DeletedLessons, KeptLesson, Lessons, students_source};
pub use location::{Location, LocationAction, RouteChange};
pub use migrations::take_results_of_this_tab;
pub use open_lesson::{LinkedLesson, OpenLesson};
pub use package::{Launch, READ_PACKAGE};
pub use provider::{StoreProvider, use_package, use_records, use_shared, use_store, use_stored};
pub use results::KeptResults;
pub use roster::{Roster, StudentNumber};
pub use settings::{Settings, Switch};
pub use solver_cache::{SolverCache, SolverCacheAction};
pub use student_work::StudentWork;
pub use walls::{KeptClass, Walls};
