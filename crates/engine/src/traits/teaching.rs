//! A way to solve a puzzle that a person can remember.

use crate::{
    Board,
    teaching::{Aim, Commitment},
};

pub(crate) trait Teaching: Copy {
    /// What to do next on a board that can be solved, and is not. `commitment` is the last aim's.
    ///
    /// The board may be any that a learner has reached. Playing each aim's moves in turn must end
    /// at the goal.
    fn aim(self, board: &Board, commitment: Commitment) -> Aim;
}
