//! A question as files name it and links number it. These types are the format: add to the end,
//! and never rename or reorder.

use serde::{Deserialize, Serialize};

use crate::{Choice, Question};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum StoredQuestion {
    Solve {
        #[serde(default)]
        within: Option<usize>,
        #[serde(default)]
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
    Reachable,
    BuildPosition {
        distance: usize,
    },
    BuildHardest,
    BuildSequence {
        pieces: String,
    },
    Choice {
        choices: Vec<StoredChoice>,
        right: Option<usize>,
        #[serde(default)]
        secret: bool,
    },
    Text,
    Page {
        #[serde(default)]
        topic: String,
    },
    Robot {
        #[serde(default)]
        burnt: bool,
    },
    ReachableWith {
        only: String,
    },
    Cycles {
        #[serde(default)]
        moves: String,
    },
    BuildMoves {
        count: String,
        #[serde(default)]
        invented: bool,
    },
    Wall {
        #[serde(default)]
        possible: bool,
    },
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredChoice {
    text: String,
    #[serde(default)]
    feedback: String,
}

impl Default for StoredQuestion {
    fn default() -> Self {
        Self::Solve { within: None, only: String::new() }
    }
}

impl From<&Question> for StoredQuestion {
    fn from(question: &Question) -> Self {
        match question.clone() {
            Question::Solve { within, only } => Self::Solve { within, only },
            Question::Possible => Self::Possible,
            Question::Predict { moves } => Self::Predict { moves },
            Question::FewestMoves => Self::FewestMoves,
            Question::Inversions => Self::Inversions,
            Question::Order { moves } => Self::Order { moves },
            Question::Reachable { only } if only.is_empty() => Self::Reachable,
            Question::Reachable { only } => Self::ReachableWith { only },
            Question::BuildPosition { distance } => Self::BuildPosition { distance },
            Question::BuildHardest => Self::BuildHardest,
            Question::BuildSequence { pieces } => Self::BuildSequence { pieces },
            Question::Choice { choices, right, secret } => {
                let stored = |Choice { text, feedback }| StoredChoice { text, feedback };
                Self::Choice { choices: choices.into_iter().map(stored).collect(), right, secret }
            }
            Question::Cycles { moves } => Self::Cycles { moves },
            Question::BuildMoves { count, invented } => Self::BuildMoves { count, invented },
            Question::Text => Self::Text,
            Question::Wall { possible } => Self::Wall { possible },
            Question::Page { topic } => Self::Page { topic },
            Question::Robot { burnt } => Self::Robot { burnt },
        }
    }
}

impl From<StoredQuestion> for Question {
    fn from(stored: StoredQuestion) -> Self {
        match stored {
            StoredQuestion::Solve { within, only } => Self::Solve { within, only },
            StoredQuestion::Possible => Self::Possible,
            StoredQuestion::Predict { moves } => Self::Predict { moves },
            StoredQuestion::FewestMoves => Self::FewestMoves,
            StoredQuestion::Inversions => Self::Inversions,
            StoredQuestion::Order { moves } => Self::Order { moves },
            StoredQuestion::Reachable => Self::Reachable { only: String::new() },
            StoredQuestion::ReachableWith { only } => Self::Reachable { only },
            StoredQuestion::BuildPosition { distance } => Self::BuildPosition { distance },
            StoredQuestion::BuildHardest => Self::BuildHardest,
            StoredQuestion::BuildSequence { pieces } => Self::BuildSequence { pieces },
            StoredQuestion::Choice { choices, right, secret } => {
                let choice = |StoredChoice { text, feedback }| Choice { text, feedback };
                Self::Choice { choices: choices.into_iter().map(choice).collect(), right, secret }
            }
            StoredQuestion::Cycles { moves } => Self::Cycles { moves },
            StoredQuestion::BuildMoves { count, invented } => Self::BuildMoves { count, invented },
            StoredQuestion::Text => Self::Text,
            StoredQuestion::Wall { possible } => Self::Wall { possible },
            StoredQuestion::Page { topic } => Self::Page { topic },
            StoredQuestion::Robot { burnt } => Self::Robot { burnt },
        }
    }
}
