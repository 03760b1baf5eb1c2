//! Reading `name = moves`.

use alloc::vec::Vec;

use super::{
    cursor::Cursor,
    names::{Name, Names},
    reader::{MOST_TOKENS, Reader},
    resolve::resolve,
    words::read_move,
};
use crate::{
    notation::{Notes, Token},
    rules::{Definition, Puzzle},
    values::{Error, Move, excerpt, invalid, limits},
};

impl Names {
    /// A definition keeps its slides only in its source, so that is read again.
    pub fn of(puzzle: &Puzzle, definitions: &[Definition]) -> Self {
        let mut names = Self { puzzle: puzzle.clone(), names: Vec::new() };
        for Definition { name, source, moves } in definitions {
            let chars = Vec::from_iter(source.chars());
            let read = names.read_name(name, Cursor::new(&chars)).ok();
            names.names.push(read.filter(|read| read.moves == *moves).unwrap_or_else(|| Name {
                name: name.clone(),
                moves: moves.clone(),
                tokens: moves.iter().copied().map(Token::Move).collect(),
                written: moves.len(),
                has_letters: false,
                notes: Notes::default(),
            }));
        }
        names
    }

    /// Reads and adds a definition, if that is what comes next.
    pub fn read_definition(&mut self, cursor: &mut Cursor) -> Result<Option<Definition>, Error> {
        let name = cursor.try_read(|cursor| {
            let name = cursor.take_word();
            cursor.take_while(char::is_whitespace);
            cursor.take('=').then_some(name)
        });
        let Some(name) = name else { return Ok(None) };
        self.check_name(&name)?;
        let (source, body) = cursor.take_statement();
        if self.names.len() == limits::NAMES || source.len() > limits::DEFINITION_BYTES {
            return Err(invalid!(error_definition_limit));
        }
        let read = self.read_name(&name, body)?;
        let moves = read.moves.clone();
        if moves.iter().any(|mv| matches!(mv, Move::Slide(_))) {
            return Err(invalid!(error_letters_in_name));
        }
        self.add(read)?;
        let source = source.trim_matches(|c: char| c.is_whitespace() || c == '"');
        let source = Vec::from_iter(source.split_whitespace()).join(" ");
        Ok(Some(Definition { name, source, moves }))
    }

    /// Reads what follows a definition's `=`.
    fn read_name(&self, name: &str, body: Cursor) -> Result<Name, Error> {
        let mut notes = Notes::default();
        let mut reader = Reader::new(&self.puzzle, body, &mut notes);
        while reader.skip_to_item() {
            reader.read_item(self, 0)?;
        }
        let written = reader.tokens.len();
        let moves = resolve(&self.puzzle, None, &reader.tokens)?;
        if self.puzzle.is_ring() {
            reader.make_relative(0)?;
        } else {
            reader.tokens = moves.iter().copied().map(Token::Move).collect();
        }
        let Reader { tokens, has_letters, .. } = reader;
        Ok(Name { name: name.into(), moves, tokens, written, has_letters, notes })
    }

    fn add(&mut self, name: Name) -> Result<(), Error> {
        if name.moves.is_empty() && !(self.puzzle.is_ring() && name.has_letters) {
            return Err(invalid!(error_empty_definition, name = name.name));
        }
        self.names.push(name);
        let moves: usize = self.names.iter().map(|name| name.moves.len()).sum();
        let tokens: usize = self.names.iter().map(|name| name.written).sum();
        if moves > limits::MOVES || tokens > MOST_TOKENS {
            Err(invalid!(error_too_many_moves))
        } else {
            Ok(())
        }
    }

    fn check_name(&self, name: &str) -> Result<(), Error> {
        let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric())
            && name.len() <= limits::NAME_LENGTH;
        let is_taken = ["f", "F", "conj", "comm"].contains(&name)
            || read_move(&self.puzzle, name).is_some()
            || self.get(name).is_some();
        match (is_word, is_taken) {
            (false, _) => Err(invalid!(error_bad_name, name = excerpt(name))),
            (_, true) => Err(invalid!(error_name_taken, name)),
            _ => Ok(()),
        }
    }
}
