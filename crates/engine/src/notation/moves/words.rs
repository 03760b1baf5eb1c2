//! The words of a sequence: moves, names, and the toy's own letters.

use alloc::{format, vec::Vec};

use permuzzle_messages::message;

use super::{
    names::{Name, Names},
    reader::Reader,
};
use crate::{
    notation::{Letter, Notation, Token},
    rules::{Puzzle, dispatch},
    values::{Error, Move, excerpt, invalid, whole_number},
};

/// Each means what its first letter does.
const SPELT_LETTERS: [&str; 6] = ["up", "down", "left", "right", "flip", "turn"];

pub(super) struct Word {
    /// The first token of its last letter. A power or prime after the word applies from there.
    pub last_part: usize,
    pub is_listable: bool,
}

/// A part of a word such as `R2DL` or `xyx`.
enum Part<'a> {
    Letter(Letter),
    Name(&'a Name),
}

impl Reader<'_> {
    /// Adds the tokens of a word that began at character `at`, taking any `(4)` that belongs to it.
    pub fn push_word(&mut self, word: &str, names: &Names, at: usize) -> Result<Word, Error> {
        let index = word.eq_ignore_ascii_case("f").then(|| self.cursor.take_number_in('(', ')'));
        let word = index.flatten().map_or(word.into(), |index| format!("{word}{index}"));
        let parts = read_parts(self.puzzle, &word, names).ok_or_else(|| self.not_a_move(&word))?;
        let mut last_part = self.tokens.len();
        for (number, part) in (1..).zip(&parts) {
            last_part = self.tokens.len();
            match part {
                Part::Letter(Letter { token, times }) => {
                    self.has_letters |= !matches!(token, Token::Move(_));
                    (0..*times).try_for_each(|_| self.push(*token))?;
                }
                Part::Name(name) => {
                    let shift =
                        (number == parts.len()).then(|| self.cursor.take_number_in('(', ')'));
                    self.push_name(name, shift.flatten(), at)?;
                }
            }
        }
        // Whoever has defined moves by their cycles means `[T, R]` as a commutator.
        let is_listable = match parts[..] {
            [Part::Letter(Letter { token: Token::Move(Move::Named(_)), .. })] => false,
            [Part::Letter(Letter { token, .. })] => self.is_move(token),
            _ => false,
        };
        Ok(Word { last_part, is_listable })
    }

    /// A name does the same wherever it is played, so `x = TR; x^2` is `TRTR`.
    fn push_name(&mut self, name: &Name, shift: Option<i64>, at: usize) -> Result<(), Error> {
        name.notes.clauses.iter().for_each(|note| self.notes.add(note.clone()));
        self.has_letters |= name.has_letters;
        if matches!(name.tokens.last(), Some(Token::Slide(_))) {
            self.notes.add(message!(reading_name_slides));
        }
        let puzzle = self.puzzle;
        let shifted = |mv, shift| dispatch!(puzzle, kind => kind.shifted(mv, shift, at));
        name.tokens.iter().try_for_each(|&token| {
            self.push(match (token, shift) {
                (Token::Move(mv), Some(shift)) => Token::Move(shifted(mv, shift)?),
                (Token::Relative(mv), Some(shift)) => Token::Relative(shifted(mv, shift)?),
                _ => token,
            })
        })
    }

    fn is_move(&self, token: Token) -> bool {
        dispatch!(self.puzzle, kind => kind.counts_as_move(token))
    }

    fn not_a_move(&self, word: &str) -> Error {
        invalid!(
            error_not_a_move,
            number = self.tokens.iter().filter(|&&token| self.is_move(token)).count() + 1,
            text = excerpt(word),
            form = dispatch!(self.puzzle, kind => kind.move_form())
        )
    }
}

/// A word that is one plain move, such as `f3`.
pub(super) fn read_move(puzzle: &Puzzle, word: &str) -> Option<Move> {
    dispatch!(puzzle, kind => kind.read_move(word))
}

/// A word is a name, a move, a letter that is spelt out, or letters and one-letter names.
fn read_parts<'a>(puzzle: &Puzzle, word: &str, names: &'a Names) -> Option<Vec<Part<'a>>> {
    if let Some(name) = names.get(word) {
        return Some([Part::Name(name)].into());
    }
    if let Some(mv) = read_move(puzzle, word) {
        return Some([Part::Letter(Letter { token: Token::Move(mv), times: 1 })].into());
    }
    let read_letter = |letter: char, number| {
        dispatch!(puzzle, kind => kind.read_letter(letter, number)).map(Part::Letter)
    };
    if SPELT_LETTERS.iter().any(|spelt| spelt.eq_ignore_ascii_case(word)) {
        let letter = read_letter(word.chars().next()?, None);
        // A custom puzzle's L need have nothing to do with left.
        let is_own =
            |part: &Part| !matches!(part, Part::Letter(Letter { token: Token::Move(_), .. }));
        return Some([letter.filter(is_own)?].into());
    }
    let mut parts = Vec::new();
    let mut rest = word;
    while let Some(letter) = rest.chars().next() {
        let (written, after_letter) = rest.split_at(letter.len_utf8());
        rest = after_letter.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = whole_number(&after_letter[..after_letter.len() - rest.len()]);
        let name = names.get(written).filter(|_| number.is_none()).map(Part::Name);
        parts.push(name.or_else(|| read_letter(letter, number))?);
    }
    (!parts.is_empty()).then_some(parts)
}
