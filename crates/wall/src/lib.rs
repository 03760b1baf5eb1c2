//! The wall on which a class puts up the positions that it has found.
//!
//! A [`Wall`] is a list of entries on one [`Subject`], and its [`Find`]s follow from those. Nothing in it
//! is worked out by a solver. The truth comes in only when a [`Showing`] is made for a later [`Step`].
//!
//! ```
//! use permuzzle_wall::{Call, Evidence, Subject, Wall};
//!
//! let mut wall = Wall::new(Subject::default());
//! let call = Call::read("2413 5", &wall.subject.goal).unwrap();
//! wall.add(&call.board, call.note).unwrap();
//! assert_eq!(wall.finds()[0].count(), Some(5));
//! assert_eq!(wall.finds()[0].evidence(), Evidence::Claimed);
//! ```

mod across_sizes;
mod call;
mod class;
mod find;
mod parity;
mod showing;
mod step;
mod subject;
mod unfound;
mod verdict;
mod wall;

pub use across_sizes::{KnownNumber, SizeRecord};
pub use call::{Call, called_out, digits_of, read_count, read_way};
pub use class::Class;
pub use find::{Claim, Evidence, Find, Note};
pub use parity::Parity;
pub use showing::{Card, Column, Heading, Showing};
pub use step::Step;
pub use subject::{Inquiry, Subject};
pub use verdict::Flag;
pub use wall::{Change, MOST_ENTRIES, Wall};
