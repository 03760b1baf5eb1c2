use permuzzle_messages::{Message, message, sentence};

/// Something to say across the top of the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Error {
        heading: Message,
        cause: Message,
    },
    /// How a link that was not plain has been read.
    Reading(Message),
}

impl Notice {
    pub(super) fn bad_link(clause: Message) -> Self {
        Self::Error { heading: message!(notice_bad_link), cause: sentence(clause) }
    }
}
