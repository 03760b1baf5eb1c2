//! Moves that reach exactly so many positions. With distinct pieces, that is the order of their group.

use permuzzle_engine::{
    Board, Error,
    maths::{Group, Product, counting},
    notation::{plain_characters, read_cycles, read_moves},
};
use permuzzle_messages::{Message, message, semicolon_list};
use permuzzle_solver::{Finding, Task, TaskKind};

use super::{KeyEntry, Mark};
use crate::{Findings, arithmetic::evaluate};

/// The count that a teacher has typed, if some moves might reach it, or else a clause on why none can.
pub(super) fn wanted(board: &Board, count: &str, invented: bool) -> Result<u64, Message> {
    let count = evaluate(count).and_then(|digits| digits.parse().ok()).filter(|&count| count > 1);
    let count = count.ok_or(message!(fault_no_count))?;
    let all = if invented { counting::arrangements(board) } else { counting::reachable(board) };
    // By Lagrange's theorem.
    all.is_multiple_of(count).then_some(count).ok_or(message!(fault_not_a_factor, all = &all))
}

/// How many positions some typed moves reach.
pub(super) fn reached(board: &Board, typed: &str, invented: bool) -> Result<Product, Error> {
    if !invented {
        let moves = read_moves(board.puzzle(), typed)?;
        let restricted = board.restricted_to(&moves)?;
        return Ok(if moves.is_empty() {
            Product::of(1)
        } else {
            counting::reachable(&restricted)
        });
    }
    let read = |text: String| read_cycles(&text, board.pieces().len()).map(|it| it.from_left);
    let moves: Vec<_> = separate(typed).into_iter().map(read).collect::<Result<_, _>>()?;
    Ok(Group::order_from(&moves))
}

/// The cycles of each move in a list such as `(1 2), (1 3)(2 4)` or `<A = (1,2); B = (1,3)>`.
fn separate(typed: &str) -> Vec<String> {
    let plain = plain_characters(typed);
    let mut moves = vec![String::new()];
    for bracket in plain.split_inclusive(')') {
        let (before, cycle) = bracket.split_at(bracket.find('(').unwrap_or(bracket.len()));
        if before.contains(|c: char| !" *·.".contains(c)) {
            moves.push(String::new());
        }
        // A number outside any bracket is left in, so that it is refused.
        let is_stray = before.contains(|c: char| c.is_ascii_digit()) && !before.contains('=');
        moves.last_mut().expect("there is one from the start").push_str(if is_stray {
            bracket
        } else {
            cycle
        });
    }
    moves.retain(|cycles| !cycles.is_empty());
    if moves.is_empty() { vec![plain] } else { moves }
}

pub(super) fn mark(reached: &Product, wanted: u64) -> Mark {
    match reached.to_u64() {
        Some(count) if count == wanted => Mark::plainly_right(),
        count => {
            let is_low = count.is_some_and(|count| count < wanted);
            Mark::wrong(message!(feedback_moves_reach, count = reached, is_low))
        }
    }
}

pub(super) fn key(
    board: &Board,
    order: u64,
    invented: bool,
    findings: &Findings,
) -> Option<KeyEntry> {
    let task = Task::new(&board.at_goal(), TaskKind::MovesOfOrder { order, invented });
    Some(match findings.get(task)? {
        Finding::MovesOfOrder(moves) if !moves.is_empty() => {
            message!(key_example_position, position = semicolon_list(moves)).into()
        }
        _ => KeyEntry::unanswerable(message!(key_no_moves_found)),
    })
}
