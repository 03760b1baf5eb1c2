//! All the walls of one class, and the JSON that they are kept as. docs/formats.md describes it.

use permuzzle_engine::{
    Piece,
    notation::{read_moves, write_list},
};
use serde::{Deserialize, Serialize};

use crate::{Claim, Note, Subject, Wall, wall::Entry};

const VERSION: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Class {
    /// What its leader calls it, if anything.
    pub name: String,
    /// When it was begun, in milliseconds since 1970.
    pub begun: u64,
    /// The wall that was changed last is last.
    walls: Vec<Wall>,
}

#[derive(Serialize, Deserialize)]
struct StoredClass {
    permuzzle_walls: u32,
    name: String,
    begun: u64,
    walls: Vec<StoredWall>,
}

#[derive(Serialize, Deserialize)]
struct StoredWall {
    subject: String,
    entries: Vec<(Vec<Piece>, StoredNote)>,
    at: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredNote {
    Found,
    Count(usize),
    Done,
    Stuck,
    Moves(String),
    Withdrawn,
    Removed,
}

impl Class {
    pub fn new(begun: u64) -> Self {
        Self { begun, ..Self::default() }
    }

    /// Each wall that has had an entry. The one that was changed last is last.
    pub fn walls(&self) -> &[Wall] {
        &self.walls
    }

    /// The wall on a subject, which may be empty.
    pub fn wall(&self, subject: &Subject) -> Wall {
        let kept = self.walls.iter().find(|wall| wall.subject == *subject);
        kept.cloned().unwrap_or_else(|| Wall::new(subject.clone()))
    }

    pub fn change<T>(&mut self, subject: &Subject, change: impl FnOnce(&mut Wall) -> T) -> T {
        let mut wall = self.wall(subject);
        let outcome = change(&mut wall);
        self.walls.retain(|other| other.subject != *subject);
        self.walls.extend(Some(wall).filter(|wall| !wall.entries.is_empty()));
        outcome
    }

    pub fn write(&self) -> String {
        let entry = |Entry { board, note }: &Entry| (board.pieces().to_vec(), note.into());
        let wall = |wall: &Wall| StoredWall {
            subject: wall.subject.to_string(),
            entries: wall.entries.iter().map(entry).collect(),
            at: wall.at,
        };
        let stored = StoredClass {
            permuzzle_walls: VERSION,
            name: self.name.clone(),
            begun: self.begun,
            walls: self.walls.iter().map(wall).collect(),
        };
        serde_json::to_string(&stored).expect("numbers, text and lists are all JSON")
    }

    /// The class, or `None` if the text is damaged or is from a later release. Moves are replayed again.
    pub fn read(text: &str) -> Option<Self> {
        let StoredClass { permuzzle_walls, name, begun, walls } =
            serde_json::from_str(text).ok()?;
        let walls = walls.into_iter().map(StoredWall::read).collect::<Option<_>>()?;
        (permuzzle_walls == VERSION).then_some(Self { name, begun, walls })
    }
}

impl StoredWall {
    fn read(self) -> Option<Wall> {
        let mut wall = Wall::new(Subject::read(&format!("?{}", self.subject)).ok()?);
        for (pieces, note) in self.entries {
            let board = wall.subject.goal.with_pieces(&pieces)?;
            let note = match note {
                StoredNote::Found => Note::Found,
                StoredNote::Count(count) => Note::Claim(Claim::Count(count)),
                StoredNote::Done => Note::Claim(Claim::Done),
                StoredNote::Stuck => Note::Claim(Claim::Stuck),
                StoredNote::Moves(moves) => Note::Moves(read_moves(board.puzzle(), &moves).ok()?),
                StoredNote::Withdrawn => Note::ClaimWithdrawn,
                StoredNote::Removed => Note::Removed,
            };
            wall.entries.push(wall.checked_entry(&board, note).ok()?);
        }
        wall.at = self.at;
        (wall.at <= wall.entries.len()).then_some(wall)
    }
}

impl From<&Note> for StoredNote {
    fn from(note: &Note) -> Self {
        match note {
            Note::Found => Self::Found,
            Note::Claim(Claim::Count(count)) => Self::Count(*count),
            Note::Claim(Claim::Done) => Self::Done,
            Note::Claim(Claim::Stuck) => Self::Stuck,
            Note::Moves(moves) => Self::Moves(write_list(moves)),
            Note::ClaimWithdrawn => Self::Withdrawn,
            Note::Removed => Self::Removed,
        }
    }
}
