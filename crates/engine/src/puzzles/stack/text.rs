//! Stacks and shelves in words.

use alloc::string::ToString;

use permuzzle_messages::{Message, and_list, message, sentences};

use crate::{
    puzzles::wording::{PlayedMove, Wording},
    rules::{Board, Stack},
    values::{End, Move, Piece, Reason, Solvability, Step},
};

impl Wording for Stack {
    fn board(self, board: &Board, position: Message) -> Message {
        let count = board.pieces().len();
        match (self.shelf, self.burnt) {
            (false, false) => message!(stack_board_pancakes, count, position),
            (false, true) => message!(stack_board_burnt, count, position),
            (true, false) => message!(stack_board_books, count, position),
            (true, true) => message!(stack_board_titled_books, count, position),
        }
    }

    fn size(self, board: &Board) -> Message {
        let count = board.pieces().len();
        if self.shelf {
            message!(stack_size_books, count)
        } else {
            message!(stack_size_pancakes, count)
        }
    }

    fn reading_order(self) -> Message {
        match (self.shelf, self.burnt) {
            (false, false) => message!(stack_reading_order_pancakes),
            (false, true) => message!(stack_reading_order_burnt),
            (true, false) => message!(stack_reading_order_books),
            (true, true) => message!(stack_reading_order_titled_books),
        }
    }

    fn writing_moves(self) -> Message {
        message!(stack_writing_moves, is_shelf = self.shelf)
    }

    fn reading_moves(self, _board: &Board) -> Message {
        if self.shelf { message!(notation_shelf) } else { message!(notation_stack) }
    }

    fn solvability(self, _board: &Board, _found: Solvability) -> Message {
        message!(stack_law, is_burnt = self.burnt)
    }

    fn pieces_at(self, board: &Board, places: &[usize]) -> Message {
        and_list(places.iter().map(|&place| piece_name(self, board, board.pieces()[place])))
    }

    fn move_sentence(self, played: &PlayedMove) -> Message {
        match (played.mv, played.joined_pair(false)) {
            (Move::Flip(end, count), _) if played.finishes() => {
                message!(stack_flip_to_finish, end = end_selector(end), count)
            }
            (Move::Flip(end, count), Some([first, second])) => {
                message!(stack_flip_to_join, end = end_selector(end), count, first, second)
            }
            (mv, _) => flip_sentence(mv),
        }
    }

    fn step(self, step: &Step, board: &Board) -> Option<Message> {
        Some(match step.reason {
            Reason::Fetch { size, end } => {
                let fetch = message!(stack_fetch, end = end_selector(end));
                sentences([why_next(self, board, size), fetch])
            }
            Reason::TurnOver { size, home: true } => {
                message!(stack_turn_over_at_home, piece = piece_name(self, board, size))
            }
            Reason::TurnOver { size, home: false } => {
                message!(stack_turn_over, piece = piece_name(self, board, size))
            }
            Reason::Deliver { piece, .. } => {
                let delivered = message!(stack_delivered, piece = piece_name(self, board, piece));
                sentences([flip_sentence(step.moves[0]), delivered])
            }
            _ => return None,
        })
    }
}

fn flip_sentence(mv: Move) -> Message {
    match mv {
        Move::Flip(end, count) => message!(stack_flip, end = end_selector(end), count),
        other => message!(stack_play, mv = other.to_string()),
    }
}

/// Why the method takes this piece next. Its size is the reason only if the goal goes by size.
fn why_next(stack: Stack, board: &Board, size: Piece) -> Message {
    let places = board.pieces().iter().zip(board.target());
    let out_of_place = places.filter(|(now, goal)| now != goal).map(|(_, goal)| goal.abs());
    let goes_by_size = board.target().is_sorted();
    let piece = piece_name(stack, board, size);
    if goes_by_size && out_of_place.clone().max() == Some(size) {
        message!(stack_next_largest, piece)
    } else if goes_by_size && out_of_place.min() == Some(size) {
        message!(stack_next_smallest, piece)
    } else {
        message!(stack_next, piece)
    }
}

pub(super) fn piece_name(stack: Stack, board: &Board, piece: Piece) -> Message {
    let size = board.name_of(piece.abs());
    if stack.shelf { message!(stack_book, size) } else { message!(stack_pancake, size) }
}

/// The variant of a message that is about this end.
pub(super) fn end_selector(end: End) -> &'static str {
    match end {
        End::Top => "top",
        End::Left => "left",
        End::Right => "right",
    }
}
