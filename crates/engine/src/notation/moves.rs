//! Reading a sequence of moves, with its brackets, repeats, inverses and names.

use alloc::{string::String, vec::Vec};

use super::{Definition, Letter, Switches, Token, characters::plain, whole_number};
use crate::{
    Board, Error, Move, Puzzle,
    error::{check_text, excerpt},
    limits,
    puzzles::dispatch,
    traits::{LetterContext, Notation},
};

/// Reads moves, expanding names and repeats such as `(f0 f1)^3`. Playing them shows whether they
/// are legal.
///
/// ```
/// use permuzzle_engine::notation::{read_moves, write_list};
///
/// let moves = read_moves("topspin".parse()?, "g = f0 f1; g^2 g(4)'")?;
/// assert_eq!(write_list(&moves), "f0,f1,f0,f1,f5,f4");
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub fn read_moves(puzzle: Puzzle, text: &str) -> Result<Vec<Move>, Error> {
    resolve(puzzle, None, &read_tokens(puzzle, text, &mut Vec::new())?)
}

/// As [`read_moves`], for a text that a person wrote to be played on `board`, with some names
/// already defined. Those that the text defines are added.
///
/// ```
/// use permuzzle_engine::{Board, Move, notation::{Switches, read_sequence}};
///
/// let board = Board::read("tiles-2x2".parse()?, "1 2 / 3 0", "")?;
/// let moves = read_sequence(&board, "DR", &mut Vec::new(), Switches::default())?;
/// assert_eq!(moves, [Move::Tile(2), Move::Tile(1)]);
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub fn read_sequence(
    board: &Board,
    text: &str,
    definitions: &mut Vec<Definition>,
    switches: Switches,
) -> Result<Vec<Move>, Error> {
    let puzzle = board.puzzle();
    let context =
        LetterContext { pieces: board.pieces(), letters_move_blank: switches.letters_move_blank };
    resolve(puzzle, Some(context), &read_tokens(puzzle, text, definitions)?)
}

fn read_tokens(
    puzzle: Puzzle,
    text: &str,
    definitions: &mut Vec<Definition>,
) -> Result<Vec<Token>, Error> {
    check_text(text)?;
    let chars: Vec<char> = text.chars().map(plain).collect();
    let mut reader = Reader { puzzle, chars: &chars, next: 0, tokens: Vec::new(), definitions };
    while reader.skip_separators().is_some() {
        if !reader.read_definition()? {
            reader.read_item(0)?;
        }
    }
    Ok(reader.tokens)
}

struct Reader<'a> {
    puzzle: Puzzle,
    chars: &'a [char],
    next: usize,
    tokens: Vec<Token>,
    definitions: &'a mut Vec<Definition>,
}

impl Reader<'_> {
    fn peek(&self) -> Option<char> {
        self.chars.get(self.next).copied()
    }

    fn take(&mut self, c: char) -> bool {
        let is_next = self.peek() == Some(c);
        self.next += usize::from(is_next);
        is_next
    }

    fn take_while(&mut self, is_wanted: fn(char) -> bool) -> String {
        let taken: String = self.chars[self.next..].iter().take_while(|&&c| is_wanted(c)).collect();
        self.next += taken.chars().count();
        taken
    }

    fn take_word(&mut self) -> String {
        self.take_while(|c| !is_separator(c) && !"()[]^'=".contains(c))
    }

    fn skip_separators(&mut self) -> Option<char> {
        self.take_while(is_separator);
        self.peek()
    }

    /// Reads `name = moves`, up to a semicolon or the end of the line, if that is what comes next.
    fn read_definition(&mut self) -> Result<bool, Error> {
        let start = self.next;
        let name = self.take_word();
        self.take_while(char::is_whitespace);
        if !self.take('=') {
            self.next = start;
            return Ok(false);
        }
        self.check_name(&name)?;
        let next = self.next;
        let source = self.take_while(|c| !";\n\r".contains(c));
        if self.definitions.len() == limits::NAMES || source.len() > limits::DEFINITION_BYTES {
            return Err(Error::DefinitionLimit);
        }
        let puzzle = self.puzzle;
        let chars = &self.chars[..self.next];
        let mut body =
            Reader { puzzle, chars, next, tokens: Vec::new(), definitions: self.definitions };
        while body.skip_separators().is_some() {
            body.read_item(0)?;
        }
        let moves = resolve(puzzle, None, &body.tokens)?;
        if moves.is_empty() {
            return Err(Error::EmptyDefinition(name));
        }
        let stored: usize = self.definitions.iter().map(|earlier| earlier.moves.len()).sum();
        if stored + moves.len() > limits::MOVES {
            return Err(Error::TooManyMoves);
        }
        let words =
            source.split(|c: char| c.is_whitespace() || c == '"').filter(|word| !word.is_empty());
        self.definitions.push(Definition { name, source: Vec::from_iter(words).join(" "), moves });
        Ok(true)
    }

    fn check_name(&self, name: &str) -> Result<(), Error> {
        let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric())
            && name.len() <= limits::NAME_LENGTH;
        let is_taken = ["f", "F", "conj", "comm"].contains(&name)
            || read_move(self.puzzle, name).is_some()
            || self.definitions.iter().any(|earlier| earlier.name == name);
        match (is_word, is_taken) {
            (false, _) => Err(Error::BadName(excerpt(name))),
            (_, true) => Err(Error::NameTaken(name.into())),
            _ => Ok(()),
        }
    }

    /// Reads a move, a name or a bracket, with any `'` and `^` after it.
    fn read_item(&mut self, depth: usize) -> Result<(), Error> {
        let first = self.tokens.len();
        match self.peek() {
            Some('(' | '[') => drop(self.read_bracket(depth)?),
            Some(')' | ']') => return Err(Error::UnmatchedBracket(self.next + 1)),
            Some('^') => return Err(Error::BadRepeat(self.next + 1)),
            Some(mark @ ('\'' | '=')) => return Err(Error::StrayMark { mark, at: self.next + 1 }),
            _ => self.read_word(depth)?,
        }
        let mut is_inverse = self.take('\'');
        if self.take('^') {
            let at = self.next;
            is_inverse ^= self.take('-');
            let count = whole_number(&self.take_word()).filter(|&count| count > 0);
            let once = first..self.tokens.len();
            let count = count.ok_or(Error::BadRepeat(at))?;
            for _ in (1..count).take_while(|_| !once.is_empty()) {
                self.copy(once.clone())?;
            }
        }
        if is_inverse { self.invert(first) } else { Ok(()) }
    }

    /// Returns where each item inside begins among the moves.
    fn read_bracket(&mut self, depth: usize) -> Result<Vec<usize>, Error> {
        if depth == limits::BRACKET_DEPTH {
            return Err(Error::BracketsTooDeep);
        }
        let closer = if self.peek() == Some('(') { ')' } else { ']' };
        self.next += 1;
        let opened = self.next;
        let mut starts = Vec::new();
        loop {
            self.skip_separators().ok_or(Error::UnmatchedBracket(opened))?;
            if self.take(closer) {
                return Ok(starts);
            }
            starts.push(self.tokens.len());
            self.read_item(depth + 1)?;
        }
    }

    fn read_word(&mut self, depth: usize) -> Result<(), Error> {
        let at = self.next + 1;
        let mut word = self.take_word();
        if matches!(&*word, "conj" | "comm") && self.peek() == Some('(') {
            return self.read_pair(word == "comm", at, depth);
        }
        if let Some(index) = self.definitions.iter().position(|known| known.name == word) {
            return self.read_name(index, at);
        }
        if word.eq_ignore_ascii_case("f") {
            word.extend(self.bracketed_number().map(|index| alloc::format!("{index}")));
        }
        if let Some(mv) = read_move(self.puzzle, &word) {
            return self.push(Token::Move(mv));
        }
        for letter in read_letters(self.puzzle, &word).ok_or_else(|| self.not_a_move(&word))? {
            (0..letter.times).try_for_each(|_| self.push(letter.token))?;
        }
        Ok(())
    }

    /// Reads the bracket of `conj(a, b)`, which is `a b a'`, or of `comm(a, b)`, `a b a' b'`.
    fn read_pair(&mut self, is_commutator: bool, at: usize, depth: usize) -> Result<(), Error> {
        let [a, b] = self.read_bracket(depth)?[..] else { return Err(Error::BadPair(at)) };
        let parts = [a..b, b..self.tokens.len()];
        for part in parts.into_iter().take(if is_commutator { 2 } else { 1 }) {
            let first = self.tokens.len();
            self.copy(part)?;
            self.invert(first)?;
        }
        Ok(())
    }

    /// Adds the moves of a definition whose name has been read, shifted if a number follows it.
    fn read_name(&mut self, index: usize, at: usize) -> Result<(), Error> {
        let shift = self.bracketed_number();
        for i in 0..self.definitions[index].moves.len() {
            let mut mv = self.definitions[index].moves[i];
            if let Some(shift) = shift {
                mv = dispatch!(self.puzzle, kind => kind.shifted(mv, shift, at))?;
            }
            self.push(Token::Move(mv))?;
        }
        Ok(())
    }

    fn not_a_move(&self, word: &str) -> Error {
        let is_move = |token: &&Token| dispatch!(self.puzzle, kind => kind.counts_as_move(**token));
        Error::NotAMove {
            number: self.tokens.iter().filter(is_move).count() + 1,
            text: excerpt(word),
            form: dispatch!(self.puzzle, kind => kind.move_form()),
        }
    }

    /// The 4 of `g(4)`, if such a bracket comes next.
    fn bracketed_number(&mut self) -> Option<i64> {
        let start = self.next;
        let mut read = || {
            self.take('(').then_some(())?;
            let sign = if self.take('-') { -1 } else { 1 };
            let size = whole_number(&self.take_word())?;
            self.take(')').then_some(sign * i64::from(size))
        };
        read().or_else(|| {
            self.next = start;
            None
        })
    }

    fn push(&mut self, token: Token) -> Result<(), Error> {
        const ROOM_FOR_SLIDES: usize = 4;
        if self.tokens.len() == ROOM_FOR_SLIDES * limits::MOVES {
            return Err(Error::TooManyMoves);
        }
        self.tokens.push(token);
        Ok(())
    }

    fn copy(&mut self, mut part: core::ops::Range<usize>) -> Result<(), Error> {
        part.try_for_each(|index| self.push(self.tokens[index]))
    }

    /// Replaces the tokens from `first` on with those that take them back.
    fn invert(&mut self, first: usize) -> Result<(), Error> {
        self.tokens[first..].reverse();
        self.tokens[first..].iter_mut().for_each(|token| *token = token.inverse());
        dispatch!(self.puzzle, kind => kind.check_invertible())
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;\"".contains(c)
}

/// A word that is one plain move, such as `f3`.
fn read_move(puzzle: Puzzle, word: &str) -> Option<Move> {
    let (prefix, digits) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
    let number = whole_number(digits).filter(|&number| number <= limits::LABEL)? as usize;
    dispatch!(puzzle, kind => kind.read_move(prefix, number))
}

/// A word that is made of the toy's own letters, such as `R2DL`.
fn read_letters(puzzle: Puzzle, word: &str) -> Option<Vec<Letter>> {
    let mut letters = Vec::new();
    let mut rest = word;
    while let Some(letter) = rest.chars().next() {
        let after_letter = &rest[letter.len_utf8()..];
        rest = after_letter.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = whole_number(&after_letter[..after_letter.len() - rest.len()]);
        let letter = letter.to_ascii_uppercase();
        letters.push(dispatch!(puzzle, kind => kind.read_letter(letter, number))?);
    }
    (!letters.is_empty()).then_some(letters)
}

/// The moves that tokens stand for.
fn resolve(
    puzzle: Puzzle,
    context: Option<LetterContext>,
    tokens: &[Token],
) -> Result<Vec<Move>, Error> {
    let plain = |token: &Token| if let Token::Move(mv) = *token { Some(mv) } else { None };
    let moves: Vec<Move> = match tokens.iter().map(plain).collect() {
        Some(moves) => moves,
        None => dispatch!(puzzle, kind => kind.resolve_letters(tokens, context))?,
    };
    if moves.len() > limits::MOVES { Err(Error::TooManyMoves) } else { Ok(moves) }
}
