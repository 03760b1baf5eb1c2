//! What a challenge asks about its board.

use permuzzle_messages::{Message, message};

/// Moves and pieces are kept as the teacher typed them, so that `a b a' b'` is shown as that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Solve {
        /// The most moves that count as a solution.
        within: Option<usize>,
        /// The moves that may be used, or none for all of them.
        only: String,
    },
    Possible,
    Predict {
        moves: String,
    },
    FewestMoves,
    Inversions,
    Order {
        moves: String,
    },
    Reachable {
        /// The moves that may be used, or none for all of them.
        only: String,
    },
    BuildPosition {
        distance: usize,
    },
    BuildHardest,
    BuildSequence {
        pieces: String,
    },
    Cycles {
        /// The moves whose effect is to be written, or none for the board's position.
        moves: String,
    },
    BuildMoves {
        /// How many positions they are to reach, which may be arithmetic.
        count: String,
        /// Whether they are any cycles that the student makes up, and not some of the puzzle's own.
        invented: bool,
    },
    Choice {
        choices: Vec<Choice>,
        /// The right choice, counted from 1, or `None` in the students' copy of a secret question.
        right: Option<usize>,
        /// Whether the answer is left out of the students' copy, which then cannot mark it.
        secret: bool,
    },
    Text,
    Page {
        /// The id of an Explore topic, or none for the board alone.
        topic: String,
    },
    Robot {
        burnt: bool,
    },
    /// The class's wall for the board's pieces. A student makes a position for it, and hands nothing in.
    Wall {
        /// Whether it asks "Can it be done?", and not for the fewest moves.
        possible: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub text: String,
    /// What a student who wrongly picks it is told.
    pub feedback: String,
}

impl Default for Question {
    fn default() -> Self {
        Self::Solve { within: None, only: String::new() }
    }
}

impl Question {
    /// One of each kind, as it is when it is new.
    pub fn kinds() -> [Self; 17] {
        [
            Self::default(),
            Self::Possible,
            Self::Predict { moves: String::new() },
            Self::FewestMoves,
            Self::Inversions,
            Self::Order { moves: String::new() },
            Self::Reachable { only: String::new() },
            Self::Cycles { moves: String::new() },
            Self::BuildPosition { distance: 3 },
            Self::BuildHardest,
            Self::BuildSequence { pieces: String::new() },
            Self::BuildMoves { count: "6".into(), invented: true },
            Self::new_choice(),
            Self::Text,
            Self::Page { topic: String::new() },
            Self::Robot { burnt: false },
            Self::Wall { possible: false },
        ]
    }

    pub fn new_choice() -> Self {
        Self::Choice { choices: vec![Choice::default(); 2], right: Some(1), secret: false }
    }

    pub fn kind_name(&self) -> Message {
        match self {
            Self::Solve { .. } => message!(kind_solve),
            Self::Possible => message!(kind_possible),
            Self::Predict { .. } => message!(kind_predict),
            Self::FewestMoves => message!(kind_fewest_moves),
            Self::Inversions => message!(kind_inversions),
            Self::Order { .. } => message!(kind_order),
            Self::Reachable { .. } => message!(kind_reachable),
            Self::BuildPosition { .. } => message!(kind_build_position),
            Self::BuildHardest => message!(kind_build_hardest),
            Self::BuildSequence { .. } => message!(kind_build_sequence),
            Self::Cycles { .. } => message!(kind_cycles),
            Self::BuildMoves { .. } => message!(kind_build_moves),
            Self::Choice { .. } => message!(kind_choice),
            Self::Text => message!(kind_text),
            Self::Page { .. } => message!(kind_page),
            Self::Robot { .. } => message!(kind_robot),
            Self::Wall { .. } => message!(kind_wall),
        }
    }

    pub fn is_solve(&self) -> bool {
        matches!(self, Self::Solve { .. })
    }

    pub fn is_page(&self) -> bool {
        matches!(self, Self::Page { .. })
    }

    /// Whether a student has anything to answer.
    pub fn takes_answer(&self) -> bool {
        !matches!(self, Self::Page { .. } | Self::Wall { .. })
    }

    pub fn is_number(&self) -> bool {
        matches!(
            self,
            Self::FewestMoves | Self::Inversions | Self::Order { .. } | Self::Reachable { .. }
        )
    }

    /// Whether the reply is cycles or moves, as text.
    pub fn is_notation(&self) -> bool {
        matches!(self, Self::Cycles { .. } | Self::BuildMoves { .. })
    }

    /// Whether the reply is a position of the board's pieces.
    pub fn is_arranged(&self) -> bool {
        matches!(self, Self::Predict { .. } | Self::BuildPosition { .. } | Self::BuildHardest)
    }

    /// Whether the teacher's words are the question, and the board only goes with them.
    pub fn is_worded(&self) -> bool {
        matches!(self, Self::Choice { .. } | Self::Text | Self::Page { .. })
    }

    /// Whether an answer is right or wrong, as far as this copy of the lesson can tell.
    pub fn is_marked(&self) -> bool {
        self.takes_answer() && !matches!(self, Self::Text | Self::Choice { right: None, .. })
    }

    /// Whether a student is told nothing of their reply.
    pub(crate) fn is_secret(&self) -> bool {
        matches!(self, Self::Choice { secret: true, .. })
    }

    /// The moves that may be used, as they were typed, if this kind of question can name them.
    pub fn only(&self) -> Option<&String> {
        match self {
            Self::Solve { only, .. } | Self::Reachable { only } => Some(only),
            _ => None,
        }
    }

    /// Each text that the teacher has typed in it.
    pub(crate) fn texts(&mut self) -> Vec<&mut String> {
        match self {
            Self::Solve { only: text, .. }
            | Self::Reachable { only: text }
            | Self::Predict { moves: text }
            | Self::Order { moves: text }
            | Self::Cycles { moves: text }
            | Self::BuildMoves { count: text, .. }
            | Self::BuildSequence { pieces: text }
            | Self::Page { topic: text } => vec![text],
            Self::Choice { choices, .. } => {
                choices.iter_mut().flat_map(|Choice { text, feedback }| [text, feedback]).collect()
            }
            _ => Vec::new(),
        }
    }
}
