//! The bare positions of one puzzle: each on a line, or in rows, with perhaps counts and titles
//! between them.

use alloc::{format, string::String, vec::Vec};

use permuzzle_messages::message;

use super::{Case, Entry, case::WrittenCase};
use crate::{
    Board, Error, Goal, Puzzle,
    error::excerpt,
    notation::{
        Notes, PieceList, Switches, could_be_pieces, has_words, plain_text, whole_number,
        without_comment, words,
    },
    puzzles::dispatch,
    traits::Notation,
};

pub(super) struct Positions {
    puzzle: Puzzle,
    pub is_numbered: bool,
    /// How many lines a position in rows takes, and how many pieces are on each.
    rows: usize,
    width: usize,
    cases_found: usize,
    /// Whether the file began with a count, as a contest's does.
    has_count: bool,
    /// A number alone on its line. What it is depends on the next line.
    lone_number: Option<Line>,
    /// The rows so far of a position that is not yet whole.
    unfinished: Vec<Line>,
}

struct Line {
    number: usize,
    text: String,
    /// How many pieces it has, if it can be read by itself.
    pieces: Option<usize>,
}

impl Positions {
    pub fn new(puzzle: Puzzle) -> Self {
        let rows = dispatch!(puzzle, kind => kind.rows());
        Self {
            puzzle,
            is_numbered: false,
            rows,
            width: puzzle.places().unwrap_or_default() / rows,
            cases_found: 0,
            has_count: false,
            lone_number: None,
            unfinished: Vec::new(),
        }
    }

    pub fn push(&mut self, number: usize, written: &str, entries: &mut Vec<Entry>) {
        let whole = plain_text(written, &mut Notes::default());
        let text = without_comment(&whole);
        let list = PieceList::read(self.puzzle, text, &Goal::Ascending, Switches::default());
        if words(&whole).next().is_none() {
            return self.end_position(entries);
        }
        // A comment or a border.
        if list.as_ref().is_ok_and(|list| list.pieces.is_empty()) {
            return;
        }
        let line = Line { number, text: text.into(), pieces: list.ok().map(|it| it.pieces.len()) };
        self.settle_lone_number(Some(&line), entries);
        if self.is_title(&line) {
            self.end_position(entries);
            let why = message!(reading_title, title = excerpt(text.trim()));
            entries.push(Entry::Skipped { line: number, why });
        } else if self.unfinished.is_empty() && self.is_lone_number(&line) {
            self.lone_number = Some(line);
        } else if !(self.unfinished.is_empty() && self.is_size(&line)) {
            self.add_row(line, entries);
        }
    }

    /// The file has turned out to be a table, so a number that came before it is only a count.
    pub fn abandon(mut self, entries: &mut Vec<Entry>) {
        entries.extend(self.lone_number.take().map(skipped_count));
        self.end_position(entries);
    }

    pub fn finish(&mut self, entries: &mut Vec<Entry>) {
        self.settle_lone_number(None, entries);
        self.end_position(entries);
    }

    fn is_title(&self, Line { text, pieces, .. }: &Line) -> bool {
        // A row of lettered tiles has a character for each, in capitals if they run together.
        let characters = words(text).flat_map(str::chars).count();
        let is_lettered =
            words(text).all(|word| word.len() == 1 || !word.contains(char::is_lowercase));
        let is_row =
            self.rows > 1 && (characters..=characters + 1).contains(&self.width) && is_lettered;
        let is_words = has_words(self.puzzle, text) && !could_be_pieces(self.puzzle, text);
        text.starts_with('>') || (pieces.is_none() && is_words && !is_row)
    }

    /// A digit for each place is a position, even if they are the wrong ones.
    fn is_lone_number(&self, line: &Line) -> bool {
        let digits = line.text.trim();
        whole_number(digits).is_some() && self.puzzle.places().is_none_or(|it| digits.len() < it)
    }

    /// `3x3` or `3 3`. On a board two wide the second would be a row.
    fn is_size(&self, line: &Line) -> bool {
        let [width, rows] = [self.width, self.rows];
        let sizes =
            [format!("{width}x{rows}"), format!("{width} {rows}"), format!("{rows} {width}")];
        let written = Vec::from_iter(words(&line.text)).join(" ");
        rows > 1 && width > 2 && sizes.contains(&written)
    }

    /// It is pieces, or else it is skipped as a count, a size or the number of a case.
    fn settle_lone_number(&mut self, next: Option<&Line>, entries: &mut Vec<Entry>) {
        let Some(lone) = self.lone_number.take() else { return };
        let value = whole_number(lone.text.trim()).unwrap_or_default() as usize;
        let is_first = self.cases_found == 0 && !self.has_count;
        let is_pieces = match (self.puzzle.places(), next) {
            // Digits that run together are a row if the next line's do too.
            (Some(_), Some(next)) => {
                self.rows > 1 && lone.text.len() == self.width && next.text.len() <= self.width
            }
            (Some(_), None) => false,
            (None, Some(next)) if next.pieces == Some(value) && !self.is_lone_number(next) => false,
            (None, Some(next)) if is_first => {
                lone.pieces > Some(1) && next.pieces > Some(1) && self.is_lone_number(next)
            }
            (None, _) => value > 0,
        };
        if is_pieces {
            return self.add_row(lone, entries);
        }
        self.has_count |= is_first;
        entries.push(skipped_count(lone));
    }

    fn add_row(&mut self, mut line: Line, entries: &mut Vec<Entry>) {
        let word_count = words(&line.text).count();
        let is_packed = word_count == 1 && Some(line.text.trim().len()) >= self.puzzle.places();
        let is_whole = self.rows == 1
            || is_packed
            || word_count > self.width + 1
            || (line.pieces >= self.puzzle.places() && word_count != self.width);
        if is_whole {
            self.end_position(entries);
        }
        if self.unfinished.is_empty()
            && let Some(marked) = self.with_number_marked(&line)
        {
            line.text = marked;
        }
        self.unfinished.push(line);
        if is_whole || self.unfinished.len() == self.rows {
            self.end_position(entries);
        }
    }

    /// The line with a colon after its first number, if that is a count or the number of the case.
    fn with_number_marked(&self, Line { text, pieces, .. }: &Line) -> Option<String> {
        let all = Vec::from_iter(words(text));
        let (first, mut rest) = all.split_first()?;
        let number = whole_number(first)? as usize;
        let is_in_turn = (self.cases_found..=self.cases_found + 1).contains(&number);
        let is_number = match self.puzzle.places() {
            _ if self.is_numbered => true,
            // Benchmark sets put figures after each board. Any among the tiles would show.
            Some(places) if rest.len() > places && self.puzzle.has_hole() && is_in_turn => {
                rest = &rest[..places];
                true
            }
            Some(places) => rest.len() == places && is_in_turn,
            // By itself such a line would be asked about. A file that has a count settles that.
            None => {
                let are_signed = rest.iter().all(|word| word.starts_with(['+', '-']));
                self.has_count && pieces.is_none() && number == rest.len() && are_signed
            }
        };
        let list =
            if rest.len() + 1 < all.len() { &rest.join(" ") } else { text.split_once(first)?.1 };
        is_number.then(|| format!("{number}:{list}"))
    }

    fn end_position(&mut self, entries: &mut Vec<Entry>) {
        let lines = core::mem::take(&mut self.unfinished);
        let Some(first) = lines.first() else { return };
        let position = Vec::from_iter(lines.iter().map(|line| line.text.as_str())).join("\n");
        let written = match self.puzzle.places().is_none() && has_columns(&position) {
            true => Err(Error::BadCase(message!(error_unnamed_columns))),
            false => Ok(WrittenCase { puzzle: self.puzzle, position, goal: String::new() }),
        };
        self.cases_found += 1;
        entries.push(Entry::Case(Case { line: first.number, written }));
    }
}

fn skipped_count(line: Line) -> Entry {
    let why = message!(cases_count_skipped, number = excerpt(line.text.trim()));
    Entry::Skipped { line: line.number, why }
}

/// Whether a line has a whole list in one cell and something in another, all of which a stack would
/// take as pieces.
fn has_columns(line: &str) -> bool {
    let cells = line.split(['\t', '"']).map(|cell| words(cell).count()).filter(|&count| count > 0);
    cells.clone().count() > 1 && cells.max() > Some(1)
}

/// Whether a text that is not a position begins with two or more that are.
pub(crate) fn has_several(puzzle: Puzzle, text: &str, goal: &Goal) -> bool {
    const LINES_TRIED: usize = 60;
    let mut positions = Positions::new(puzzle);
    let mut entries = Vec::new();
    for (number, line) in (1..=LINES_TRIED).zip(text.lines()) {
        positions.push(number, line, &mut entries);
    }
    positions.finish(&mut entries);
    let board = |entry: &Entry| {
        let Entry::Case(Case { written: Ok(written), .. }) = entry else { return None };
        let list = PieceList::read(puzzle, &written.position, goal, Switches::default()).ok()?;
        Board::checked(puzzle, list.pieces, goal.clone()).ok()
    };
    entries.iter().filter_map(board).filter(|board| board.pieces().len() > 1).count() > 1
}
