use alloc::{string::String, vec::Vec};

use permuzzle_messages::english;

use super::{
    Definition, Switches,
    characters::plain,
    letters::{Token, resolve, spelled},
    whole_number,
};
use crate::{
    Board, Error, Move, Piece, Puzzle,
    error::excerpt,
    limits,
    rules::{End, backspin::FACE_SLOTS},
};

/// Reads moves, expanding names and repeats such as `(f0 f1)^3`. Playing them shows whether they
/// are legal.
pub fn read_moves(puzzle: Puzzle, text: &str) -> Result<Vec<Move>, Error> {
    resolve(puzzle, None, &read_tokens(puzzle, text, &mut Vec::new())?)
}

/// As [`read_moves`], for a text that a person wrote to be played on `board`, with some names
/// already defined. Those that the text defines are added.
pub fn read_sequence(
    board: &Board,
    text: &str,
    definitions: &mut Vec<Definition>,
    switches: Switches,
) -> Result<Vec<Move>, Error> {
    let puzzle = board.puzzle();
    resolve(puzzle, Some((board, switches)), &read_tokens(puzzle, text, definitions)?)
}

fn read_tokens(
    puzzle: Puzzle,
    text: &str,
    definitions: &mut Vec<Definition>,
) -> Result<Vec<Token>, Error> {
    limits::check_text(text)?;
    let chars: Vec<char> = text.chars().map(plain).collect();
    let mut reader = Reader { puzzle, chars: &chars, next: 0, moves: Vec::new(), definitions };
    while reader.skip_separators().is_some() {
        if !reader.read_definition()? {
            reader.read_item(0)?;
        }
    }
    Ok(reader.moves)
}

struct Reader<'a> {
    puzzle: Puzzle,
    chars: &'a [char],
    next: usize,
    /// Slides of beads are among these, though they are not moves.
    moves: Vec<Token>,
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
        let (start, name) = (self.next, self.take_word());
        self.take_while(char::is_whitespace);
        if !self.take('=') {
            self.next = start;
            return Ok(false);
        }
        self.check_name(&name)?;
        let (next, source) = (self.next, self.take_while(|c| !";\n\r".contains(c)));
        if self.definitions.len() == limits::NAMES || source.len() > limits::DEFINITION_BYTES {
            return Err(Error::DefinitionLimit);
        }
        let (puzzle, chars) = (self.puzzle, &self.chars[..self.next]);
        let mut body =
            Reader { puzzle, chars, next, moves: Vec::new(), definitions: self.definitions };
        while body.skip_separators().is_some() {
            body.read_item(0)?;
        }
        let moves = resolve(puzzle, None, &body.moves)?;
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
        let first = self.moves.len();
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
            let (once, count) = (first..self.moves.len(), count.ok_or(Error::BadRepeat(at))?);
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
        let (opened, mut starts) = (self.next, Vec::new());
        loop {
            self.skip_separators().ok_or(Error::UnmatchedBracket(opened))?;
            if self.take(closer) {
                return Ok(starts);
            }
            starts.push(self.moves.len());
            self.read_item(depth + 1)?;
        }
    }

    fn read_word(&mut self, depth: usize) -> Result<(), Error> {
        let (at, mut word) = (self.next + 1, self.take_word());
        if matches!(&*word, "conj" | "comm") && self.peek() == Some('(') {
            let [a, b] = self.read_bracket(depth)?[..] else { return Err(Error::BadPair(at)) };
            let parts = [a..b, b..self.moves.len()];
            return parts.into_iter().take(if word == "conj" { 1 } else { 2 }).try_for_each(
                |part| {
                    let first = self.moves.len();
                    self.copy(part)?;
                    self.invert(first)
                },
            );
        }
        if let Some(index) = self.definitions.iter().position(|known| known.name == word) {
            let shift = self.bracketed_number();
            for i in 0..self.definitions[index].moves.len() {
                let mv = self.definitions[index].moves[i];
                self.push(Token::Move(
                    shift.map_or(Ok(mv), |shift| shifted(self.puzzle, mv, shift, at))?,
                ))?;
            }
            return Ok(());
        }
        if word.eq_ignore_ascii_case("f") {
            word.extend(self.bracketed_number().map(|index| alloc::format!("{index}")));
        }
        if let Some(mv) = read_move(self.puzzle, &word) {
            return self.push(Token::Move(mv));
        }
        let letters = spelled(self.puzzle, &word).ok_or_else(|| Error::NotAMove {
            number: self.moves.iter().filter(|token| self.is_move(token)).count() + 1,
            text: excerpt(&word),
            form: form(self.puzzle),
        })?;
        letters
            .into_iter()
            .try_for_each(|(token, count)| (0..count).try_for_each(|_| self.push(token)))
    }

    fn is_move(&self, token: &Token) -> bool {
        !matches!((token, self.puzzle), (Token::Slide(_), Puzzle::Beads(_)))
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
        if self.moves.len() == ROOM_FOR_SLIDES * limits::MOVES {
            return Err(Error::TooManyMoves);
        }
        self.moves.push(token);
        Ok(())
    }

    fn copy(&mut self, mut part: core::ops::Range<usize>) -> Result<(), Error> {
        part.try_for_each(|index| self.push(self.moves[index]))
    }

    /// A ball's move is named by its slot, so its inverse depends on the hole.
    fn invert(&mut self, first: usize) -> Result<(), Error> {
        self.moves[first..].reverse();
        self.moves[first..].iter_mut().for_each(|token| *token = token.inverse());
        if self.puzzle == Puzzle::Backspin { Err(Error::NoInverse) } else { Ok(()) }
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;\"".contains(c)
}

fn shifted(puzzle: Puzzle, mv: Move, shift: i64, at: usize) -> Result<Move, Error> {
    let (Puzzle::Beads(track), Move::Turn(start)) = (puzzle, mv) else {
        return Err(Error::NoShift(at));
    };
    let (start, flips) = (start as i64 + shift, track.flips() as i64);
    match track.is_oval() || (0..flips).contains(&start) {
        true => Ok(Move::Turn(start.rem_euclid(flips) as usize)),
        false => Err(Error::ShiftPastEnd { at, last: track.flips() - 1 }),
    }
}

fn read_move(puzzle: Puzzle, word: &str) -> Option<Move> {
    let (letter, digits) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
    let number = whole_number(digits).filter(|&number| number <= limits::LABEL)? as usize;
    match (puzzle, letter) {
        (Puzzle::Beads(_), "f" | "F") => Some(Move::Turn(number)),
        (Puzzle::Tiles(_), "") => Some(Move::Tile(number as Piece)),
        (Puzzle::Stack(stack), "") if !stack.shelf => Some(Move::Flip(End::Top, number)),
        (Puzzle::Stack(stack), "l" | "L") if stack.shelf => Some(Move::Flip(End::Left, number)),
        (Puzzle::Stack(stack), "r" | "R") if stack.shelf => Some(Move::Flip(End::Right, number)),
        (Puzzle::Backspin, "a" | "A") if number < FACE_SLOTS => Some(Move::Ball(number)),
        (Puzzle::Backspin, "b" | "B") if number < FACE_SLOTS => {
            Some(Move::Ball(FACE_SLOTS + number))
        }
        _ => None,
    }
}

fn form(puzzle: Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Beads(_) => english!(beads_move_form),
        Puzzle::Tiles(_) => english!(tiles_move_form),
        Puzzle::Stack(stack) if stack.shelf => english!(stack_move_form_books),
        Puzzle::Stack(_) => english!(stack_move_form_pancakes),
        Puzzle::Backspin => english!(backspin_move_form),
    }
}
