//! What the balls are called.

use permuzzle_messages::{Message, message};

use super::colours::DiskColours;
use crate::values::{HOLE, Piece};

/// What an error calls the balls that are written as this number.
pub(super) fn ball_kind(number: Piece) -> Message {
    match number {
        HOLE => message!(backspin_the_hole),
        _ if DiskColours::PALETTE.contains(&number) => colour_name(number),
        _ => message!(backspin_colour_number, number),
    }
}

/// The name of a Backspin colour, 1 to 12. The hole is "empty".
///
/// ```
/// assert_eq!(permuzzle_engine::text::colour(3).to_string(), "blue");
/// ```
pub fn colour_name(ball: Piece) -> Message {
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
