//! The Backspin disk in words.

use permuzzle_messages::{
    Argument, Message, and_list, comma_list, message, semicolon_list, sentences,
};

use crate::{
    puzzles::wording::{PlayedMove, Wording},
    rules::{
        Board,
        backspin::{self, Disk, DiskColours, Ring, colour_name},
    },
    values::{Piece, Reason, Solvability, Step, hole},
};

impl Wording for Disk {
    fn board(self, _board: &Board, position: Message) -> Message {
        message!(backspin_board, position)
    }

    fn position(self, board: &Board) -> Message {
        let disk = board.disk_colours();
        let areas = board.pieces().chunks(backspin::AREA_SLOTS).enumerate();
        semicolon_list(areas.map(|(index, balls)| {
            let area = disk.area_name(index * backspin::AREA_SLOTS);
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

    fn reading_moves(self, _board: &Board) -> Message {
        message!(notation_backspin)
    }

    fn solvability(self, _board: &Board, _found: Solvability) -> Message {
        message!(backspin_law)
    }

    fn pieces_at(self, board: &Board, places: &[usize]) -> Message {
        and_list(places.iter().map(|&slot| ball_in(board, slot)))
    }

    fn move_sentence(self, played: &PlayedMove) -> Message {
        let from = hole(played.after.pieces());
        let to = hole(played.before.pieces());
        let ball = played.after.pieces()[to];
        let way = match (backspin::face(from) == backspin::face(to), backspin::is_spoke(from)) {
            (false, _) => "through",
            (true, false) => "along",
            (true, true) if to > from => "inward",
            (true, true) => "outward",
        };
        let ball_and_place = ball_in(played.before, from);
        if played.finishes() {
            message!(backspin_move_to_finish, way, ball = ball_and_place)
        } else if ball == backspin::colour(to) && ball != backspin::colour(from) {
            message!(backspin_move_home, way, ball = ball_and_place)
        } else {
            message!(backspin_move, way, ball = ball_and_place)
        }
    }

    fn step(self, step: &Step, board: &Board) -> Option<Message> {
        let spoke_needs = |ball: Piece, slot: usize| {
            let is_centre = backspin::ring(slot) == Ring::Centre;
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
        colour_name(self.of_ball(ball))
    }

    /// The area that a slot is in, such as "green arc". No two areas have the same name.
    pub fn area_name(self, slot: usize) -> Message {
        let colour = self.ball_name(backspin::colour(slot));
        message!(backspin_area, is_spoke = backspin::is_spoke(slot), colour)
    }

    /// Where a slot is, such as "at the outer end of the red spoke".
    pub fn place_name(self, slot: usize) -> Message {
        let number = slot % backspin::AREA_SLOTS + 1;
        let area = self.area_name(slot);
        match backspin::is_spoke(slot) {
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
