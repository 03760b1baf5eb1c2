//! A solver that helps another with a long proof.

use permuzzle_engine::{Helper, Portion, Tables};
use serde::{Deserialize, Serialize};

use crate::Task;

/// How long a helper works on a loan. It may then wait one of the lender's turns for more, so this
/// is much longer than those.
const SECONDS_A_LOAN: f64 = 0.15;

/// Part of a proof. The reply is the [`Portion`] that is left of it.
#[derive(Serialize, Deserialize)]
pub struct Loan {
    pub task: Task,
    pub portion: Portion,
}

/// A helper's side of a proof. It serves one task only, since it remembers what it has searched.
#[derive(Default)]
pub struct HelperService {
    /// The helper's own tables, since workers share no memory.
    tables: Tables,
    helper: Option<Helper>,
}

impl HelperService {
    pub fn search(
        &mut self,
        Loan { task, portion }: Loan,
        clock: &mut dyn FnMut() -> f64,
    ) -> Portion {
        let Some(board) = task.board() else { return portion };
        let helper = self.helper.get_or_insert_with(|| Helper::new(&board));
        let pause = clock() + SECONDS_A_LOAN;
        helper.search(portion, &mut self.tables, clock, pause)
    }
}
