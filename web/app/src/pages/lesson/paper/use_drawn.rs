use permuzzle_lessons::Challenge;
use yew::prelude::*;

use crate::{hooks::use_gradual_count, stores::OpenLesson};

const PIECES_A_FRAME: usize = 150;

/// The challenges to draw by now, as this sheet has them. A large sheet grows frame by frame, so
/// the page still answers.
#[hook]
pub fn use_drawn(open: &OpenLesson) -> Vec<Challenge> {
    let lesson = &open.lesson;
    let total = lesson.challenges.iter().map(|challenge| challenge.board.pieces().len()).sum();
    let allowed = use_gradual_count(lesson.clone(), total, PIECES_A_FRAME);
    let mut pieces = 0;
    let fits = |challenge: &&Challenge| {
        pieces += challenge.board.pieces().len();
        pieces <= allowed
    };
    lesson.challenges.iter().take_while(fits).map(|it| it.for_seed(open.route.sheet)).collect()
}
