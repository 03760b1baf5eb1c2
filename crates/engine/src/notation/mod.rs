//! Positions and moves as text.
//!
//! The readers take what people really write: rows, brackets, comments and ranges in positions,
//! and repeats, inverses and names in moves. The writers give the one plain form.

mod characters;
mod goals;
mod lists;
mod moves;
mod names;
mod notes;
mod position;
mod switches;
mod tokens;
mod unclear;

#[doc(hidden)]
pub use characters::plain as plain_character;
pub use lists::{write_list, write_position};
pub use moves::{ParsedMoves, read_moves, read_sequence};
pub use names::{Definition, write_definitions};
pub use position::{PieceList, read_position, write_cycles};
pub use switches::Switches;
pub use unclear::{Rewrite, Unclear};

pub(crate) use self::{
    characters::plain_text,
    lists::{read_sizes, whole_number},
    notes::Notes,
    position::{
        CLOSERS, Line, Listing, OPENERS, Row, could_be_pieces,
        forms::{self, Form, Source},
        has_words, is_blank, is_border, is_separator, names_other_order, other_order, with_advice,
        without_comment, words,
    },
    tokens::{Letter, Token},
};
