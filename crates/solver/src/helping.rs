//! A solver that helps another with a long proof.

use permuzzle_engine::{Helper, Portion, Tables};
use serde::{Deserialize, Serialize};

use crate::Task;

/// A helper may then wait one of the lender's turns for more, so its own are much longer.
const SECONDS_A_LOAN: f64 = 0.15;

/// Part of a proof. The reply is the [`Portion`] that is left of it.
#[derive(Serialize, Deserialize)]
pub struct Loan {
    pub task: Task,
    pub portion: Portion,
}

/// It serves one task only, since it remembers what it has searched for that.
#[derive(Default)]
pub struct HelperService {
    /// Workers share no memory, so it builds its own.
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
