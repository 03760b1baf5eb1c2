//! Links to a built-in puzzle with all its moves, whose position and goal are plain lists. These need no
//! group theory and none of the code that reads what people type, which a page fetches only when it must.

use alloc::vec::Vec;

use super::{
    game::{LinkedGame, game_on},
    query::{parameter, subject},
};
use crate::{
    notation::{Parsed, Switches},
    rules::{Board, Puzzle},
    values::{Goal, Piece, check_text, write_position},
};

/// Opens a link as [`read`](super::read) does, or gives `None` unless its board is plain and valid.
///
/// ```
/// use permuzzle_engine::link;
///
/// assert!(link::read_plain("pancakes?position=3,2,1&moves=2", 0).is_some());
/// assert!(link::read_plain("pancakes?position=(1 3)", 0).is_none());
/// ```
pub fn read_plain(fragment: &str, seed: u64) -> Option<LinkedGame> {
    let (board, switches) = plain_board(fragment)?;
    let is_placed = !parameter(fragment, "position").is_empty();
    let board = if is_placed { board } else { board.scrambled(seed) };
    Some(game_on(Parsed { board, note: None }, &|name| parameter(fragment, name), switches))
}

/// Whether [`read_plain`] gives all that [`read`](super::read) would. That takes `321` for three
/// pieces, and may remark on a gap in the pieces' numbers.
pub fn is_plain(fragment: &str) -> bool {
    let is_as_written = |name| {
        let text = parameter(fragment, name);
        pieces_in(&text).is_none_or(|pieces| write_position(&pieces) == text)
    };
    let has_no_gaps = |board: Board| board.sizes().windows(2).all(|pair| pair[1] == pair[0] + 1);
    ["position", "goal"].into_iter().all(is_as_written)
        && plain_board(fragment).is_some_and(|(board, _)| has_no_gaps(board))
}

/// The link's board, which is at its goal if the link has no position.
fn plain_board(fragment: &str) -> Option<(Board, Switches)> {
    check_text(fragment)
        .ok()
        .filter(|()| ["order", "only"].iter().all(|name| parameter(fragment, name).is_empty()))?;
    let switches = Switches::read("", &parameter(fragment, "letters")).ok()?;
    let puzzle = Puzzle::built_in(&subject(fragment)).ok()?;
    let goal = parameter(fragment, "goal");
    let listed = || pieces_in(&goal).filter(|_| puzzle.takes_listed_goals()).map(Goal::Listed);
    let goal = Goal::called(&goal).or_else(listed).filter(|it| puzzle.check_goal(it).is_ok())?;
    let board = match &*parameter(fragment, "position") {
        "" => Board::solved(puzzle, goal, None),
        position => Board::new(puzzle, pieces_in(position)?, goal),
    };
    Some((board.ok()?, switches))
}

fn pieces_in(list: &str) -> Option<Vec<Piece>> {
    list.strip_suffix(',').unwrap_or(list).split(',').map(|piece| piece.parse().ok()).collect()
}
