//! What a kind of puzzle must provide. Shared code reaches a puzzle only through these traits.
//!
//! Each trait is implemented on the puzzle's own type, such as `Track`, in the file of the same
//! name in the puzzle's folder. The first three work on plain lists of pieces, and `Puzzle` and
//! `Board` are built on them. The other five are built on `Board`.
//!
//! The traits are called through the `dispatch!` macro and never as trait objects, so a program
//! links only the methods that it calls. That keeps search out of the web page.

mod counting;
mod method;
mod notation;
mod rules;
mod search;
mod solvability;
mod teaching;
mod text;

pub(crate) use self::{
    counting::{Counting, HardestPosition},
    method::{Method, Recorder},
    notation::{LetterContext, Notation},
    rules::Rules,
    search::Searchable,
    solvability::Solvability,
    teaching::Teaching,
    text::{PlayedMove, Wording},
};
