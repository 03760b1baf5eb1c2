//! The challenge sets and ready lessons that come with the app, from the files in catalog/.

use permuzzle_engine::{
    Board, Move, Progress,
    notation::{read_moves, write_position},
};

use crate::{Allow, Lesson};

const SETS: &[Entry] = include!(concat!(env!("OUT_DIR"), "/sets.rs"));
const LESSONS: &[Entry] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What is typed after `#`, for a lesson.
    pub name: &'static str,
    pub title: &'static str,
    pub is_set: bool,
    /// A ready lesson's notes for the teacher, from catalog/notes.
    pub notes_html: Option<&'static str>,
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
}

/// What is known of a built-in position's shortest solution.
pub struct KnownMinimum {
    pub length: Progress,
    /// They are listed only where the length is not proved, since the solver might not find them.
    pub moves: Option<Vec<Move>>,
}

pub fn minimum(board: &Board) -> Option<KnownMinimum> {
    let wanted =
        [board.puzzle().to_string(), write_position(board.pieces()), board.goal().to_string()];
    let mut rows = SETS.iter().chain(LESSONS).flat_map(|entry| entry.rows);
    let row = rows.find(|row| [row.puzzle, row.position, row.goal] == wanted)?;
    match row.minimum {
        Minimum::Proved(length) => {
            Some(KnownMinimum { length: Progress { at_least: length, found: length }, moves: None })
        }
        Minimum::BestKnown(moves) => {
            let moves = read_moves(board.puzzle(), moves).ok()?;
            let length = Progress { at_least: 1, found: moves.len() };
            Some(KnownMinimum { length, moves: Some(moves) })
        }
        Minimum::Impossible => None,
    }
}
