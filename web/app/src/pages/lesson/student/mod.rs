//! A lesson as a student plays it.

mod arranged_question;
mod brief;
mod challenge_links;
mod field_note;
mod hand_in_dialog;
mod in_lms;
mod lessons_students;
mod name_field;
mod on_device;
mod page;
mod played_question;
mod presented_work;
mod question_frame;
mod question_props;
mod reply_fields;
mod robot_question;
mod seat;
mod sequence_field;
mod solve_view;
mod student_switch;
mod topic_page;
mod use_challenge;
mod use_reply;
mod view;
mod wording;

pub use page::StudentPage;
