use std::rc::Rc;

use permuzzle_engine::Board;
use permuzzle_lessons::{Allow, Challenge, Lesson, Scoring};

/// A change to a lesson. One that names a challenge which is no longer there does nothing.
#[derive(Clone)]
pub enum Edit {
    Title(String),
    Allow(Allow),
    Scoring(Scoring),
    /// A change to one challenge. It is a function, to be applied to the challenge as it is by
    /// then.
    Challenge {
        index: usize,
        /// The label of the field, if this is typing.
        field: Option<String>,
        change: Rc<dyn Fn(&mut Challenge)>,
    },
    Add(Box<Challenge>),
    Swap(usize, usize),
    Remove(usize),
    /// The first board replaces that of the challenge at `index`, if there is one. The rest are
    /// added at the end.
    Boards {
        index: usize,
        boards: Vec<Board>,
    },
    /// Each of these gives its other positions to any challenge that asks the same and has none.
    OwnPositions(Vec<Challenge>),
    SamePositions,
}

impl Edit {
    /// Whether both are typing in the same field, and so are undone as one.
    pub fn continues(&self, last: &Self) -> bool {
        match (self, last) {
            (Self::Title(_), Self::Title(_)) => true,
            (
                Self::Challenge { index, field: field @ Some(_), .. },
                Self::Challenge { index: last_index, field: last_field, .. },
            ) => index == last_index && field == last_field,
            _ => false,
        }
    }

    pub fn apply(self, lesson: &mut Lesson) {
        let challenges = &mut lesson.challenges;
        let count = challenges.len();
        match self {
            Self::Title(title) => lesson.title = title,
            Self::Allow(allow) => lesson.allow = allow,
            Self::Scoring(scoring) => lesson.scoring = scoring,
            Self::Challenge { index, change, .. } if index < count => {
                let challenge = &mut challenges[index];
                change(challenge);
                if !challenge.can_vary() {
                    challenge.others.clear();
                }
            }
            Self::Add(challenge) => challenges.push(*challenge),
            Self::Swap(a, b) if a.max(b) < count => challenges.swap(a, b),
            Self::Remove(index) if index < count => drop(challenges.remove(index)),
            Self::Challenge { .. } | Self::Swap(..) | Self::Remove(_) => {}
            Self::Boards { index, boards } => {
                let mut boards = boards.into_iter();
                if let Some(challenge) = challenges.get_mut(index)
                    && let Some(board) = boards.next()
                    && board != challenge.board
                {
                    challenge.board = board;
                    challenge.others.clear();
                }
                challenges.extend(boards.map(Challenge::from));
            }
            Self::OwnPositions(varied) => {
                for challenge in challenges.iter_mut().filter(|it| it.others.is_empty()) {
                    let asks_the_same = |it: &&Challenge| {
                        it.board == challenge.board && it.question == challenge.question
                    };
                    if let Some(same) = varied.iter().find(asks_the_same) {
                        challenge.others.clone_from(&same.others);
                    }
                }
            }
            Self::SamePositions => challenges.iter_mut().for_each(|it| it.others.clear()),
        }
    }
}
