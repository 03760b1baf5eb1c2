//! The numbers that the engine knows.

use permuzzle_engine::{
    Board,
    maths::{Cycle, Invariant, Permutation, Product, counting},
    text,
};
use permuzzle_messages::{Message, message};
use permuzzle_solver::{Failure, Finding, Task, TaskKind};

use super::Mark;
use crate::{Challenge, Findings, Need, SolutionState};

/// A number too long for this is more than any answer but a count of positions.
fn value(digits: &str) -> u128 {
    digits.parse().unwrap_or(u128::MAX)
}

pub(super) fn mark_fewest_moves(challenge: &Challenge, digits: &str, findings: &Findings) -> Mark {
    let length = match findings.solution(&challenge.shortest(Need::Length)) {
        SolutionState::Known { length, .. } => length,
        SolutionState::Pending => return Mark::checking(),
        _ => return Mark::unchecked(),
    };
    match usize::try_from(value(digits)).unwrap_or(usize::MAX) {
        guess if guess < length.at_least => {
            let moves = text::move_count(challenge.board.puzzle(), guess);
            Mark::wrong(message!(feedback_fewest_too_few, moves))
        }
        guess if guess > length.found => Mark::wrong(message!(feedback_fewest_too_many)),
        _ if length.is_exact() => Mark::plainly_right(),
        _ => Mark::unchecked(),
    }
}

/// Where each piece belongs, in reading order and without the blank.
pub(super) fn reading_order(board: &Board) -> Option<Permutation> {
    let of_tiles = Invariant::of(board).map(|invariant| invariant.order);
    of_tiles.or_else(|| Permutation::between(board.pieces(), board.target()))
}

pub(super) fn mark_inversions(board: &Board, digits: &str) -> Option<Mark> {
    let order = reading_order(board)?;
    let inversions = order.inversions() as u128;
    let with_blank = Permutation::between(board.pieces(), board.target())?.inversions() as u128;
    let neighbours = order.homes().windows(2).filter(|pair| pair[0] > pair[1]).count() as u128;
    Some(match value(digits) {
        guess if guess == inversions => Mark::plainly_right(),
        guess if guess == neighbours => Mark::wrong(message!(feedback_inversions_neighbours)),
        guess if guess == with_blank => Mark::wrong(message!(feedback_inversions_blank)),
        guess => Mark::wrong(message!(feedback_inversions, is_low = guess < inversions)),
    })
}

pub(super) fn mark_order(permutation: &Permutation, digits: &str) -> Mark {
    let times = value(digits);
    let cycles = permutation.cycles();
    let period = |cycle: &Cycle| (cycle.places.len() as u128) << u8::from(cycle.turns_over);
    let unfinished = cycles.iter().filter(|cycle| !times.is_multiple_of(period(cycle)));
    match unfinished.map(|cycle| cycle.places.len()).sum::<usize>() {
        _ if times == permutation.order() => Mark::plainly_right(),
        _ if times == 0 => Mark::wrong(message!(feedback_order_zero)),
        0 => Mark::wrong(message!(feedback_order_sooner)),
        count => Mark::wrong(message!(feedback_order_not_back, count)),
    }
}

/// How many positions can reach the goal by the moves that are allowed, or why that is not known.
/// There is neither until the solver has answered.
pub(super) fn reachable(
    challenge: &Challenge,
    findings: &Findings,
) -> Option<Result<Product, Message>> {
    let allowed = challenge.unenforced_moves();
    if allowed.is_empty() {
        let count = counting::reachable_if_known(&challenge.played_board());
        return Some(count.ok_or(message!(minimum_too_large)));
    }
    let task = Task::new(&challenge.board.at_goal(), TaskKind::CountWithOnly(allowed));
    Some(match findings.get(task)? {
        Finding::Count(count) => Ok(Product::of(*count)),
        Finding::Failure(Failure::TooManyPositions) => Err(message!(minimum_too_large)),
        _ => Err(message!(minimum_retry)),
    })
}

pub(super) fn mark_reachable(challenge: &Challenge, digits: &str, findings: &Findings) -> Mark {
    let board = &challenge.board;
    let reachable = match reachable(challenge, findings) {
        Some(Ok(count)) => count.digits(),
        Some(Err(_)) => return Mark::unchecked(),
        None => return Mark::checking(),
    };
    if digits == reachable {
        Mark::plainly_right()
    } else if digits == counting::arrangements(board).digits() {
        Mark::wrong(message!(feedback_reachable_all))
    } else {
        let is_low = (digits.len(), digits) < (reachable.len(), &*reachable);
        Mark::wrong(message!(feedback_reachable, is_low))
    }
}
