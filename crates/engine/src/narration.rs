//! The English for each kind of step.

use alloc::{format, string::String};

use crate::{
    Board, Move, Piece, Puzzle, Reason, Step,
    commentary::{describe_move, end_name, piece_name},
    notation::write_list,
    rules::backspin::{self, Ring},
    words::{capital, colour_name, list, ordinal},
};

impl Step {
    /// The step as a sentence or two, given the board as it begins.
    pub fn say(&self, board: &Board) -> String {
        let flips = || write_list(&self.moves).replace(',', " ");
        match self.reason {
            Reason::Searched => describe_move(board, self.moves[0]),

            Reason::Fetch { size, end } => {
                format!("{} Bring it to {}.", next_piece(board, size), end_name(end))
            }
            Reason::TurnOver { size, home: true } => {
                format!(
                    "{} is in its place but the wrong way up. Turn it over.",
                    capital(piece_name(board, size))
                )
            }
            Reason::TurnOver { size, home: false } => {
                format!(
                    "Turn {} over, so that the next flip lands it the right way up.",
                    piece_name(board, size)
                )
            }
            Reason::Deliver { piece, .. } => deliver(board, piece, self.moves[0]),

            Reason::PlaceBead { bead, after: Some(after), .. } => {
                format!(
                    "Slide and flip to bring {bead} next to {after}, sparing the beads already in order."
                )
            }
            Reason::PlaceBead { bead, .. } if matches!(board.puzzle(), Puzzle::Beads(track) if track.is_oval()) =>
            {
                format!(
                    "Move {bead} along first: counted from where it is now, the last beads would not come out."
                )
            }
            Reason::PlaceBead { bead, .. } => format!("Bring {bead} to the start of the track."),
            Reason::FixParity => {
                "The last beads are an odd number of swaps from home, and three-cycles \
                only make even numbers. Flip to make it even."
                    .into()
            }
            Reason::SettleInnerRing => {
                "The beads in the 2nd, 4th, 6th… places only turn and mirror as a \
                ring. Bring them home first, with the others an even number of swaps away."
                    .into()
            }
            Reason::TurnRing => {
                "A turntable this wide only turns and mirrors the ring of beads. Flip \
                until it stands as in the goal."
                    .into()
            }
            Reason::SetUpCycle { beads } => {
                format!(
                    "Set up a three-cycle: carry {} to the three places that it moves.",
                    list(&beads)
                )
            }
            Reason::Cycle { beads: [a, b, c] } => format!(
                "The three-cycle, {}: {a} takes the place of {b}, {b} of {c}, and {c} of {a}. No other bead moves.",
                flips()
            ),
            Reason::UndoSetUp { ref placed } => {
                format!("Undo the set-up, last flip first. That puts {} in place.", list(placed))
            }
            Reason::SwapBlocks { start } => format!(
                "The six-flip trick g({start}) reverses eight beads: the {} and {} blocks of four change places, and each turns round.",
                ordinal(start / 4),
                ordinal(start / 4 + 1)
            ),
            Reason::TurnBlock { start } => {
                format!(
                    "The {} block of four is in its place but backwards. Flip it.",
                    ordinal(start / 4)
                )
            }

            Reason::PlaceTile { tile, .. } => {
                format!("Walk {tile} to its place, steering the blank round it.")
            }
            Reason::ParkTile { tile, partner, .. } => {
                format!(
                    "{tile} and {partner} have to go in together. Park {tile} where {partner} will end up."
                )
            }
            Reason::PairTile { tile, partner, trapped: false, .. } => {
                format!("Bring {tile} up behind {partner}, keeping {partner} where it is.")
            }
            Reason::PairTile { tile, partner, trapped: true, .. } => {
                format!(
                    "{tile} is trapped beside {partner}. Take {partner} out of the way, then line {tile} up behind it."
                )
            }
            Reason::RollPair { tiles: [a, b], row, .. } => {
                format!(
                    "Slide {a} and {b} in. That finishes the {}.",
                    if row { "row" } else { "column" }
                )
            }
            Reason::TurnSquare { tiles, .. } => {
                format!("Turn {} round the last square until they are in place.", list(&tiles))
            }
            Reason::WalkBlank => {
                "All is in order with the blank in the corner. Walk it to where the goal has it."
                    .into()
            }

            Reason::GatherBall { colour, slot } => format!(
                "{} Get the ball and the hole into that spoke or one on the other face.",
                spoke_task(colour, slot)
            ),
            Reason::SlideBallHome { colour, slot } => format!(
                "{} Line up the two spokes as a 2 by 3 sliding puzzle, and slide the ball home.",
                spoke_task(colour, slot)
            ),
            Reason::PushBall { colour, preference } => push(colour, preference),
            Reason::HoleHome => {
                "The preferences would go in circles from here. Bring the hole to its own arc, \
                and finish with swaps."
                    .into()
            }
            Reason::SwapBalls { slots } => {
                let [a, b] = slots.map(|slot| colour_name(board.pieces()[slot]));
                format!(
                    "Swap the {a} and {b} balls: bring them together, move them round a triangle with the hole, and retrace the way."
                )
            }
        }
    }
}

/// Why this piece is next: by its size when the goal goes by size.
fn next_piece(board: &Board, size: Piece) -> String {
    let out_of_place = || {
        board
            .pieces()
            .iter()
            .zip(board.target())
            .filter(|(now, goal)| now != goal)
            .map(|(_, goal)| goal.abs())
    };
    let name = capital(piece_name(board, size));
    match board.target().is_sorted() {
        true if out_of_place().max() == Some(size) => {
            format!("{name} is the largest one out of place.")
        }
        true if out_of_place().min() == Some(size) => {
            format!("{name} is the smallest one out of place.")
        }
        _ => format!("{name} is the next to put in place."),
    }
}

fn deliver(board: &Board, piece: Piece, mv: Move) -> String {
    let flip = crate::commentary::flip_phrase(mv);
    format!("{flip}. That takes {} to its place, where it stays.", piece_name(board, piece))
}

fn spoke_task(colour: Piece, slot: usize) -> String {
    let ring = if backspin::ring(slot) == Ring::Centre { "centre" } else { "middle" };
    format!("The {} spoke needs its {ring} ball.", colour_name(colour))
}

fn push(colour: Piece, preference: u8) -> String {
    let colour = colour_name(colour);
    let (rank, why) = match preference {
        1 => ("first", "it is out of place and belongs in the hole"),
        2 => (
            "second",
            "it belongs elsewhere on its own face, so it has to go through and come back",
        ),
        3 => ("third", "it is in place, but it fits the hole just as well"),
        4 => ("fourth", "it is out of place and belongs on the hole's face"),
        _ => ("last", "it is in place, but nothing better can move"),
    };
    format!("Rim, {rank} choice. Turn the disk and push the {colour} ball through: {why}.")
}
