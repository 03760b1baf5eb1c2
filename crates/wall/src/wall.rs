//! A wall is the list of what has been entered on it, so Undo only has to forget the last entry.

use std::collections::BTreeMap;

use permuzzle_engine::{Board, Piece, notation::write_list};
use permuzzle_messages::{Message, message};

use crate::{Claim, Find, Note, Subject};

pub const MOST_ENTRIES: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wall {
    pub subject: Subject,
    /// Every entry, including those that have been undone.
    pub(crate) entries: Vec<Entry>,
    /// How many of them are in force.
    pub(crate) at: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub board: Board,
    pub note: Note,
}

/// What an entry did to its find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Added,
    /// It has a lower count than it had.
    Shortened,
    Amended,
    Removed,
    /// The wall knew as much, and the entry is not kept.
    None,
}

impl Wall {
    pub fn new(subject: Subject) -> Self {
        Self { subject, entries: Vec::new(), at: 0 }
    }

    /// The positions that are up, in the order in which they were found.
    pub fn finds(&self) -> Vec<Find> {
        let mut finds: Vec<Option<Find>> = Vec::new();
        let mut indices: BTreeMap<Vec<Piece>, usize> = BTreeMap::new();
        for Entry { board, note } in &self.entries[..self.at] {
            let index = *indices.entry(self.subject.identity(board)).or_insert(finds.len());
            finds.resize(finds.len().max(index + 1), None);
            match note {
                Note::Removed => finds[index] = None,
                note => {
                    finds[index].get_or_insert_with(|| Find::new(board.clone())).take(board, note)
                }
            }
        }
        finds.into_iter().flatten().collect()
    }

    pub fn find(&self, board: &Board) -> Option<Find> {
        let wanted = self.subject.identity(board);
        self.finds().into_iter().find(|find| self.subject.identity(&find.board) == wanted)
    }

    /// The position of the last entry.
    pub fn latest(&self) -> Option<&Board> {
        self.entries[..self.at].last().map(|entry| &entry.board)
    }

    /// Enters a note on a position. An error is a clause, and leaves the wall as it was.
    pub fn add(&mut self, board: &Board, note: Note) -> Result<Change, Message> {
        let entry = self.checked_entry(board, note)?;
        let before = self.find(&entry.board);
        let mut after = before.clone().unwrap_or_else(|| Find::new(entry.board.clone()));
        after.take(&entry.board, &entry.note);
        let change = match (&before, &entry.note) {
            (Some(_), Note::Removed) => Change::Removed,
            (None, Note::Removed | Note::ClaimWithdrawn) => return Ok(Change::None),
            (None, _) => Change::Added,
            (Some(before), _) if *before == after => return Ok(Change::None),
            (Some(before), _) => match (before.count(), after.count()) {
                (Some(before), Some(after)) if after < before => Change::Shortened,
                _ => Change::Amended,
            },
        };
        if self.at >= MOST_ENTRIES {
            return Err(message!(wall_full, limit = MOST_ENTRIES));
        }
        self.entries.truncate(self.at);
        self.entries.push(entry);
        self.at += 1;
        Ok(change)
    }

    pub(crate) fn checked_entry(&self, board: &Board, note: Note) -> Result<Entry, Message> {
        let board = self.subject.adopt(board).ok_or_else(|| {
            let goal = &self.subject.goal;
            match board.puzzle() == goal.puzzle()
                && board.goal() == goal.goal()
                && board.only() == goal.only()
            {
                true => message!(wall_other_pieces, pieces = write_list(goal.pieces())),
                false => message!(wall_other_puzzle),
            }
        })?;
        match &note {
            Note::Moves(moves) if !board.after(moves).is_some_and(|end| end.is_solved()) => {
                Err(message!(wall_way_fails))
            }
            Note::Claim(Claim::Count(0)) if !board.is_solved() => Err(message!(wall_no_moves)),
            _ => Ok(Entry { board, note }),
        }
    }

    pub fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub fn can_redo(&self) -> bool {
        self.at < self.entries.len()
    }

    pub fn undo(&mut self) {
        self.at = self.at.saturating_sub(1);
    }

    pub fn redo(&mut self) {
        self.at = self.entries.len().min(self.at + 1);
    }
}
