//! The Backspin disk in words.

use alloc::{vec, vec::Vec};

use permuzzle_messages::{Message, comma_list, message, semicolon_list, sentences};

use super::{
    rules::Disk,
    slots::{self, Ring},
};
use crate::{
    Board, Piece, Reason, Step,
    rules::hole,
    traits::{PlayedMove, Wording},
};

impl Wording for Disk {
    fn constant_messages(self) -> Vec<Message> {
        vec![
            message!(toy_backspin),
            message!(toy_backspin_summary),
            message!(toy_backspin_disk),
            message!(backspin_move_form),
        ]
    }

    fn board(self, _board: &Board, position: Message) -> Message {
        message!(backspin_board, position)
    }

    fn position(self, board: &Board) -> Message {
        let areas = board.pieces().chunks(slots::AREA_SLOTS).enumerate();
        semicolon_list(areas.map(|(index, balls)| {
            let area = backspin_area(index * slots::AREA_SLOTS);
            let colours = comma_list(balls.iter().copied().map(colour));
            message!(backspin_area_holds, area, colours)
        }))
    }

    fn size(self, _board: &Board) -> Message {
        message!(backspin_size)
    }

    fn reading_order(self) -> Message {
        message!(backspin_reading_order)
    }

    fn writing_moves(self) -> Message {
        message!(backspin_writing_moves)
    }

    fn goal_on_paper(self, _board: &Board) -> Message {
        message!(backspin_goal_on_paper)
    }

    fn default_goal(self) -> Message {
        message!(backspin_goal)
    }

    fn solvability(self, _board: &Board) -> Message {
        message!(backspin_law)
    }

    fn move_sentence(self, played: &PlayedMove) -> Message {
        let from = hole(played.after.pieces());
        let to = hole(played.before.pieces());
        let ball = played.after.pieces()[to];
        let way = match (slots::face(from) == slots::face(to), slots::is_spoke(from)) {
            (false, _) => "through",
            (true, false) => "along",
            (true, true) if to > from => "inward",
            (true, true) => "outward",
        };
        let colour = colour(ball);
        if played.finishes() {
            message!(backspin_move_to_finish, way, colour)
        } else if ball == slots::colour(to) && ball != slots::colour(from) {
            message!(backspin_move_home, way, colour)
        } else {
            message!(backspin_move, way, colour)
        }
    }

    fn step(self, step: &Step, board: &Board) -> Option<Message> {
        Some(match step.reason {
            Reason::GatherBall { colour: ball, slot } => {
                sentences([spoke_needs(ball, slot), message!(backspin_gather)])
            }
            Reason::SlideBallHome { colour: ball, slot } => {
                sentences([spoke_needs(ball, slot), message!(backspin_slide_home)])
            }
            Reason::PushBall { colour: ball, preference } => {
                message!(backspin_push, preference, colour = colour(ball))
            }
            Reason::HoleHome => message!(backspin_hole_home),
            Reason::SwapBalls { slots } => {
                let [first, second] = slots.map(|slot| colour(board.pieces()[slot]));
                message!(backspin_swap, first, second)
            }
            _ => return None,
        })
    }
}

fn spoke_needs(ball: Piece, slot: usize) -> Message {
    let is_centre = slots::ring(slot) == Ring::Centre;
    message!(backspin_spoke_needs, is_centre, colour = colour(ball))
}

/// The name of a Backspin colour, 1 to 9. The hole is "empty".
///
/// ```
/// assert_eq!(permuzzle_engine::text::colour(3).to_string(), "blue");
/// ```
pub fn colour(ball: Piece) -> Message {
    match ball {
        1 => message!(backspin_red),
        2 => message!(backspin_yellow),
        3 => message!(backspin_blue),
        4 => message!(backspin_green),
        5 => message!(backspin_orange),
        6 => message!(backspin_white),
        7 => message!(backspin_purple),
        8 => message!(backspin_pink),
        9 => message!(backspin_teal),
        _ => message!(backspin_empty),
    }
}

/// The name of the area of the Backspin disk that a slot is in.
///
/// ```
/// assert_eq!(permuzzle_engine::text::backspin_area(4).to_string(), "green arc");
/// ```
pub fn backspin_area(slot: usize) -> Message {
    message!(backspin_area, is_spoke = slots::is_spoke(slot), colour = colour(slots::colour(slot)))
}
