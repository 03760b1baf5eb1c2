//! Files of many cases.
//!
//! A [`Reader`] decides a file's shape once, from the whole of its first part: a table, JSON, or
//! the bare positions of one puzzle. Where two shapes fit, it gives a [`Refusal`] that names both.
//! Each position then goes to [`Board::parse`](crate::Board::parse), and whatever is in no case is
//! reported. A bad case spoils no other.
//!
//! It works in three steps. `records` cuts the text into lines or JSON values. `decision` tries each
//! `Cutter` that the `table` and `bare` surveys propose, and goes on only if all that fit give the same
//! cases. That cutter then takes every record. Any numbers make a stack, so `evidence` also counts
//! the stacks that are 1 to n, or that have the same pieces as the one before.
//!
//! ```
//! use permuzzle_engine::{cases::Reader, notation::Switches};
//!
//! let reader = || Reader::new("pancakes".parse().ok());
//! let cases = reader().cases_in("id,stack\n1,[3, 1, 2]").unwrap();
//! assert_eq!(cases[0].parse("", Switches::default())?.board.pieces(), [3, 1, 2]);
//!
//! let refusal = reader().cases_in("1 3 1 2\n2 2 3 1").unwrap_err();
//! assert_eq!(refusal.readings[1].shape.to_string(), "skip,position");
//! # Ok::<(), permuzzle_engine::Error>(())
//! ```

mod bare;
mod case;
mod decision;
mod evidence;
mod json;
mod lines;
mod reader;
mod record;
mod records;
mod refusal;
mod shape;
mod table;
mod trial;

pub use case::{Case, Entry, WrittenCase};
pub use reader::Reader;
pub use refusal::{Reading, Refusal};
pub use shape::{Role, Shape};
