use crate::stores::OpenLesson;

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

    pub fn for_lesson(open: &OpenLesson) -> Self {
        if open.is_teachers() {
            return Self::ALL;
        }
        let allow = open.lesson.allow;
        // Revealing the minimum is a hint.
        Self { minimum: allow.minimum && allow.hints, solution: allow.solver, key: false }
    }
}
