//! Files of many cases, read a line at a time.
//!
//! A file is a table, with a case in each row, or else the bare positions of one puzzle, as
//! contests and benchmark sets list them. A case that is bad spoils no other.
//!
//! ```
//! use permuzzle_engine::{cases, notation::Switches};
//!
//! let text = "2\n1 2\n0 3\n0 1\n3 2";
//! let cases = cases::Reader::new(Some("tiles-2x2".parse()?)).cases_in(text);
//! assert_eq!(cases[1].line, 4);
//! assert_eq!(cases[1].parse("", Switches::default())?.board.pieces(), [0, 1, 3, 2]);
//! # Ok::<(), permuzzle_engine::Error>(())
//! ```

mod case;
mod line;
mod positions;
mod reader;
mod row;
mod table;

pub use case::{Case, Entry, WrittenCase};
pub(crate) use positions::has_several;
pub use reader::Reader;
