//! Every address in the app, as a type. A [`Route`] displays as its address, from the `#`.

mod any_page;
mod learn;
mod lesson;
mod mail;
mod notice;
mod puzzle;
mod query;
mod reader;
mod robot;
#[cfg(test)]
mod tests;
mod topic;
mod topic_inputs;

pub use any_page::{ParsedRoute, Route};
pub use learn::{LearnRoute, StepRoute, Stop};
pub use lesson::{DraftId, LessonRoute, LessonSource, LessonView};
pub use mail::as_it_was_sent;
pub use notice::Notice;
pub use puzzle::{PuzzleRoute, is_long_game, new_game_address};
pub use query::{add_parameter, in_language, language_of};
pub use reader::{READ_ANY_LINK, read_kept};
pub use robot::RobotRoute;
pub use topic::{PLAIN_PANCAKES, Topic, example_board, is_classic_stack, reversal_link};
pub use topic_inputs::{InputsEdit, SwapInput, TopicInputs};
