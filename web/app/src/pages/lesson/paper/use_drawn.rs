use gloo::render::request_animation_frame;
use permuzzle_lessons::Challenge;
use yew::prelude::*;

use crate::{hooks::use_keyed_state, stores::OpenLesson};

const PIECES_A_FRAME: usize = 150;

/// The challenges to draw by now, as this sheet has them. A large sheet grows frame by frame, so
/// the page still answers.
#[hook]
pub fn use_drawn(open: &OpenLesson) -> Vec<Challenge> {
    let lesson = &open.lesson;
    let frames = use_keyed_state::<_, usize>(lesson.clone());
    let allowed = (frames.get() + 1) * PIECES_A_FRAME;
    let mut pieces = 0;
    let fits = |challenge: &&Challenge| {
        pieces += challenge.board.pieces().len();
        pieces <= allowed
    };
    let drawn = Vec::from_iter(
        lesson.challenges.iter().take_while(fits).map(|it| it.for_seed(open.route.sheet)),
    );
    let is_whole = drawn.len() == lesson.challenges.len();
    use_effect_with((lesson.clone(), frames.get()), move |&(_, count)| {
        let next = (!is_whole).then(|| request_animation_frame(move |_| frames.set(count + 1)));
        move || drop(next)
    });
    drawn
}
