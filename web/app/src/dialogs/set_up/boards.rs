//! What pages give to the dialog, and make of its result.

use permuzzle_engine::{Board, Goal, History};
use permuzzle_lessons::{Allow, Lesson};
use permuzzle_messages::t;
use permuzzle_player::platform::random_seed;

use crate::route::{LessonRoute, LessonView, PLAIN_PANCAKES, Route};

/// A scramble to start the form from, where there is no board to go by.
pub fn small_stack() -> Board {
    let stack = Board::solved(PLAIN_PANCAKES, Goal::Ascending, Some(5));
    stack.expect("five pancakes are within the limits").scrambled(random_seed())
}

/// Several positions are played as a lesson.
pub fn made_to_order(games: &[History]) -> Route {
    let challenges = games.iter().map(|game| game.start().clone().into()).collect();
    let lesson = Lesson { title: t!(made_to_order), allow: Allow::ALL, challenges };
    Route::Lesson(LessonRoute::new(lesson, LessonView::Student))
}
