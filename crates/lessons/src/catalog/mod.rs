//! The challenge sets and ready lessons that come with the app.
//!
//! In their files `= NAME | TITLE` begins one. Each line after it is a challenge:
//! `PUZZLE | POSITION | GOAL | MINIMUM | PROMPT`. The minimum is a number, which the tests prove;
//! `impossible`; or `best` and the shortest moves known.

use permuzzle_engine::{
    Board, Move, Progress,
    notation::{read_moves, write_position},
};

use crate::{Allow, Lesson};

const SETS: &str = include_str!("sets.txt");
const LESSONS: &str = include_str!("lessons.txt");
const NOTES: &str = include_str!("notes.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What is typed after `#`, for a lesson.
    pub name: &'static str,
    pub title: &'static str,
    pub is_set: bool,
    lines: &'static str,
}

pub fn sets() -> Vec<Entry> {
    entries(SETS, true)
}

pub fn lessons() -> Vec<Entry> {
    entries(LESSONS, false)
}

fn entries(file: &'static str, is_set: bool) -> Vec<Entry> {
    let entry = |section: &'static str| {
        let (heading, lines) = section.split_once('\n')?;
        let [name, title, ..] = columns(heading);
        Some(Entry { name, title, is_set, lines })
    };
    file.split("= ").filter_map(entry).collect()
}

fn columns(line: &str) -> [&str; 5] {
    let mut columns = line.split('|').map(str::trim);
    core::array::from_fn(|_| columns.next().unwrap_or_default())
}

impl Entry {
    pub fn lesson(&self) -> Lesson {
        let allow = Allow { solver: self.is_set, ..Allow::default() };
        let mut lesson = Lesson { title: self.title.into(), allow, challenges: Vec::new() };
        for line in self.lines.lines().filter(|line| !line.trim().is_empty()) {
            let [puzzle, position, goal, _, prompt] = columns(line);
            lesson
                .read_challenge([puzzle, position, goal, prompt].map(String::from))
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
    let [.., minimum, _] =
        SETS.lines().chain(LESSONS.lines()).map(columns).find(|line| line[..3] == wanted)?;
    match minimum.strip_prefix("best") {
        Some(moves) => {
            let moves = read_moves(board.puzzle(), moves).ok()?;
            Some((Progress { at_least: 1, found: moves.len() }, Some(moves)))
        }
        None => {
            minimum.parse().ok().map(|count| (Progress { at_least: count, found: count }, None))
        }
    }
}
