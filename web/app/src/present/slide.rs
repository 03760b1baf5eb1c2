use permuzzle_engine::{History, Move};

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
