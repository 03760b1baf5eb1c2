//! A sequence that has been read: what it does, and how it was understood.

use alloc::{format, string::String, vec::Vec};

use permuzzle_messages::{Message, message, semicolon_list};

use super::{cursor::Cursor, names::Names, oval::oval_length, reader::Reader, resolve::resolve};
use crate::{
    maths::Permutation,
    notation::{LetterContext, Notation, Notes, Switches, plain},
    rules::{Board, Definition, Puzzle, dispatch},
    values::{Error, Move, check_text},
};

/// Moves that were read from text, and how they were understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedMoves {
    pub moves: Vec<Move>,
    /// How far to the left it leaves an oval's beads, if it is written with the toy's letters. Such
    /// a sequence begins wherever the turntable is, and `moves` are those from index 0.
    pub slide: Option<usize>,
    puzzle: Puzzle,
    switches: Switches,
    /// A clause for each part of the text that another reader might take another way.
    notes: Vec<Message>,
    /// Why the text is refused, unless it is one that a user has already stored.
    doubt: Option<Error>,
}

impl ParsedMoves {
    /// Reads as [`read_sequence`](super::read_sequence) does.
    pub fn read(
        board: &Board,
        text: &str,
        definitions: &mut Vec<Definition>,
        switches: Switches,
    ) -> Result<Self, Error> {
        let letters_move_blank = switches.letters_move_blank;
        let context = LetterContext { pieces: board.pieces(), letters_move_blank };
        Self { switches, ..read(board.puzzle(), Some(context), text, definitions)? }.sure()
    }

    /// Reads a sequence that is stored in a lesson, where `(2 3)2` has to keep its three moves.
    pub fn read_stored(board: &Board, text: &str) -> Result<Self, Error> {
        let context = LetterContext { pieces: board.pieces(), letters_move_blank: false };
        read(board.puzzle(), Some(context), text, &mut Vec::new())
    }

    pub(super) fn sure(mut self) -> Result<Self, Error> {
        self.doubt.take().map_or(Ok(self), Err)
    }

    /// Whether it has neither a move nor a slide.
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty() && self.slide.is_none()
    }

    /// What it does to the places of a board, if it is legal there.
    pub fn permutation(&self, board: &Board) -> Option<Permutation> {
        Some(Permutation::of_moves(board, &self.moves).ok()?.slid(self.slide.unwrap_or(0)))
    }

    /// Its moves, when it begins with the turntable at this index.
    pub fn moves_from(&self, turntable: usize) -> Vec<Move> {
        let shifted = |&mv: &Move| match (mv, self.slide.and(oval_length(&self.puzzle))) {
            (Move::Turn(start), Some(length)) if start < length => {
                Move::Turn((turntable + start) % length)
            }
            _ => mv,
        };
        self.moves.iter().map(shifted).collect()
    }

    /// Where it leaves a turntable that begins at this index, if that is part of what it does.
    pub fn turntable_after(&self, turntable: usize) -> Option<usize> {
        Some((turntable + self.slide?) % oval_length(&self.puzzle)?)
    }

    /// The net slide as it may be written after the moves, such as `R3`, if there is one.
    pub fn written_slide(&self) -> String {
        match self.slide.zip(oval_length(&self.puzzle)) {
            None | Some((0, _)) => String::new(),
            Some((left, length)) if 2 * left <= length => format!("L{left}"),
            Some((left, length)) => format!("R{}", length - left),
        }
    }

    /// The sequence that does this one several times.
    pub fn repeated(&self, times: usize) -> Self {
        let mut all = Self { moves: Vec::new(), slide: self.slide.and(Some(0)), ..self.clone() };
        for _ in 0..times {
            let turntable = all.slide.unwrap_or(0);
            all.moves.extend(self.moves_from(turntable));
            all.slide = self.turntable_after(turntable);
        }
        all
    }

    /// A sentence that lists the moves, with any notes.
    pub fn explanation(&self) -> Message {
        const MOST_LISTED: usize = 24;
        let listed = self.moves.iter().take(MOST_LISTED);
        let mut words = Vec::from_iter(listed.map(|&mv| self.switches.write(mv)));
        words.extend((self.moves.len() > MOST_LISTED).then(|| "…".into()));
        let length = dispatch!(&self.puzzle, kind => kind.move_count(self.moves.len()));
        let moves = match words.is_empty() {
            true => length,
            false => message!(reading_move_list, length, moves = words.join(" ")),
        };
        match self.notes.is_empty() {
            true => message!(reading_moves, moves),
            false => {
                message!(
                    reading_moves_with_notes,
                    moves,
                    notes = semicolon_list(self.notes.clone())
                )
            }
        }
    }

    /// The explanation, if the text could have been taken another way.
    pub fn note(&self) -> Option<Message> {
        (!self.notes.is_empty()).then(|| self.explanation())
    }
}

pub(super) fn read(
    puzzle: &Puzzle,
    context: Option<LetterContext>,
    text: &str,
    definitions: &mut Vec<Definition>,
) -> Result<ParsedMoves, Error> {
    check_text(text)?;
    let chars: Vec<char> = text.chars().map(plain).collect();
    let known = definitions.len();
    let mut names = Names::of(puzzle, definitions);
    let mut notes = Notes::default();
    let mut reader = Reader::new(puzzle, Cursor::new(&chars), &mut notes);
    while reader.skip_to_item() {
        if let Some(definition) = names.read_definition(&mut reader.cursor)? {
            definitions.push(definition);
        } else {
            reader.read_item(&names, 0)?;
        }
    }
    // `moves = [2, 3]` is how a program prints a solution.
    if let ([Definition { name, source, .. }], []) = (&definitions[known..], &reader.tokens[..])
        && source.starts_with('[')
        && !text.trim_end().ends_with(';')
    {
        reader.notes.add(message!(reading_only_named, name));
    }
    let slide = reader.net_slide(0).filter(|_| reader.has_letters);
    let moves = resolve(puzzle, context, &reader.tokens)?;
    let doubt = reader.doubt;
    Ok(ParsedMoves {
        moves,
        slide,
        puzzle: puzzle.clone(),
        switches: Switches::default(),
        notes: notes.clauses,
        doubt,
    })
}
