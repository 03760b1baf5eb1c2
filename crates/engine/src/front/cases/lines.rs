//! The lines of a text, joined where a quote or a bracket runs on.

use alloc::{string::String, vec::Vec};
use core::mem;

use super::record::{Content, Record};
use crate::{
    notation::{CLOSERS, OPENERS, without_comment},
    values::{check_text, limits},
};

#[derive(Default)]
pub(super) struct Lines {
    /// How many lines have ended.
    count: usize,
    /// The line that has not ended, cut short just past the limit on a text.
    current: String,
    is_after_return: bool,
    is_in_comment: bool,
    open: Option<OpenRecord>,
    records: Vec<Record>,
}

/// The lines of a record whose quote or bracket is not yet closed.
struct OpenRecord {
    mark: Mark,
    line: usize,
    text: String,
}

#[derive(Clone, Copy)]
enum Mark {
    Quote,
    Bracket,
}

impl Lines {
    pub fn push(&mut self, text: &str, is_end: bool) -> Vec<Record> {
        for c in text.chars() {
            let is_after_return = mem::replace(&mut self.is_after_return, c == '\r');
            match c {
                '\n' if is_after_return => {}
                '\n' | '\r' => self.end_line(),
                '\u{feff}' if self.current.is_empty() => {}
                _ if self.current.len() > limits::TEXT_BYTES => {}
                _ => self.current.push(c),
            }
        }
        if is_end {
            self.end_line();
            self.give_up_open_record();
        }
        mem::take(&mut self.records)
    }

    fn end_line(&mut self) {
        self.count += 1;
        let text = mem::take(&mut self.current);
        if let Some(open) =
            self.open.as_mut().filter(|open| open.is_continued_by(&text, self.count))
        {
            open.text.extend(["\n", &text]);
            match Mark::left_open_in(&open.text) {
                Some(mark) => open.mark = mark,
                None => self.close_open_record(),
            }
            return;
        }
        self.give_up_open_record();
        match Mark::left_open_in(&text).filter(|_| !is_comment(&text)) {
            Some(mark) => self.open = Some(OpenRecord { mark, line: self.count, text }),
            None => self.add(self.count, text),
        }
    }

    fn close_open_record(&mut self) {
        if let Some(OpenRecord { line, text, .. }) = self.open.take() {
            self.add(line, text);
        }
    }

    /// A mark that is never closed is a slip, so each line is a record after all.
    fn give_up_open_record(&mut self) {
        if let Some(OpenRecord { line, text, .. }) = self.open.take() {
            (line..).zip(text.split('\n')).for_each(|(line, text)| self.add(line, text.into()));
        }
    }

    fn add(&mut self, line: usize, text: String) {
        let was_in_comment = mem::replace(&mut self.is_in_comment, is_comment(&text));
        let content = match check_text(&text) {
            _ if self.is_in_comment && was_in_comment => return,
            _ if self.is_in_comment => Content::Comment,
            Ok(()) => Content::Text(text),
            Err(error) => Content::Unreadable(error),
        };
        self.records.push(Record { line, content });
    }
}

impl OpenRecord {
    /// Whether the next line may belong to it, and does not open a quote or a bracket of its own.
    fn is_continued_by(&self, text: &str, line: usize) -> bool {
        // A position and its goal fit in these, at a piece a line.
        const MOST_LINES: usize = 2 * *limits::STACK.end() + 2;
        const MOST_BYTES: usize = 16 * MOST_LINES;
        let opens_its_own = match self.mark {
            Mark::Quote => text.split_once('"').is_some_and(|(_, after)| {
                after.starts_with(|c: char| !c.is_whitespace() && !",;|\"".contains(c))
            }),
            Mark::Bracket => brackets(text).next().is_some_and(|c| OPENERS.contains(&c)),
        };
        !opens_its_own && line - self.line < MOST_LINES && self.text.len() + text.len() < MOST_BYTES
    }
}

impl Mark {
    fn left_open_in(text: &str) -> Option<Self> {
        if !text.matches('"').count().is_multiple_of(2) {
            return Some(Self::Quote);
        }
        let last = text.split('\n').flat_map(brackets).next_back()?;
        OPENERS.contains(&last).then_some(Self::Bracket)
    }
}

fn brackets(line: &str) -> impl DoubleEndedIterator<Item = char> {
    without_comment(line).chars().filter(|c| OPENERS.contains(c) || CLOSERS.contains(c))
}

/// Whether a line is only a comment. A spreadsheet may have put it in quotes.
fn is_comment(line: &str) -> bool {
    let text = line.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
    !text.is_empty() && without_comment(text).is_empty()
}
