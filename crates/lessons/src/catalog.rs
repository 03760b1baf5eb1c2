//! The challenge sets and ready lessons that come with the app, from the files in catalog/.

use permuzzle_engine::{
    Board, Move, Progress,
    notation::{read_moves, write_position},
};

use permuzzle_messages::{Language, Message, message};

use crate::{Lesson, Question};

// `SETS` and `LESSONS`, and `SET_NAMES` and `LESSON_NAMES`, which an address is read with. The
// lessons' `NOTES` too.
include!(concat!(env!("OUT_DIR"), "/sets.rs"));
include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// What is typed after `#`, for a lesson.
    pub name: &'static str,
    pub is_set: bool,
    /// As a lesson file, with a message's key in the place of each text.
    file: &'static str,
    /// The messages with those keys.
    words: &'static [fn() -> Message],
    minimums: &'static [Row],
    /// Each list of challenges that it has had, by their present numbers.
    earlier_orders: &'static [&'static [usize]],
}

/// A solvable position as the catalogue writes it.
#[derive(Debug)]
struct Row {
    puzzle: &'static str,
    position: &'static str,
    goal: &'static str,
    minimum: Minimum,
}

#[derive(Debug)]
enum Minimum {
    Proved(usize),
    /// The moves of the shortest solution that is known.
    BestKnown(&'static str),
}

pub fn sets() -> Vec<Entry> {
    SETS.to_vec()
}

pub fn lessons() -> Vec<Entry> {
    LESSONS.to_vec()
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.is_set == other.is_set
    }
}

impl Entry {
    /// A ready lesson's notes for the teacher, which are HTML. They are apart from the entries, so that
    /// a student's page does not carry them.
    pub fn notes(&self) -> Option<Message> {
        let index = LESSONS.iter().position(|lesson| lesson == self)?;
        NOTES[index].map(|notes| notes())
    }

    /// The lesson in a language. Work and codes do not depend on the words, so they suit any.
    pub fn lesson(&self, language: &Language) -> Lesson {
        let mut lesson = Lesson::from_file(self.file).expect("the tests read every entry");
        self.fill_in(&mut lesson.title, language);
        for challenge in &mut lesson.challenges {
            self.fill_in(&mut challenge.prompt, language);
            self.fill_in(&mut challenge.explanation, language);
            if let Question::Choice { choices, .. } = &mut challenge.question {
                for choice in choices {
                    self.fill_in(&mut choice.text, language);
                    self.fill_in(&mut choice.feedback, language);
                }
            }
        }
        lesson
    }

    /// The lesson as it was before each change to its list of challenges.
    pub fn earlier_versions(&self, language: &Language) -> Vec<Lesson> {
        let version = |order: &&[usize]| {
            let lesson = self.lesson(language);
            let challenges = order.iter().map(|number| lesson.challenges[number - 1].clone());
            Lesson { challenges: challenges.collect(), ..lesson }
        };
        self.earlier_orders.iter().map(version).collect()
    }

    fn fill_in(&self, key: &mut String, language: &Language) {
        if let Some(message) = self.words.iter().map(|words| words()).find(|it| it.key() == key) {
            *key = message.text(language);
        }
    }
}

/// What is known of a built-in position's shortest solution.
pub struct KnownMinimum {
    pub length: Progress,
    /// The solution's moves. They are listed only where the length is not proved, since the solver
    /// might not find them.
    pub moves: Option<Vec<Move>>,
}

pub fn minimum(board: &Board) -> Option<KnownMinimum> {
    let wanted =
        [board.puzzle().to_string(), write_position(board.pieces()), board.goal().to_string()];
    let mut rows = SETS.iter().chain(LESSONS).flat_map(|entry| entry.minimums);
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
    }
}
