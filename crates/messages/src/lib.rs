//! Every sentence that a user can see, as data: a key in the catalogue and its arguments.
//!
//! The catalogue is the [Fluent](https://projectfluent.org) files in `locales/en`. They are
//! compiled when this crate is built, because the engine is `no_std` and Fluent's own run-time
//! library is not. A key or an argument that the catalogue lacks is therefore a compile error.
//! The other languages are compiled to the same form, and `permuzzle-translation` takes them in at
//! run time.
//!
//! ```
//! use permuzzle_messages::{and_list, message, sentence};
//!
//! let colours = and_list(["red", "green", "blue"]);
//! assert_eq!(colours.to_string(), "red, green and blue");
//! assert_eq!(sentence(colours).to_string(), "Red, green and blue.");
//! assert_eq!(message!(list_and, first = 1, second = 2).to_string(), "1 and 2");
//! ```
#![no_std]

extern crate alloc;

mod argument_conversions;
mod english;
mod filling;
mod joining;
mod language;
mod macros;
mod message;
mod phrasebook;
mod text;

pub use joining::{and_list, comma_list, ordered_list, semicolon_list, sentence, sentences};
pub use language::Language;
pub use message::{Argument, Escape, Message};
pub use phrasebook::Phrasebook;

/// What the macros expand to: a struct for each message, made by build.rs.
#[doc(hidden)]
#[expect(non_camel_case_types, reason = "each is named exactly as its key is")]
pub mod keys {
    use crate::{Argument, Message};

    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}
