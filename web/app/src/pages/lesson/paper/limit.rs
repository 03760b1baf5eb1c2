use permuzzle_lessons::Lesson;
use permuzzle_messages::{Message, message};

/// The most pieces on paper. Each is several elements, so more would hold up a slow laptop.
const MOST_PIECES: usize = 3_000;

/// Why a lesson cannot be put on paper, if it cannot.
pub fn size_refusal(lesson: &Lesson) -> Option<Message> {
    let drawn = lesson.challenges.iter().filter(|challenge| challenge.shows_board());
    let count: usize = drawn.map(|challenge| challenge.board.pieces().len()).sum();
    (count > MOST_PIECES).then(|| message!(paper_too_large, count, limit = MOST_PIECES))
}
