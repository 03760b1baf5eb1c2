//! The bare positions of one puzzle: each on a line, or in rows, with perhaps counts and titles
//! between them.

use alloc::{format, string::String, vec::Vec};

use permuzzle_messages::message;

use super::{
    Case, Entry,
    case::WrittenCase,
    line::{Kind, Layout, Line},
};
use crate::{
    Board, Error, Goal, Puzzle,
    error::excerpt,
    notation::{PieceList, Switches, whole_number, words},
};

pub(super) struct Positions {
    layout: Layout,
    pub is_numbered: bool,
    cases_found: usize,
    /// Whether the file began with a count, as a contest's does.
    has_count: bool,
    /// A line of that kind, until the next one is seen.
    lone_number: Option<Line>,
    /// The rows so far of a position that is not yet whole.
    unfinished: Vec<Line>,
}

impl Positions {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            layout: Layout::of(puzzle),
            is_numbered: false,
            cases_found: 0,
            has_count: false,
            lone_number: None,
            unfinished: Vec::new(),
        }
    }

    pub fn push(&mut self, number: usize, written: &str, entries: &mut Vec<Entry>) {
        let line = self.layout.read_line(number, written);
        if !matches!(line.kind, Kind::Empty | Kind::Decoration) {
            self.settle_lone_number(Some(&line), entries);
        }
        let is_between_cases = self.unfinished.is_empty();
        match line.kind {
            Kind::Decoration => {}
            Kind::Empty => self.end_position(entries),
            Kind::Heading => self.skip_title(&line, entries),
            Kind::Position => self.add_position(line, entries),
            _ if !is_between_cases => self.add_row(line, entries),
            Kind::Words if self.cases_found == 0 => self.skip_title(&line, entries),
            Kind::Words => self.add_position(line, entries),
            Kind::Size => {}
            Kind::LoneNumber(_) => self.lone_number = Some(line),
            Kind::Row => self.add_row(line, entries),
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

    fn skip_title(&mut self, line: &Line, entries: &mut Vec<Entry>) {
        self.end_position(entries);
        let why = message!(reading_title, title = excerpt(line.text.trim()));
        entries.push(Entry::Skipped { line: line.number, why });
    }

    /// It is pieces, or else it is skipped as a count, a size or the number of a case.
    fn settle_lone_number(&mut self, next: Option<&Line>, entries: &mut Vec<Entry>) {
        let Some(lone @ Line { kind: Kind::LoneNumber(value), .. }) = self.lone_number.take()
        else {
            return;
        };
        let Layout { puzzle, rows, width } = self.layout;
        let is_first = self.cases_found == 0 && !self.has_count;
        let is_next_lone = next.is_some_and(|next| matches!(next.kind, Kind::LoneNumber(_)));
        let is_pieces = match (puzzle.places(), next) {
            // `123` is a row of tiles if the next line is as short.
            (Some(_), Some(next)) => {
                rows > 1 && lone.text.len() == width && next.text.len() <= width
            }
            (Some(_), None) => false,
            // The size of the next stack.
            (None, Some(next)) if next.pieces == Some(value) && !is_next_lone => false,
            // The number of cases, unless the stacks are written as `312`.
            (None, Some(next)) if is_first => {
                is_next_lone && lone.pieces.min(next.pieces) > Some(1)
            }
            // A stack, or the 0 that ends a contest's file.
            (None, _) => value > 0,
        };
        if is_pieces {
            return self.add_row(lone, entries);
        }
        self.has_count |= is_first;
        entries.push(skipped_count(lone));
    }

    fn add_position(&mut self, line: Line, entries: &mut Vec<Entry>) {
        self.end_position(entries);
        self.add_row(line, entries);
        self.end_position(entries);
    }

    fn add_row(&mut self, mut line: Line, entries: &mut Vec<Entry>) {
        if self.unfinished.is_empty()
            && let Some(marked) = self.with_number_marked(&line)
        {
            line.text = marked;
        }
        self.unfinished.push(line);
        if self.unfinished.len() == self.layout.rows {
            self.end_position(entries);
        }
    }

    /// The line with a colon after its first number, if that is a count or the number of the case.
    fn with_number_marked(&self, Line { text, pieces, .. }: &Line) -> Option<String> {
        let all = Vec::from_iter(words(text));
        let (first, mut rest) = all.split_first()?;
        let number = whole_number(first)? as usize;
        let is_in_turn = (self.cases_found..=self.cases_found + 1).contains(&number);
        let is_number = match self.layout.puzzle.places() {
            _ if self.is_numbered => true,
            // Benchmark sets put figures after each board. Any among the tiles would show.
            Some(places) if rest.len() > places && self.layout.puzzle.has_hole() && is_in_turn => {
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
        let written = match self.layout.puzzle.places().is_none() && has_columns(&position) {
            true => Err(Error::BadCase(message!(error_unnamed_columns))),
            false => Ok(WrittenCase { puzzle: self.layout.puzzle, position, goal: String::new() }),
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
    const LONGEST_LINE: usize = 5_000;
    let mut positions = Positions::new(puzzle);
    let mut entries = Vec::new();
    let lines = text.lines().take_while(|line| line.len() <= LONGEST_LINE);
    for (number, line) in (1..=LINES_TRIED).zip(lines) {
        positions.push(number, line, &mut entries);
    }
    positions.finish(&mut entries);
    let board = |entry: &Entry| {
        let Entry::Case(Case { written: Ok(written), .. }) = entry else { return None };
        let list = PieceList::read(puzzle, &written.position, goal, Switches::default()).ok()?;
        Board::new(puzzle, list.pieces, goal.clone()).ok()
    };
    entries.iter().filter_map(board).filter(|board| board.pieces().len() > 1).count() > 1
}
