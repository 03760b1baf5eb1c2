//! Pictures in words, for those who cannot see them.

use alloc::{format, string::String, vec::Vec};

use permuzzle_engine::{
    Board, History, Piece, Puzzle,
    notation::write_list,
    rules::{HOLE, backspin::FACE_SLOTS},
    words::{colour_name, counted, move_count},
};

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
    format!("{toy}: {}", pieces(board))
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
    let ending = if end.current().is_solved() { "solved".into() } else { pieces(end.current()) };
    format!(
        "{}. After {}{listed} it is {ending}.",
        alt_text(start),
        move_count(start.puzzle(), moves.len())
    )
}

fn pieces(board: &Board) -> String {
    let (row, name): (usize, fn(Piece) -> String) = match board.puzzle() {
        Puzzle::Tiles(grid) => {
            (grid.width(), |tile| if tile == HOLE { "blank".into() } else { format!("{tile}") })
        }
        Puzzle::Backspin => (FACE_SLOTS, |colour| colour_name(colour).into()),
        _ => (board.pieces().len(), |piece| format!("{piece}")),
    };
    let rows = board
        .pieces()
        .chunks(row)
        .map(|row| Vec::from_iter(row.iter().map(|&piece| name(piece))).join(", "));
    Vec::from_iter(rows).join("; ")
}
