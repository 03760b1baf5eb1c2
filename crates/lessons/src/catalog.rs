//! The challenge sets and ready lessons that come with the app, from the files in catalog/.

use permuzzle_engine::{
    Board, Move, Progress,
    notation::{read_moves, write_position},
};

use crate::{Allow, Lesson};

const SETS: &[Entry] = include!(concat!(env!("OUT_DIR"), "/sets.rs"));
const LESSONS: &[Entry] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));
const NOTES: &str = include_str!("../catalog/notes.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What is typed after `#`, for a lesson.
    pub name: &'static str,
    pub title: &'static str,
    pub is_set: bool,
    rows: &'static [Row],
}

/// A challenge as the catalogue writes it.
#[derive(Debug, PartialEq, Eq)]
struct Row {
    puzzle: &'static str,
    position: &'static str,
    goal: &'static str,
    prompt: &'static str,
    minimum: Minimum,
}

#[derive(Debug, PartialEq, Eq)]
enum Minimum {
    Proved(usize),
    /// With its moves.
    BestKnown(&'static str),
    Impossible,
}

pub fn sets() -> Vec<Entry> {
    SETS.to_vec()
}

pub fn lessons() -> Vec<Entry> {
    LESSONS.to_vec()
}

impl Entry {
    pub fn lesson(&self) -> Lesson {
        let allow = Allow { solver: self.is_set, ..Allow::default() };
        let mut lesson = Lesson { title: self.title.into(), allow, challenges: Vec::new() };
        for row in self.rows {
            lesson
                .read_challenge([row.puzzle, row.position, row.goal, row.prompt].map(String::from))
                .expect("the tests read every entry");
        }
        lesson
    }

    /// A ready lesson's notes for the teacher: a paragraph a line, and `#` before a heading.
    pub fn notes(&self) -> Option<&'static str> {
        let notes = NOTES.split("\n= ").find_map(|section| section.strip_prefix(self.name));
        notes.filter(|_| !self.is_set).map(str::trim)
    }
}

/// What is known of a built-in position's shortest solution; and if it is not proved, the moves.
pub fn minimum(board: &Board) -> Option<(Progress, Option<Vec<Move>>)> {
    let wanted =
        [board.puzzle().to_string(), write_position(board.pieces()), board.goal().to_string()];
    let mut rows = SETS.iter().chain(LESSONS).flat_map(|entry| entry.rows);
    let row = rows.find(|row| [row.puzzle, row.position, row.goal] == wanted)?;
    match row.minimum {
        Minimum::Proved(length) => Some((Progress { at_least: length, found: length }, None)),
        Minimum::BestKnown(moves) => {
            let moves = read_moves(board.puzzle(), moves).ok()?;
            Some((Progress { at_least: 1, found: moves.len() }, Some(moves)))
        }
        Minimum::Impossible => None,
    }
}
