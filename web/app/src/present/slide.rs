use permuzzle_engine::{History, Move};
use permuzzle_lessons::{Challenge, Reply};
use permuzzle_messages::{Language, t};

use crate::{route::Topic, stores::OpenLesson};

#[derive(Clone, PartialEq)]
pub struct Slide {
    pub heading: String,
    pub challenge: Challenge,
    pub game: History,
    /// The Explore topic beside the board, if there is one.
    pub topic: Option<Topic>,
    /// Students' solutions from the same start, to compare with.
    pub answers: Vec<StudentAnswer>,
    /// A student's reply to the question.
    pub reply: Option<Reply>,
    /// Which slide this is, from 0, and how many there are.
    pub index: usize,
    pub count: usize,
    /// What the button that goes to the next says.
    pub next_label: String,
    /// Whether the class may have it on a black-and-white sheet, as they may any lesson.
    pub goes_with_paper: bool,
}

#[derive(Clone, PartialEq)]
pub struct StudentAnswer {
    pub name: String,
    pub moves: Vec<Move>,
}

impl Slide {
    /// One of a lesson's challenges, from its start.
    pub fn new(challenge: Challenge, index: usize, count: usize, language: &Language) -> Self {
        let topic = Topic::of_page(&challenge);
        let start =
            topic.map_or_else(|| challenge.played_board(), |it| it.board_like(&challenge.board));
        Self {
            heading: t!(language, number_of_count, number = index + 1, count),
            challenge,
            game: History::new(start),
            topic,
            answers: Vec::new(),
            reply: None,
            index,
            count,
            next_label: t!(language, present_next_slide),
            goes_with_paper: true,
        }
    }

    /// The challenge that is open, at the teacher's own position.
    pub fn of_challenge(open: &OpenLesson, language: &Language) -> Self {
        Self::new(
            open.challenge().for_seed(0),
            open.route.index,
            open.lesson.challenges.len(),
            language,
        )
    }
}
