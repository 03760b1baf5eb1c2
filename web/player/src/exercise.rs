use crate::game::Caption;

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
