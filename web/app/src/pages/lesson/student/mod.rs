//! A lesson as a student plays it.

mod arranged_question;
mod brief;
mod challenge_links;
mod field_note;
mod hand_in_dialog;
mod name_field;
mod played_question;
mod presented_work;
mod question_frame;
mod question_props;
mod reply_fields;
mod robot_question;
mod sequence_field;
mod solve_view;
mod student_switch;
mod topic_page;
mod use_challenge;
mod use_lms_report;
mod use_reply;
mod view;
mod wording;

pub use presented_work::PresentedWork;
pub use use_lms_report::use_lms_report;
pub use view::StudentView;
