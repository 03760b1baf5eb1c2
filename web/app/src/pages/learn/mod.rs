//! The courses: their list, each one's path of levels, and the steps of a level.

mod course_list;
mod level_path;
mod next_step;
mod page;
mod question_view;
mod step_page;
mod task_view;
mod use_task_game;

pub use page::{LearnPage, LearnPageProps};
