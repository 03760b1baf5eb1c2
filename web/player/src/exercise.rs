use crate::game::Caption;

/// A button that acts on a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Scramble,
    Undo,
    Redo,
    Reset,
    Hint,
    Coach,
    Teach,
    Solve,
    Arrange,
    StepBack,
    /// It is Pause while the moves play.
    Play,
    StepForward,
}

impl Tool {
    /// The help that lies beyond Hint, from the least to the most.
    pub const FURTHER_HELP: [Self; 3] = [Self::Coach, Self::Teach, Self::Solve];

    /// The help that stands in the app's row. Teach me always has hints of its own.
    pub fn first_help(exercise: Option<&Exercise>, is_teaching: bool) -> Option<Self> {
        let mut tools = [Self::Hint, Self::Teach, Self::Solve].into_iter();
        tools.find(|tool| is_teaching || tool.is_allowed(exercise))
    }

    /// Whether it may be used in an exercise, or else in free play.
    pub fn is_allowed(self, exercise: Option<&Exercise>) -> bool {
        exercise.is_none_or(|exercise| match self {
            Self::Scramble | Self::Arrange => false,
            Self::Hint => exercise.allows_hints,
            Self::Coach => exercise.allows_coach,
            Self::Teach => exercise.allows_teaching,
            Self::Solve => exercise.allows_solver,
            _ => true,
        })
    }
}

/// A position that was set for the player: it cannot be changed, and is not said to be impossible.
#[derive(Clone, Default, PartialEq)]
pub struct Exercise {
    /// Whether there are hints toward a shortest way. Teach me always has its own.
    pub allows_hints: bool,
    pub allows_teaching: bool,
    pub allows_coach: bool,
    pub allows_solver: bool,
    /// What takes the caption's place once the last piece has landed.
    pub praise: Option<Caption>,
}

impl Exercise {
    /// One in which the player may be helped, but makes the moves.
    pub fn with_hints() -> Self {
        Self { allows_hints: true, allows_teaching: true, allows_coach: true, ..Self::default() }
    }
}
