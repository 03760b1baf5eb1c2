//! Public names that the crate no longer uses. Programs written against them must keep compiling.

#![allow(deprecated)]

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use serde::{Deserialize, Serialize};

use crate::{
    Answer, Board, Error, Found, Generated, Generator, History, Job, Message, Move, Piece, Puzzle,
    Remark, link,
    maths::{BreadthFirstReport, BreadthFirstSearch},
    notation::Switches,
    rules::Track,
    text,
};

// A type alias would not let `use Wish::*` name an enum's variants, so enums are re-exported.
pub use crate::{Constraint as Wish, maths::BreadthFirstEnd as FloodEnd};

/// A stable sort.
#[deprecated = "use `slice::sort_by_key`"]
pub fn sort_few<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    items.sort_by_key(key);
}

/// Reads only what [`write_position`](crate::notation::write_position) writes.
#[deprecated = "use `notation::read_position`"]
pub fn read_written(text: &str) -> Option<Vec<Piece>> {
    text.split_terminator(',').map(|piece| piece.parse().ok()).collect()
}

/// Each value of a parameter, still to be decoded.
#[deprecated = "use `link::values`, which decodes them"]
pub fn raw_values<'a>(fragment: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    let (_, query) = crate::link::split(fragment);
    query.split('&').filter_map(move |pair| pair.strip_prefix(name)?.strip_prefix('='))
}

/// The former name of [`Generator`].
#[deprecated = "use `Generator`"]
pub type Order = Generator;

/// The former name of [`BreadthFirstSearch`].
#[deprecated = "use `maths::BreadthFirstSearch`"]
pub type Flood = BreadthFirstSearch;

/// The former name of [`BreadthFirstReport`].
#[deprecated = "use `maths::BreadthFirstReport`"]
pub type FloodReport = BreadthFirstReport;

/// What a [`Generator`] found, with its remark in English.
#[deprecated = "use `Generated`"]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Made {
    /// At least one position. The clause says why there are not more, or where it is from.
    Positions(Vec<String>, Option<String>),
    /// It is proved that there is no such position.
    Unmeetable(String),
    /// Nothing could be proved in the time.
    TooDeep(String),
}

impl Generator {
    /// What has been found, with its remark in English.
    #[deprecated = "use `Generator::generated`"]
    pub fn made(&self) -> Made {
        let Generated { positions, remark } = self.generated();
        let Some(remark) = remark else { return Made::Positions(positions, None) };
        let clause = remark.message(self.puzzle()).to_string();
        match remark {
            Remark::Published | Remark::NoMore | Remark::OutOfTime => {
                Made::Positions(positions, Some(clause))
            }
            Remark::TooDeep => Made::TooDeep(clause),
            _ => Made::Unmeetable(clause),
        }
    }
}

impl Job {
    /// The best solution in English, and for each step the places of the pieces that it is about.
    #[deprecated = "use `Job::solution` and `Solution::answer`"]
    pub fn found(&self, millis: f64) -> (Found, Vec<Vec<usize>>) {
        let solution = self.solution();
        let answer = solution.answer(self.board(), self.solver(), millis);
        let (Answer::Solved(found) | Answer::Limit(found)) = answer else {
            unreachable!("a solution's answer has its moves");
        };
        (found, solution.steps.into_iter().map(|step| step.focus).collect())
    }
}

impl Board {
    /// Reads a board, with an English sentence on how the position was taken if it was not plain.
    #[deprecated = "use `Board::parse`"]
    pub fn interpret(
        puzzle: Puzzle,
        position: &str,
        goal: &str,
        switches: Switches,
    ) -> Result<(Self, Option<String>), Error> {
        let parsed = Self::parse(puzzle, position, goal, switches).map_err(Error::into_english)?;
        Ok((parsed.board, parsed.note.as_ref().map(Message::text)))
    }
}

/// As much of a link as could be used.
#[deprecated = "use `link::LinkedGame`"]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// The game.
    pub history: History,
    /// The first thing wrong with the link.
    pub fault: Option<Error>,
    /// How the position was read, if it was not plain.
    pub reading: Option<String>,
}

/// Opens a link, given without its `#`.
#[deprecated = "use `link::read`"]
pub fn open(fragment: &str, seed: u64) -> Result<Opened, Error> {
    opened(link::read(fragment, seed))
}

/// Opens a link, given a puzzle's id and a way to look up each parameter.
#[deprecated = "use `link::read_parts`"]
pub fn open_parts(
    id: &str,
    parameter: &dyn Fn(&str) -> String,
    seed: u64,
) -> Result<Opened, Error> {
    opened(link::read_parts(id, parameter, seed))
}

fn opened(game: Result<link::LinkedGame, Error>) -> Result<Opened, Error> {
    let game = game.map_err(Error::into_english)?;
    Ok(Opened {
        history: game.history,
        fault: game.error.map(Error::into_english),
        reading: game.note.as_ref().map(Message::text),
    })
}

/// The first three columns of a case, without any quotes that a spreadsheet has put round them.
fn columns(line: &str) -> [&str; 3] {
    let mut columns = line.split('\t').map(|column| column.trim().trim_matches('"'));
    core::array::from_fn(|_| columns.next().unwrap_or_default())
}

/// Whether a line is not blank, a comment, or the columns' headings.
#[deprecated = "use `cases::Reader`"]
pub fn is_case(line: &str) -> bool {
    let [puzzle, position, _] = columns(line);
    let is_heading = puzzle.eq_ignore_ascii_case("puzzle") && !position.contains(char::is_numeric);
    let first = line.chars().find(|&c| !c.is_whitespace() && c != '"');
    first.is_some_and(|first| first != '#') && !is_heading
}

/// Reads a line as [`Board::parse`] does, taking `usual_goal` if it gives none. The note on how
/// the position was read is in English.
#[deprecated = "use `cases::Reader`"]
pub fn read_case(
    line: &str,
    usual_goal: &str,
    switches: Switches,
) -> Result<(Board, Option<String>), Error> {
    let [puzzle, position, goal] = columns(line);
    if !line.contains('\t') {
        return Err(Error::NoColumns);
    }
    let goal = if goal.is_empty() { usual_goal } else { goal };
    let parsed =
        Board::parse(puzzle.parse()?, position, goal, switches).map_err(Error::into_english)?;
    Ok((parsed.board, parsed.note.as_ref().map(Message::text)))
}

/// An English sentence about a move, given the board before it.
#[deprecated = "use `text::move_sentence`"]
pub fn describe_move(board: &Board, mv: Move) -> String {
    text::move_sentence(board, mv).to_string()
}

/// Why a track reaches the share of its arrangements that it does, in English.
#[deprecated = "use `text::track_law`"]
pub fn why(track: Track) -> String {
    text::track_law(track).to_string()
}

/// Small pieces of English.
#[deprecated = "use `text`, whose messages can be translated"]
pub mod words {
    use alloc::string::{String, ToString};
    use core::fmt::Display;

    use permuzzle_messages::{and_list, english, message};

    use crate::{Piece, Progress, Puzzle, text};

    /// "1 flip", "3 flips", "12 moves".
    pub fn move_count(puzzle: Puzzle, count: usize) -> String {
        text::move_count(puzzle, count).to_string()
    }

    /// How long a solution is, and how much is proved about the shortest.
    pub fn quality(puzzle: Puzzle, progress: Progress) -> String {
        text::quality(puzzle, progress).to_string()
    }

    /// A count with a noun that takes an s.
    pub fn counted(count: usize, noun: &str) -> String {
        alloc::format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
    }

    /// A count with commas between its thousands.
    pub fn thousands(count: u64) -> String {
        match count / 1000 {
            0 => count.to_string(),
            above => alloc::format!("{},{:03}", thousands(above), count % 1000),
        }
    }

    /// A clause as a sentence: a capital and a full stop.
    pub fn sentence(clause: &dyn Display) -> String {
        message!(sentence, clause = clause.to_string()).to_string()
    }

    /// The text with a capital first letter.
    pub fn capital(mut text: String) -> String {
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        text
    }

    /// The name of a Backspin colour, 1 to 9.
    pub fn colour_name(colour: Piece) -> &'static str {
        match colour {
            1 => english!(backspin_red),
            2 => english!(backspin_yellow),
            3 => english!(backspin_blue),
            4 => english!(backspin_green),
            5 => english!(backspin_orange),
            6 => english!(backspin_white),
            7 => english!(backspin_purple),
            8 => english!(backspin_pink),
            9 => english!(backspin_teal),
            _ => english!(backspin_empty),
        }
    }

    /// "a", "a and b", "a, b and c".
    pub fn list<T: Display>(items: &[T]) -> String {
        and_list(items.iter().map(T::to_string)).to_string()
    }

    /// "once", "twice", "3 times".
    pub fn times(count: usize) -> String {
        message!(engine_times, count).to_string()
    }

    /// "odd" or "even".
    pub fn parity(odd: bool) -> &'static str {
        if odd { english!(engine_odd) } else { english!(engine_even) }
    }
}
