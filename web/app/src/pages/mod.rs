//! A component for each route.

mod challenges;
mod home;
mod learn;
mod lesson;
mod puzzle;
mod robot;
mod teach;

pub use challenges::ChallengesPage;
pub use home::{HomePage, HomeView, LessonNameForm};
pub use learn::LearnPage;
pub use lesson::LessonPage;
pub use puzzle::{PuzzleHeader, PuzzlePage, VariantTabs};
pub use robot::RobotPage;
pub use teach::TeachPage;
