//! Brackets, powers, inverses and commutators, which are written out as they are read.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use permuzzle_messages::message;

use super::{cursor::PRODUCT_MARKS, names::Names, reader::Reader, words::Word};
use crate::{
    notation::Notation,
    rules::dispatch,
    values::{Error, invalid, limits},
};

/// A move, a name or a bracket, with any `'` and power after it.
pub(super) struct Item {
    /// The index of its first token.
    start: usize,
    /// Whether it is written as a program would print a move in a list.
    is_listable: bool,
}

#[derive(Default)]
struct Bracket {
    items: Vec<Item>,
    /// For each comma, how many items come before it.
    commas: Vec<usize>,
    has_quotes: bool,
}

impl Bracket {
    /// The first token after the comma, if one comma divides the bracket in two.
    fn second_half(&self) -> Option<usize> {
        let [comma] = self.commas[..] else { return None };
        self.items.get(comma).filter(|_| comma > 0).map(|item| item.start)
    }

    /// Whether it is just how a program prints two moves.
    fn is_list_of_two(&self) -> bool {
        self.items.len() == 2 && (self.has_quotes || self.items.iter().all(|item| item.is_listable))
    }
}

impl Reader<'_> {
    /// Returns whether there is any more to read.
    pub fn skip_to_item(&mut self) -> bool {
        self.take_separators();
        self.cursor.peek().is_some()
    }

    fn take_separators(&mut self) -> String {
        let at = self.cursor.at();
        let separators = self.cursor.take_separators();
        // `2 . . . 5` is a range.
        if let Some(index) = separators.find(". .") {
            self.doubt.get_or_insert(invalid!(
                error_stray_mark,
                mark = ".",
                at = at + separators[..index].chars().count()
            ));
        }
        if separators.contains(PRODUCT_MARKS) && self.cursor.peek().is_some() {
            self.notes.add(message!(reading_product));
        }
        separators
    }

    pub fn read_item(&mut self, names: &Names, depth: usize) -> Result<Item, Error> {
        let start = self.tokens.len();
        if let Some(word) = self.cursor.take_quoted_word() {
            self.push_word(&word, names, self.cursor.at())?;
            return Ok(Item { start, is_listable: true });
        }
        let word = self.read_atom(names, depth)?;
        let has_prime = self.cursor.take('\'');
        let power = self.cursor.take_power()?;
        if !has_prime && power.is_none() {
            return Ok(Item { start, is_listable: word.is_some_and(|word| word.is_listable) });
        }
        let last_part = word.map_or(start, |word| word.last_part);
        if last_part > start {
            self.notes.add(message!(reading_last_letter));
        }
        self.raise(last_part, power.unwrap_or(1) * if has_prime { -1 } else { 1 })?;
        Ok(Item { start, is_listable: false })
    }

    /// Returns the word, if that is what the atom is.
    fn read_atom(&mut self, names: &Names, depth: usize) -> Result<Option<Word>, Error> {
        let at = self.cursor.at();
        match self.cursor.peek() {
            Some('(') => drop(self.read_bracket(names, depth)?),
            Some('[') => self.read_square_bracket(names, depth)?,
            Some(')' | ']') => return Err(invalid!(error_unmatched_bracket, at)),
            Some(mark @ ('\'' | '=')) => {
                return Err(invalid!(error_stray_mark, mark = String::from(mark), at));
            }
            _ if self.cursor.is_at_power() => return Err(invalid!(error_bad_repeat, at)),
            _ => {
                if self.cursor.is_at_count() {
                    self.notes.add(message!(reading_number_is_move));
                    self.doubt.get_or_insert(invalid!(error_count_or_move, at));
                }
                let word = self.cursor.take_word();
                if !matches!(&*word, "conj" | "comm") || self.cursor.peek() != Some('(') {
                    return self.push_word(&word, names, at).map(Some);
                }
                self.read_function(word == "comm", at, names, depth)?;
            }
        }
        Ok(None)
    }

    fn read_bracket(&mut self, names: &Names, depth: usize) -> Result<Bracket, Error> {
        if depth == limits::BRACKET_DEPTH {
            return Err(invalid!(error_brackets_too_deep));
        }
        let opened = self.cursor.at();
        let (opener, closer) =
            if self.cursor.peek() == Some('[') { ('[', ']') } else { ('(', ')') };
        self.cursor.take(opener);
        let mut bracket = Bracket::default();
        loop {
            let separators = self.take_separators();
            bracket.has_quotes |= separators.contains('"');
            bracket.commas.extend(separators.contains(',').then_some(bracket.items.len()));
            if self.cursor.take(closer) {
                return Ok(bracket);
            }
            self.cursor.peek().ok_or_else(|| invalid!(error_unmatched_bracket, at = opened))?;
            bracket.items.push(self.read_item(names, depth + 1)?);
        }
    }

    /// `[a, b]` is a commutator, unless it is a plain list or the puzzle has no inverses.
    fn read_square_bracket(&mut self, names: &Names, depth: usize) -> Result<(), Error> {
        let start = self.tokens.len();
        let bracket = self.read_bracket(names, depth)?;
        let Some(middle) = bracket.second_half().filter(|_| self.check_invertible().is_ok()) else {
            return Ok(());
        };
        if bracket.is_list_of_two() {
            self.notes.add(message!(reading_list_of_two));
            return Ok(());
        }
        self.notes.add(message!(reading_commutator));
        self.push_inverses(start, middle, true)
    }

    /// Reads the bracket of `conj(a, b)`, which is `a b a'`, or of `comm(a, b)`, `a b a' b'`.
    fn read_function(
        &mut self,
        is_commutator: bool,
        at: usize,
        names: &Names,
        depth: usize,
    ) -> Result<(), Error> {
        let start = self.tokens.len();
        let bracket = self.read_bracket(names, depth)?;
        let middle = match &bracket.items[..] {
            [_, second] => second.start,
            _ => bracket.second_half().ok_or_else(|| invalid!(error_bad_pair, at))?,
        };
        self.push_inverses(start, middle, is_commutator)
    }

    /// Follows `a b`, which begin at `start` and `middle`, with `a'`, and in a commutator `b'`.
    fn push_inverses(
        &mut self,
        start: usize,
        mut middle: usize,
        is_commutator: bool,
    ) -> Result<(), Error> {
        if self.is_mixed(start) {
            let second = self.tokens.split_off(middle);
            self.make_relative(start)?;
            middle = self.tokens.len();
            self.tokens.extend(second);
            self.make_relative(middle)?;
        }
        let end = self.tokens.len();
        self.push_inverse(start..middle)?;
        if is_commutator { self.push_inverse(middle..end) } else { Ok(()) }
    }

    fn push_copy(&mut self, mut part: Range<usize>) -> Result<(), Error> {
        part.try_for_each(|index| self.push(self.tokens[index]))
    }

    fn push_inverse(&mut self, part: Range<usize>) -> Result<(), Error> {
        let first = self.tokens.len();
        self.push_copy(part)?;
        self.raise(first, -1)
    }

    /// Raises the tokens from `first` on to a power, which is not 0.
    fn raise(&mut self, first: usize, power: i64) -> Result<(), Error> {
        if self.is_mixed(first) {
            self.make_relative(first)?;
        }
        let once = first..self.tokens.len();
        for _ in (1..power.abs()).take_while(|_| !once.is_empty()) {
            self.push_copy(once.clone())?;
        }
        if power < 0 {
            self.check_invertible()?;
            self.tokens[first..].reverse();
            self.tokens[first..].iter_mut().for_each(|token| *token = token.inverse());
        }
        Ok(())
    }

    fn check_invertible(&self) -> Result<(), Error> {
        dispatch!(self.puzzle, kind => kind.check_invertible())
    }
}
