//! The characters of a sequence of moves: its separators, words, shifts and powers.

use alloc::string::String;

use crate::values::{Error, invalid, whole_number};

/// Marks that are written between the factors of a product.
pub(super) const PRODUCT_MARKS: [char; 4] = ['*', '.', '·', '⋅'];
const SUPERSCRIPT_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const SUPERSCRIPT_MINUS: char = '⁻';

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    chars: &'a [char],
    next: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(chars: &'a [char]) -> Self {
        Self { chars, next: 0 }
    }

    /// The number of the next character, from 1.
    pub fn at(self) -> usize {
        self.next + 1
    }

    pub fn peek(self) -> Option<char> {
        self.chars.get(self.next).copied()
    }

    pub fn take(&mut self, c: char) -> bool {
        let is_next = self.peek() == Some(c);
        self.next += usize::from(is_next);
        is_next
    }

    pub fn take_while(&mut self, is_wanted: fn(char) -> bool) -> String {
        self.take_until(|cursor| !cursor.peek().is_some_and(is_wanted))
    }

    fn take_until(&mut self, is_end: impl Fn(Self) -> bool) -> String {
        let first = self.next;
        while self.peek().is_some() && !is_end(*self) {
            self.next += 1;
        }
        self.chars[first..self.next].iter().collect()
    }

    /// Reads something that may not be there. If it is not, nothing is taken.
    pub fn try_read<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// The text up to a semicolon or the end of the line, and a cursor that reads only that.
    pub fn take_statement(&mut self) -> (String, Self) {
        let next = self.next;
        let text = self.take_while(|c| !";\n\r".contains(c));
        (text, Self { chars: &self.chars[..self.next], next })
    }

    pub fn take_separators(&mut self) -> String {
        self.take_until(|cursor| !cursor.is_at_separator())
    }

    pub fn take_word(&mut self) -> String {
        self.take_until(|cursor| {
            let is_mark = cursor.peek().is_some_and(|c| "()[]'=".contains(c));
            is_mark || cursor.is_at_separator() || cursor.is_at_power()
        })
    }

    /// A word in single quotes, as a program prints a list of them.
    pub fn take_quoted_word(&mut self) -> Option<String> {
        self.try_read(|cursor| {
            cursor.take('\'').then_some(())?;
            let word = cursor.take_word();
            (!word.is_empty() && cursor.take('\'')).then_some(word)
        })
    }

    /// `**` is a power, `f0..f3` is not two moves, and nor is `3.5`.
    fn is_at_separator(self) -> bool {
        let Some(c) = self.peek() else { return false };
        let after = self.chars.get(self.next + 1);
        let is_doubled = self.chars[..self.next].last() == Some(&c) || after == Some(&c);
        let is_decimal_point = c == '.' && after.is_some_and(char::is_ascii_digit);
        let is_product = PRODUCT_MARKS.contains(&c) && !is_doubled && !is_decimal_point;
        is_product || c.is_whitespace() || ",;\"".contains(c)
    }

    /// Whether a number begins here that could count or number moves: one that is stuck to a bracket
    /// or a letter, as in `(2 3)2`, `2*(2 3)` and `D(2)`, or the `1.` of a numbered list.
    pub fn is_at_count(mut self) -> bool {
        let before = &self.chars[..self.next];
        let digits = self.take_while(|c| c.is_ascii_digit());
        let after = &self.chars[self.next..];
        let is_first = before.iter().all(|c| c.is_whitespace());
        let follows_item = |before: &[char]| {
            before.iter().rfind(|c| **c != ' ').is_some_and(|c| c.is_alphanumeric())
        };
        !digits.is_empty()
            && match (before, after) {
                ([.., ')' | ']'] | [.., ')' | ']', '*'], _) => true,
                (_, ['(' | '[', ..] | ['*', '(' | '[', ..]) => true,
                ([.., letter, '*'], _) => letter.is_alphabetic(),
                ([before @ .., '('], [')'] | [')', ' ' | ',' | '\n', ..]) => follows_item(before),
                (_, ['.', space, _, ..]) => is_first && digits == "1" && space.is_whitespace(),
                _ => false,
            }
    }

    pub fn is_at_power(self) -> bool {
        match self.chars[self.next..] {
            ['^' | SUPERSCRIPT_MINUS, ..] | ['*', '*', ..] => true,
            [c, ..] => SUPERSCRIPT_DIGITS.contains(&c),
            [] => false,
        }
    }

    /// The power that comes next, if one does. It is never 0.
    pub fn take_power(&mut self) -> Result<Option<i64>, Error> {
        if !self.is_at_power() {
            return Ok(None);
        }
        let at = self.at();
        let power = if self.take('^') || (self.take('*') && self.take('*')) {
            let bracketed = self.take_number_in('(', ')').or_else(|| self.take_number_in('{', '}'));
            bracketed.or_else(|| self.take_number())
        } else {
            self.take_superscript()
        };
        power.filter(|&power| power != 0).map(Some).ok_or_else(|| invalid!(error_bad_repeat, at))
    }

    /// A number in brackets, such as the 4 of `g(4)`.
    pub fn take_number_in(&mut self, opener: char, closer: char) -> Option<i64> {
        self.try_read(|cursor| {
            cursor.take(opener).then_some(())?;
            cursor.take_number().filter(|_| cursor.take(closer))
        })
    }

    fn take_number(&mut self) -> Option<i64> {
        let sign = if self.take('-') { -1 } else { 1 };
        let size = whole_number(&self.take_while(|c| c.is_ascii_digit()))?;
        Some(sign * i64::from(size))
    }

    fn take_superscript(&mut self) -> Option<i64> {
        let sign = if self.take(SUPERSCRIPT_MINUS) { -1 } else { 1 };
        let raised = self.take_while(|c| SUPERSCRIPT_DIGITS.contains(&c));
        let lowered = |c| ('0'..='9').zip(SUPERSCRIPT_DIGITS).find(|pair| pair.1 == c);
        let digits = String::from_iter(raised.chars().filter_map(lowered).map(|pair| pair.0));
        Some(sign * i64::from(whole_number(&digits)?))
    }
}
