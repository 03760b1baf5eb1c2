use crate::game::Caption;

/// A position that was set for the player: it cannot be changed, and is not said to be impossible.
#[derive(Clone, PartialEq)]
pub struct Exercise {
    pub allows_hints: bool,
    pub allows_coach: bool,
    pub allows_solver: bool,
    /// It takes the caption's place once the last piece has landed.
    pub praise: Option<Caption>,
}
