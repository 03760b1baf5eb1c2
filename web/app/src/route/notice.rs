use permuzzle_messages::{Message, message, sentence};

use super::lesson::LessonRoute;

/// Something to say across the top of the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Error {
        heading: Message,
        cause: Message,
    },
    /// Something that the user could not tell from the page, such as how a link has been read.
    Remark(Message),
    /// The lesson that is shown has been changed since this, which the address held.
    OlderLesson(LessonRoute),
}

impl Notice {
    pub(super) fn bad_link(clause: Message) -> Self {
        Self::Error { heading: message!(notice_bad_link), cause: sentence(clause) }
    }
}
