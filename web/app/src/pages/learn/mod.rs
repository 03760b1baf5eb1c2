//! Each toy's path: the list of them, a path's map, and its stops.

mod course_list;
mod map;
mod next_step;
mod page;
mod puzzle_view;
mod question_view;
mod stop_page;
mod task_view;

pub use page::LearnPage;
