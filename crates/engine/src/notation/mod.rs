//! Positions and moves as text.
//!
//! The readers take what people really write: rows, brackets, comments and ranges in positions,
//! and repeats, inverses and names in moves. The writers give the one plain form.

mod boards;
mod characters;
mod custom;
mod definition;
mod dialect;
mod dialects;
mod goals;
mod ids;
mod layouts;
mod moves;
mod notes;
mod position;
mod presets;
mod switches;
mod tokens;

#[doc(hidden)]
pub use self::characters::{plain as plain_character, plain_characters};
pub use self::{
    boards::Parsed,
    definition::{CustomDefinition, DefinedMove},
    ids::id_forms,
    moves::{ParsedMoves, read_moves, read_sequence},
    position::{Cycles, PieceList, read_cycles, read_position, write_brackets, write_cycles},
    presets::GALLERY,
    switches::Switches,
};
pub(crate) use self::{
    characters::{plain, plain_text},
    definition::write_place_cycles,
    dialect::{LetterContext, Notation, prefix_and_number},
    ids::definition_in,
    notes::Notes,
    position::{
        CLOSERS, Form, Line, Listing, OPENERS, Row, Source, could_be_pieces, forms, has_words,
        is_blank, is_border, is_separator, names_other_order, other_order, without_comment, words,
    },
    tokens::{Letter, Token},
};
pub use crate::{
    rules::{Definition, write_definitions},
    values::{Rewrite, Unclear, write_list, write_position},
};
