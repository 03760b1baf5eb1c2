//! Pictures in words, for those who cannot see them.

use alloc::string::ToString;

use permuzzle_engine::{History, Move, text};
use permuzzle_messages::{Message, message, ordered_list, sentence};

/// A game's start, and if it has moves, what they are and where they lead.
pub fn game_text(history: &History) -> Message {
    const MOST_LISTED: usize = 30;
    let start = text::board(history.start());
    let moves = history.moves();
    if moves.is_empty() {
        return sentence(start);
    }
    let mut end = history.clone();
    end.seek(moves.len());
    let mut count = text::move_count(history.start().puzzle(), moves.len());
    if moves.len() <= MOST_LISTED {
        let list = ordered_list(moves.iter().map(Move::to_string));
        count = message!(picture_listed_moves, count, list);
    }
    if end.current().is_solved() {
        message!(picture_solved_game, start, moves = count)
    } else {
        message!(picture_game, start, moves = count, end = text::position(end.current()))
    }
}
