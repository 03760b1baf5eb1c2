//! Reading `name = moves`, and keeping what each name stands for.

use alloc::{string::String, vec::Vec};

use super::{
    cursor::Cursor,
    items::{MOST_TOKENS, Reader},
    resolve,
    words::read_move,
};
use crate::{
    Error, Move, Puzzle,
    error::excerpt,
    limits,
    notation::{Definition, Notes, Token},
};

/// The names that a text may use.
pub(super) struct Names {
    puzzle: Puzzle,
    names: Vec<Name>,
}

pub(super) struct Name {
    name: String,
    pub moves: Vec<Move>,
    /// The same moves, and on an oval the slides that were written between them.
    pub tokens: Vec<Token>,
}

impl Name {
    /// On a straight track slides cannot be repeated at will, so there they are not kept.
    fn new(puzzle: Puzzle, name: &str, moves: &[Move], written: Option<Vec<Token>>) -> Self {
        let tokens = written.filter(|_| puzzle.is_ring());
        let tokens = tokens.unwrap_or_else(|| moves.iter().copied().map(Token::Move).collect());
        Self { name: name.into(), moves: moves.into(), tokens }
    }
}

impl Names {
    /// A definition keeps its slides only in its source, so that is read again.
    pub fn of(puzzle: Puzzle, definitions: &[Definition]) -> Self {
        let mut names = Self { puzzle, names: Vec::new() };
        for Definition { name, source, moves } in definitions {
            let chars = Vec::from_iter(source.chars());
            let written = names.read_body(Cursor::new(&chars), &mut Notes::default()).ok();
            let written = written.filter(|it| resolve(puzzle, None, it).as_ref() == Ok(moves));
            names.names.push(Name::new(puzzle, name, moves, written));
        }
        names
    }

    pub fn get(&self, name: &str) -> Option<&Name> {
        self.names.iter().find(|known| known.name == name)
    }

    /// Reads and adds a definition, if that is what comes next.
    pub fn read_definition(
        &mut self,
        cursor: &mut Cursor,
        notes: &mut Notes,
    ) -> Result<Option<Definition>, Error> {
        let name = cursor.try_read(|cursor| {
            let name = cursor.take_word();
            cursor.take_while(char::is_whitespace);
            cursor.take('=').then_some(name)
        });
        let Some(name) = name else { return Ok(None) };
        self.check_name(&name)?;
        let (source, body) = cursor.take_statement();
        if self.names.len() == limits::NAMES || source.len() > limits::DEFINITION_BYTES {
            return Err(Error::DefinitionLimit);
        }
        let tokens = self.read_body(body, notes)?;
        let moves = resolve(self.puzzle, None, &tokens)?;
        if moves.iter().any(|mv| matches!(mv, Move::Slide(_))) {
            return Err(Error::LettersInName);
        }
        self.add(Name::new(self.puzzle, &name, &moves, Some(tokens)))?;
        let source = source.trim_matches(|c: char| c.is_whitespace() || c == '"');
        let source = Vec::from_iter(source.split_whitespace()).join(" ");
        Ok(Some(Definition { name, source, moves }))
    }

    fn read_body(&self, body: Cursor, notes: &mut Notes) -> Result<Vec<Token>, Error> {
        let mut reader = Reader::new(self.puzzle, body, notes);
        while reader.skip_to_item() {
            reader.read_item(self, 0)?;
        }
        Ok(reader.tokens)
    }

    fn add(&mut self, name: Name) -> Result<(), Error> {
        if name.tokens.is_empty() {
            return Err(Error::EmptyDefinition(name.name));
        }
        self.names.push(name);
        let moves: usize = self.names.iter().map(|name| name.moves.len()).sum();
        let tokens: usize = self.names.iter().map(|name| name.tokens.len()).sum();
        if moves > limits::MOVES || tokens > MOST_TOKENS {
            Err(Error::TooManyMoves)
        } else {
            Ok(())
        }
    }

    fn check_name(&self, name: &str) -> Result<(), Error> {
        let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric())
            && name.len() <= limits::NAME_LENGTH;
        let is_taken = ["f", "F", "conj", "comm"].contains(&name)
            || read_move(self.puzzle, name).is_some()
            || self.get(name).is_some();
        match (is_word, is_taken) {
            (false, _) => Err(Error::BadName(excerpt(name))),
            (_, true) => Err(Error::NameTaken(name.into())),
            _ => Ok(()),
        }
    }
}
