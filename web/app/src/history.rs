use permuzzle_engine::{Board, History, Move};

/// A game whose moves, which must be legal, are still to be played.
pub fn with_moves_ahead(board: &Board, moves: &[Move]) -> History {
    let mut history = History::new(board.clone());
    let _ = history.plan(moves);
    history
}
