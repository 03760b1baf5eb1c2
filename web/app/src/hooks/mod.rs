//! The hooks that more than one page uses. Those for a game are in `permuzzle_player::hooks`.

mod use_assessments;
mod use_double_click_guard;
mod use_file_drop;
mod use_findings;
mod use_keep_lesson;
mod use_keyed_state;
mod use_lesson_file;
mod use_linked_subject;
mod use_location;
mod use_made_to_order;
mod use_marks;
mod use_one_file_app;
mod use_open_lesson;
mod use_shortcuts;
mod use_side_by_side;
mod use_solver_task;
mod use_student_at_work;
mod use_window_event;

pub use use_assessments::use_assessments;
pub use use_double_click_guard::use_double_click_guard;
pub use use_file_drop::{use_file_drop, use_files_drop};
pub use use_findings::{use_findings, use_solutions};
pub use use_keep_lesson::use_keep_lesson;
pub use use_keyed_state::{KeyedState, use_keyed_state};
pub use use_lesson_file::use_lesson_file;
pub use use_linked_subject::use_linked_subject;
pub use use_location::{Navigator, use_location, use_navigator, use_title};
pub use use_made_to_order::use_made_to_order;
pub use use_marks::use_marks;
pub use use_one_file_app::{Download, use_one_file_app};
pub use use_open_lesson::use_open_lesson;
pub use use_shortcuts::{typed_digit, use_shortcuts};
pub use use_side_by_side::{SideBySideGames, use_side_by_side};
pub use use_solver_task::{SolverTask, Start, TaskStatus, use_solver_task};
pub use use_student_at_work::use_student_at_work;
pub use use_window_event::{Priority, use_window_event};
