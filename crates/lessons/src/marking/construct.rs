//! Positions and sequences that the student builds. Any that meets the terms is right.

use permuzzle_engine::{Board, Goal, Move, Piece, Solver, text};
use permuzzle_messages::{and_list, message, ordered_list};

use super::{Mark, boards::rotations};
use crate::{Findings, Need, SolutionRequest, SolutionState};

pub(super) fn mark_distance(built: &Board, wanted: usize, findings: &Findings) -> Mark {
    let count = |moves| text::move_count(built.puzzle(), moves);
    let solution = findings.solution(&SolutionRequest::new(built, Solver::Optimal, Need::Moves));
    match solution {
        SolutionState::Pending | SolutionState::Known { moves: None, .. } => Mark::checking(),
        SolutionState::Impossible => Mark::wrong(message!(feedback_built_impossible)),
        SolutionState::Known { length, .. } if length.is_exact() && length.found == wanted => {
            Mark::right(message!(feedback_built_right, moves = count(wanted)))
        }
        SolutionState::Known { length, .. } if length.found == 0 => {
            Mark::wrong(message!(feedback_built_solved))
        }
        SolutionState::Known { length, moves: Some(moves) } if length.found < wanted => {
            let way = ordered_list(moves.iter().map(Move::to_string));
            Mark::wrong(message!(feedback_built_too_easy, moves = count(length.found), way))
        }
        SolutionState::Known { length, .. } if length.at_least > wanted => {
            Mark::wrong(message!(feedback_built_too_hard, moves = count(length.at_least)))
        }
        _ => Mark::unchecked(),
    }
}

pub(super) fn mark_hardest(built: &Board, findings: &Findings) -> Mark {
    match findings.census(built) {
        None => Mark::checking(),
        Some([]) => Mark::unchecked(),
        Some(levels) => mark_distance(built, levels.len() - 1, findings),
    }
}

pub(super) fn mark_sequence(start: &Board, wanted: &[Piece], moves: &[Move]) -> Option<Mark> {
    let moved_in = |pieces: Vec<Piece>| {
        let changed = pieces.iter().zip(start.pieces()).filter(|(now, before)| now != before);
        let mut moved = Vec::from_iter(changed.map(|(now, _)| now.abs()));
        moved.sort_unstable();
        moved
    };
    // Sliding an oval is free, so it is taken at the rotation that is nearest to what was asked.
    let end = start.after(moves)?;
    let moved = rotations(&end).map(moved_in).min_by_key(|moved| (moved != wanted, moved.len()))?;
    let lacking_from = |these: &[Piece], those: &[Piece]| {
        Vec::from_iter(those.iter().copied().filter(|piece| !these.contains(piece)))
    };
    let extra = lacking_from(wanted, &moved);
    let unmoved = lacking_from(&moved, wanted);
    Some(if moved.is_empty() {
        Mark::wrong(message!(feedback_sequence_nothing))
    } else if !extra.is_empty() {
        Mark::wrong(message!(feedback_sequence_extra, pieces = and_list(extra)))
    } else if !unmoved.is_empty() {
        Mark::wrong(message!(feedback_sequence_unmoved, pieces = and_list(unmoved)))
    } else {
        Mark::plainly_right()
    })
}

/// `start`, with a goal that it can reach in which just these pieces have moved: round one cycle,
/// or failing that round two, which has the other parity, or on a custom puzzle in any way.
pub(super) fn cycled(start: &Board, pieces: &[Piece]) -> Option<Board> {
    let place = |piece: &Piece| start.pieces().iter().position(|other| other.abs() == *piece);
    let places: Vec<usize> = pieces.iter().map(place).collect::<Option<_>>()?;
    let with_goal = |goal| {
        let board = Board::new(start.puzzle().clone(), start.pieces().into(), Goal::Listed(goal));
        board.ok().filter(Board::is_solvable)
    };
    let with_cycles = |first_length: usize| {
        let (first, second) = places.split_at(first_length);
        let mut goal = start.pieces().to_vec();
        for pair in first.windows(2).chain(second.windows(2)) {
            goal.swap(pair[0], pair[1]);
        }
        with_goal(goal)
    };
    with_cycles(0)
        .or_else(|| (places.len() > 3).then(|| with_cycles(2))?)
        .or_else(|| with_goal(start.after_moving_only(&places)?))
}
