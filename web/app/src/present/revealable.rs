use permuzzle_lessons::Allow;

/// What a presenter may be shown.
#[derive(Clone, Copy, PartialEq)]
pub struct Revealable {
    pub minimum: bool,
    pub solution: bool,
    /// The answer to a question that is not a solve.
    pub key: bool,
}

impl Revealable {
    pub const ALL: Self = Self { minimum: true, solution: true, key: true };

    /// Revealing the minimum is a hint.
    pub fn to_students(allow: Allow) -> Self {
        Self { minimum: allow.minimum && allow.hints, solution: allow.solver, key: false }
    }
}
