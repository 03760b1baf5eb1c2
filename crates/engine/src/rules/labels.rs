//! What an author has written on the pieces. It changes how they look and what they are called, but
//! no rule.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use permuzzle_messages::{Argument, Message, message};

use super::puzzle::Puzzle;
use crate::values::{HOLE, Piece, distinct_sizes, excerpt, place_of, whole_number, write_list};

/// The characters in one label.
const LONGEST: usize = 100;
/// Blocks are lettered from A to Z.
const MOST_BLOCKS: usize = 26;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels {
    /// The list, as it was written.
    source: String,
    /// Each different piece, smallest first and without its sign.
    pieces: Vec<Piece>,
    /// One for each of those, or none at all. A piece whose label is empty keeps its number.
    texts: Vec<String>,
    block_size: Option<usize>,
}

/// A block whose beads stand together and in order, forwards or backwards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Whole {
    /// The place of its first bead.
    pub start: usize,
    /// The block's number, from 0.
    pub block: usize,
    /// `A`, or `A′` when it is backwards.
    pub name: String,
}

impl Labels {
    pub(crate) const NONE: &Self =
        &Self { source: String::new(), pieces: Vec::new(), texts: Vec::new(), block_size: None };

    /// Reads the values of `labels` and `blocks`, of which either may be empty.
    pub(crate) fn read(
        puzzle: &Puzzle,
        pieces: &[Piece],
        list: &str,
        blocks: &str,
    ) -> Result<Self, Message> {
        let mut pieces = distinct_sizes(pieces);
        pieces.retain(|&piece| !puzzle.is_hole(piece));
        Ok(Self {
            source: list.into(),
            texts: read_texts(list, pieces.len())?,
            block_size: read_block_size(puzzle, blocks)?,
            pieces,
        })
    }

    /// A for 1, and so on. No piece is larger than 26.
    pub(crate) fn letters(puzzle: &Puzzle, pieces: &[Piece]) -> Self {
        let sizes = distinct_sizes(pieces).into_iter().filter(|&piece| piece != HOLE);
        let letters = Vec::from_iter(sizes.map(|piece| block_letter(piece as usize - 1)));
        let labels = Self::read(puzzle, pieces, &write_list(&letters), "");
        labels.unwrap_or_else(|why| panic!("a piece has no letter: {why}"))
    }

    /// The value of `labels`.
    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn block_size(&self) -> Option<usize> {
        self.block_size
    }

    /// What is written on a piece in place of its number, whichever way up it is.
    pub fn of(&self, piece: Piece) -> Option<&str> {
        let index = self.pieces.binary_search(&piece.abs()).ok()?;
        self.texts.get(index).map(String::as_str).filter(|text| !text.is_empty())
    }

    /// What a sentence calls a piece.
    pub(crate) fn name(&self, piece: Piece) -> Argument {
        match self.of(piece) {
            Some(label) if piece < 0 => format!("-{label}").into(),
            Some(label) => label.into(),
            None => piece.into(),
        }
    }

    /// The block, from 0, that a bead is in.
    pub fn block_of(&self, bead: Piece) -> Option<usize> {
        self.block_size.map(|size| place_of(&self.pieces, bead) / size)
    }

    /// The beads of each block, smallest first.
    pub fn blocks(&self) -> Vec<&[Piece]> {
        self.block_size.map_or(Vec::new(), |size| self.pieces.chunks(size).collect())
    }

    /// The blocks whose beads stand together in a row, forwards or backwards, from the left.
    pub fn whole_blocks(&self, row: &[Piece]) -> Vec<Whole> {
        let blocks = self.blocks();
        let whole_at = |start: usize| {
            let block = self.block_of(row[start])?;
            let beads = row.get(start..start + blocks[block].len())?;
            let prime = match beads == blocks[block] {
                true => "",
                false => beads.iter().rev().eq(blocks[block]).then_some("′")?,
            };
            Some(Whole { start, block, name: format!("{}{prime}", block_letter(block)) })
        };
        (0..row.len()).filter_map(whole_at).collect()
    }
}

pub fn block_letter(block: usize) -> char {
    char::from(b'A' + block as u8)
}

/// Splits at commas, but for those written `\,`.
fn read_texts(list: &str, needed: usize) -> Result<Vec<String>, Message> {
    if list.is_empty() {
        return Ok(Vec::new());
    }
    // No SVG file may hold a control character, so they become spaces, and one is free to stand in.
    const COMMA: &str = "\0";
    let is_unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let list = list.replace(is_unprintable, " ").replace("\\,", COMMA);
    let found = list.split(',').count();
    if found != needed {
        return Err(message!(error_label_count, found, needed));
    }
    let read = |text: &str| match text.trim().replace(COMMA, ",") {
        text if text.chars().count() > LONGEST => {
            Err(message!(error_long_label, text = excerpt(&text), limit = LONGEST))
        }
        text => Ok(text),
    };
    list.split(',').map(read).collect()
}

fn read_block_size(puzzle: &Puzzle, text: &str) -> Result<Option<usize>, Message> {
    if text.is_empty() {
        return Ok(None);
    }
    let Some(track) = puzzle.track() else {
        return Err(message!(error_blocks_need_beads, puzzle = puzzle.to_string()));
    };
    let (least, most) = (track.beads().div_ceil(MOST_BLOCKS), track.beads());
    match whole_number(text).map(|size| size as usize) {
        Some(size) if (least..=most).contains(&size) => Ok(Some(size)),
        _ => Err(message!(error_block_size, text = excerpt(text), least, most)),
    }
}
