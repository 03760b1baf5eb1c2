//! A lesson in a learning management system (LMS), by SCORM 1.2. Nothing here needs a browser.

mod bookmark;
mod grade;
mod session;

pub use bookmark::Bookmark;
pub use grade::Grade;
pub use session::{Lms, LmsSession, LmsStudent, Reported};
