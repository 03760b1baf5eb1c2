//! A lesson's pages: the student's, and the teacher's tabs.

mod builder;
mod for_colleague;
mod page;
mod paper;
mod results;
mod save_file;
mod send;
mod standing;
mod student;
mod tabs;
mod teachers_view;
mod use_builder_route;
mod view_props;

pub use page::LessonPage;
