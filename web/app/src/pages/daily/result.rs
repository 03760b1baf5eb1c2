use permuzzle_engine::{Board, text};
use permuzzle_messages::{Language, t};
use permuzzle_player::ending::Stars;

use crate::stores::Earned;

/// A few lines to send to a friend. They have neither the position nor a move.
pub(super) fn result_text(
    date: &str,
    board: &Board,
    earned: Earned,
    link: Option<&str>,
    language: &Language,
) -> String {
    let stars = String::from_iter(
        Stars::ALL[1..].iter().map(|&star| if star <= earned.stars { '★' } else { '☆' }),
    );
    let puzzle = board.puzzle();
    let lines = [
        format!("{} {date}", t!(language, app_name)),
        text::name(puzzle).text(language),
        format!("{stars} {}", text::move_count(puzzle, earned.moves).text(language)),
    ];
    Vec::from_iter(lines.iter().map(String::as_str).chain(link)).join("\n")
}
