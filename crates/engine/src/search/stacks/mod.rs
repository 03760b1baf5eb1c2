//! Stacks and shelves. A flip parts one pair of neighbours and makes one, so each pair that the
//! goal does not have, a gap, costs a flip.

mod dual;
mod pile;

use alloc::boxed::Box;

use self::dual::Dual;
pub(super) use self::pile::Pile;
use super::{Plan, Prover, ida::Ida, space::Code};
use crate::{Board, rules::Stack};

/// A flip's code is its count, plus this at the right end.
pub(super) const RIGHT: Code = 512;

#[inline]
pub(super) fn plan(stack: Stack, board: &Board) -> Plan {
    fn prover<const N: usize>(stack: Stack, board: &Board) -> Option<Box<dyn Prover>> {
        Some(Box::new(Ida::new(Dual::<N>::new(stack, board)?)))
    }
    let tuned = prover::<32>(stack, board)
        .or_else(|| prover::<48>(stack, board))
        .or_else(|| prover::<64>(stack, board))
        .or_else(|| prover::<128>(stack, board))
        .or_else(|| prover::<240>(stack, board));
    let reach = if tuned.is_none() || stack.burnt { 30 } else { 90 };
    Plan::over(Pile::new(stack, board), tuned, board.pieces().len() <= reach)
}
