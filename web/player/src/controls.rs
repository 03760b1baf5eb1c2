/// How much stands round a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controls {
    #[default]
    Full,
    /// It can be played, but has no buttons.
    Board,
    /// It can only step through its moves.
    Player,
    /// It is a figure.
    None,
}

impl Controls {
    pub const ALL: [Self; 4] = [Self::Full, Self::Board, Self::Player, Self::None];

    /// The value of the element's `controls` attribute.
    pub fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Board => "board",
            Self::Player => "player",
            Self::None => "none",
        }
    }

    pub fn is_playable(self) -> bool {
        matches!(self, Self::Full | Self::Board)
    }
}
