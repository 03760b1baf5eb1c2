//! Pictures in words, for those who cannot see them.

use alloc::{format, string::String, vec::Vec};

use permuzzle_engine::{
    Board, History, Piece, Puzzle,
    notation::write_list,
    rules::{HOLE, backspin, hole},
    words::{colour_name, counted, move_count},
};

use crate::Pose;

pub fn alt_text(board: &Board) -> String {
    let count = board.pieces().len();
    let toy = match board.puzzle() {
        Puzzle::Beads(track) => {
            let (shape, order) = if track.is_oval() {
                ("An oval", "clockwise")
            } else {
                ("A line", "from the left")
            };
            format!("{shape} of {count} beads with a turntable of {}, {order}", track.window())
        }
        Puzzle::Tiles(grid) => {
            format!("Sliding tiles, {} by {}, row by row", grid.width(), grid.height())
        }
        Puzzle::Stack(stack) => {
            let (holder, piece, order) = match (stack.shelf, stack.burnt) {
                (false, false) => ("stack", "pancake", "top first"),
                (false, true) => ("stack", "burnt pancake", "top first, minus for burnt side up"),
                (true, false) => ("shelf", "book", "from the left"),
                (true, true) => ("shelf", "titled book", "from the left, minus for upside down"),
            };
            format!("A {holder} of {}, {order}", counted(count, piece))
        }
        Puzzle::Backspin => "A Backspin disk, face A then face B".into(),
    };
    format!("{toy}: {}", position_text(board))
}

/// A game's start, and if it has moves, what they are and where they lead.
pub fn game_text(history: &History) -> String {
    const MOST_LISTED: usize = 30;
    let (start, moves, mut end) = (history.start(), history.moves(), history.clone());
    if moves.is_empty() {
        return format!("{}.", alt_text(start));
    }
    end.seek(moves.len());
    let listed = if moves.len() > MOST_LISTED {
        String::new()
    } else {
        format!(" ({})", write_list(moves).replace(',', ", "))
    };
    let ending =
        if end.current().is_solved() { "solved".into() } else { position_text(end.current()) };
    format!(
        "{}. After {}{listed} it is {ending}.",
        alt_text(start),
        move_count(start.puzzle(), moves.len())
    )
}

/// What the free movement has brought within reach: on to the turntable, or across from the hole.
pub fn reach_text(pose: &Pose) -> Option<String> {
    let pieces = pose.board().pieces();
    match pose.board().puzzle() {
        Puzzle::Beads(track) => {
            let first =
                (libm::roundf(pose.turn[0]) as i32).rem_euclid(pieces.len() as i32) as usize;
            let beads = Vec::from_iter(pieces.iter().cycle().skip(first).take(track.window()));
            Some(format!("On the turntable: {}.", write_list(&beads).replace(',', ", ")))
        }
        Puzzle::Backspin => {
            let place =
                |slot: usize| format!("{}, in the {}", backspin::SlotName(slot), area_name(slot));
            let facing = pose
                .facing()
                .map(|slot| format!("{} at {}", colour_name(pieces[slot]), place(slot)));
            Some(format!(
                "The hole is {}, facing {}.",
                place(hole(pieces)),
                facing.as_deref().unwrap_or("no ball")
            ))
        }
        _ => None,
    }
}

fn area_name(slot: usize) -> String {
    format!(
        "{} {}",
        colour_name(backspin::colour(slot)),
        if backspin::is_spoke(slot) { "spoke" } else { "arc" }
    )
}

/// The pieces alone.
pub fn position_text(board: &Board) -> String {
    let (row, name): (usize, fn(Piece) -> String) = match board.puzzle() {
        Puzzle::Tiles(grid) => {
            (grid.width(), |tile| if tile == HOLE { "blank".into() } else { format!("{tile}") })
        }
        Puzzle::Backspin => (3, |colour| colour_name(colour).into()),
        _ => (board.pieces().len(), |piece| format!("{piece}")),
    };
    let rows = board.pieces().chunks(row).enumerate().map(|(index, pieces)| {
        let list = Vec::from_iter(pieces.iter().map(|&piece| name(piece))).join(", ");
        if board.puzzle() == Puzzle::Backspin {
            format!("the {} holds {list}", area_name(index * row))
        } else {
            list
        }
    });
    Vec::from_iter(rows).join("; ")
}
