//! The Backspin disk in words.

use permuzzle_messages::{
    Argument, Message, and_list, comma_list, message, semicolon_list, sentences,
};

use super::{
    rules::Disk,
    slots::{self, DiskColours, Ring},
};
use crate::{
    Board, Piece, Reason, Step,
    rules::{HOLE, hole},
    traits::{PlayedMove, Wording},
};

impl Wording for Disk {
    fn board(self, _board: &Board, position: Message) -> Message {
        message!(backspin_board, position)
    }

    fn position(self, board: &Board) -> Message {
        let disk = board.disk_colours();
        let areas = board.pieces().chunks(slots::AREA_SLOTS).enumerate();
        semicolon_list(areas.map(|(index, balls)| {
            let area = disk.area_name(index * slots::AREA_SLOTS);
            let colours = comma_list(balls.iter().map(|&ball| ball_name(board, ball)));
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

    fn pieces_at(self, board: &Board, places: &[usize]) -> Message {
        and_list(places.iter().map(|&slot| ball_in(board, slot)))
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
        let ball_and_place = ball_in(played.before, from);
        if played.finishes() {
            message!(backspin_move_to_finish, way, ball = ball_and_place)
        } else if ball == slots::colour(to) && ball != slots::colour(from) {
            message!(backspin_move_home, way, ball = ball_and_place)
        } else {
            message!(backspin_move, way, ball = ball_and_place)
        }
    }

    fn step(self, step: &Step, board: &Board) -> Option<Message> {
        let spoke_needs = |ball: Piece, slot: usize| {
            let is_centre = slots::ring(slot) == Ring::Centre;
            message!(backspin_spoke_needs, is_centre, colour = ball_name(board, ball))
        };
        Some(match step.reason {
            Reason::GatherBall { colour: ball, slot } => {
                sentences([spoke_needs(ball, slot), message!(backspin_gather)])
            }
            Reason::SlideBallHome { colour: ball, slot } => {
                sentences([spoke_needs(ball, slot), message!(backspin_slide_home)])
            }
            Reason::PushBall { colour: ball, preference } => {
                message!(backspin_push, preference, colour = ball_name(board, ball))
            }
            Reason::HoleHome => message!(backspin_hole_home),
            Reason::SwapBalls { slots } => {
                let [first, second] = slots.map(|slot| ball_name(board, board.pieces()[slot]));
                message!(backspin_swap, first, second)
            }
            _ => return None,
        })
    }
}

impl DiskColours {
    /// The colour of a ball of a position, such as "red".
    pub fn ball_name(self, ball: Piece) -> Message {
        colour(self.of_ball(ball))
    }

    /// The area that a slot is in, such as "green arc". No two areas have the same name.
    pub fn area_name(self, slot: usize) -> Message {
        let colour = self.ball_name(slots::colour(slot));
        message!(backspin_area, is_spoke = slots::is_spoke(slot), colour)
    }

    /// Where a slot is, such as "at the outer end of the red spoke".
    pub fn place_name(self, slot: usize) -> Message {
        let number = slot % slots::AREA_SLOTS + 1;
        let area = self.area_name(slot);
        match slots::is_spoke(slot) {
            true => message!(backspin_place_in_spoke, number, area),
            false => message!(backspin_place_in_arc, number, area),
        }
    }
}

/// A ball's label, or else its colour.
fn ball_name(board: &Board, ball: Piece) -> Argument {
    let label = board.labels().of(ball).map(Argument::from);
    label.unwrap_or_else(|| board.disk_colours().ball_name(ball).into())
}

/// The ball in a slot by its colour and its place, which fit no other.
pub(super) fn ball_in(board: &Board, slot: usize) -> Message {
    let disk = board.disk_colours();
    let colour = ball_name(board, board.pieces()[slot]);
    message!(backspin_ball_in_place, colour, place = disk.place_name(slot))
}

/// What an error calls the balls that are written as this number.
pub(super) fn ball_kind(number: Piece) -> Message {
    match number {
        HOLE => message!(backspin_the_hole),
        _ if DiskColours::PALETTE.contains(&number) => colour(number),
        _ => message!(backspin_colour_number, number),
    }
}

/// The name of a Backspin colour, 1 to 12. The hole is "empty".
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
        10 => message!(backspin_black),
        11 => message!(backspin_brown),
        12 => message!(backspin_grey),
        _ => message!(backspin_empty),
    }
}
