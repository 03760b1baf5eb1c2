use permuzzle_engine::Board;
use permuzzle_lessons::{Allow, Challenge, Lesson};

/// A change to a lesson. One that names a challenge which is no longer there does nothing.
#[derive(Clone)]
pub enum Edit {
    Title(String),
    Allow(Allow),
    Prompt {
        index: usize,
        text: String,
    },
    Swap(usize, usize),
    Remove(usize),
    /// The first board replaces that of the challenge at `index`, if there is one. The rest are
    /// added at the end.
    Boards {
        index: usize,
        boards: Vec<Board>,
    },
}

impl Edit {
    /// Whether both are typing in the same field, and so are undone as one.
    pub fn continues(&self, last: &Self) -> bool {
        match (self, last) {
            (Self::Title(_), Self::Title(_)) => true,
            (Self::Prompt { index, .. }, Self::Prompt { index: last, .. }) => index == last,
            _ => false,
        }
    }

    pub fn apply(self, lesson: &mut Lesson) {
        let challenges = &mut lesson.challenges;
        let count = challenges.len();
        match self {
            Self::Title(title) => lesson.title = title,
            Self::Allow(allow) => lesson.allow = allow,
            Self::Prompt { index, text } if index < count => challenges[index].prompt = text,
            Self::Swap(a, b) if a.max(b) < count => challenges.swap(a, b),
            Self::Remove(index) if index < count => drop(challenges.remove(index)),
            Self::Prompt { .. } | Self::Swap(..) | Self::Remove(_) => {}
            Self::Boards { index, boards } => {
                let mut boards = boards.into_iter();
                if let Some(challenge) = challenges.get_mut(index)
                    && let Some(board) = boards.next()
                {
                    challenge.board = board;
                }
                challenges.extend(boards.map(Challenge::from));
            }
        }
    }
}
