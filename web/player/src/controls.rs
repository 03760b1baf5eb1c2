/// How much stands round a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controls {
    #[default]
    Full,
    /// A board to play, with the author's sequences and steps but with no help.
    Basic,
    /// A board to play, with no buttons.
    Board,
    /// A board that only steps through its moves.
    Player,
    /// A still figure.
    None,
    /// A still figure for each step. The element draws this without a `Player`.
    Strip,
}

impl Controls {
    pub const ALL: [Self; 6] =
        [Self::Full, Self::Basic, Self::Board, Self::Player, Self::None, Self::Strip];

    /// The value of the element's `controls` attribute.
    pub fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Basic => "basic",
            Self::Board => "board",
            Self::Player => "player",
            Self::None => "none",
            Self::Strip => "strip",
        }
    }

    pub fn is_playable(self) -> bool {
        matches!(self, Self::Full | Self::Basic | Self::Board)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|controls| controls.name() == name)
    }

    /// The nearest controls that let a reader get at an author's steps.
    pub fn for_steps(self) -> Self {
        match self {
            Self::Board => Self::Basic,
            Self::None => Self::Strip,
            other => other,
        }
    }
}
