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
    /// They are told where the name is used, since its definition stays in a game's link for good.
    pub notes: Notes,
}

/// What follows a definition's `=`.
struct Body {
    tokens: Vec<Token>,
    notes: Notes,
}

impl Name {
    /// On a straight track slides cannot be repeated at will, so there they are not kept.
    fn new(puzzle: Puzzle, name: &str, moves: &[Move], body: Option<Body>) -> Self {
        let plain = || moves.iter().copied().map(Token::Move).collect();
        let Body { tokens, notes } =
            body.unwrap_or_else(|| Body { tokens: plain(), notes: Notes::default() });
        let tokens = if puzzle.is_ring() { tokens } else { plain() };
        Self { name: name.into(), moves: moves.into(), tokens, notes }
    }
}

impl Names {
    /// A definition keeps its slides only in its source, so that is read again.
    pub fn of(puzzle: Puzzle, definitions: &[Definition]) -> Self {
        let mut names = Self { puzzle, names: Vec::new() };
        for Definition { name, source, moves } in definitions {
            let chars = Vec::from_iter(source.chars());
            let body = names.read_body(Cursor::new(&chars)).ok();
            let body =
                body.filter(|body| resolve(puzzle, None, &body.tokens).as_ref() == Ok(moves));
            names.names.push(Name::new(puzzle, name, moves, body));
        }
        names
    }

    pub fn get(&self, name: &str) -> Option<&Name> {
        self.names.iter().find(|known| known.name == name)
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
            return Err(Error::DefinitionLimit);
        }
        let body = self.read_body(body)?;
        let moves = resolve(self.puzzle, None, &body.tokens)?;
        if moves.iter().any(|mv| matches!(mv, Move::Slide(_))) {
            return Err(Error::LettersInName);
        }
        self.add(Name::new(self.puzzle, &name, &moves, Some(body)))?;
        let source = source.trim_matches(|c: char| c.is_whitespace() || c == '"');
        let source = Vec::from_iter(source.split_whitespace()).join(" ");
        Ok(Some(Definition { name, source, moves }))
    }

    fn read_body(&self, body: Cursor) -> Result<Body, Error> {
        let mut notes = Notes::default();
        let mut reader = Reader::new(self.puzzle, body, &mut notes);
        while reader.skip_to_item() {
            reader.read_item(self, 0)?;
        }
        Ok(Body { tokens: reader.tokens, notes })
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
