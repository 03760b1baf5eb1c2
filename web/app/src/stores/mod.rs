//! The state that outlives a page. Each store is a reducer behind a context: read one with
//! [`use_store`], and change it by dispatching one of its actions.
//!
//! Games, courses, lessons, results and settings keep their data in
//! [`Storage`](crate::platform::storage), and read it from there each time, so that they never
//! write over another tab's work from a stale copy. Their `revision` tells Yew that it has changed.

mod course_progress;
mod games;
mod kept_games;
mod lessons;
mod location;
mod package;
mod provider;
mod results;
mod settings;
mod solver_cache;

pub use course_progress::{CourseAction, CourseProgress};
pub use games::{Games, GamesAction, Student};
pub use kept_games::{KeptGames, variant_of};
pub use lessons::{Collection, KeptLesson, Lessons, LessonsAction};
pub use location::{Location, LocationAction, RouteChange};
pub use provider::{StoreProvider, use_package, use_storage, use_store};
pub use results::{Results, ResultsAction};
pub use settings::{Settings, SettingsAction};
pub use solver_cache::{SolverCache, SolverCacheAction};
