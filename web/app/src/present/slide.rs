use permuzzle_engine::{History, Move};
use permuzzle_messages::t;

use crate::route::LessonRoute;

#[derive(Clone, PartialEq)]
pub struct Slide {
    pub heading: String,
    pub prompt: String,
    pub game: History,
    /// Students' answers from the same start, to compare with.
    pub answers: Vec<StudentAnswer>,
    /// Which slide this is, from 0, and how many there are.
    pub index: usize,
    pub count: usize,
}

#[derive(Clone, PartialEq)]
pub struct StudentAnswer {
    pub name: String,
    pub moves: Vec<Move>,
}

impl Slide {
    /// The challenge that a route shows, from its start.
    pub fn of_challenge(route: &LessonRoute) -> Self {
        let count = route.lesson.challenges.len();
        Self {
            heading: t!(number_of_count, number = route.index + 1, count),
            prompt: route.challenge().prompt.clone(),
            game: History::new(route.challenge().board.clone()),
            answers: Vec::new(),
            index: route.index,
            count,
        }
    }
}
