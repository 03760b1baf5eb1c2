//! Every toy and its variants. The menus and the conformance tests are both made from this list.
//!
//! ```
//! use permuzzle_engine::registry::TOYS;
//!
//! let ids = Vec::from_iter(TOYS[0].variants.iter().map(|variant| variant.id));
//! assert_eq!(ids, ["topspin-20-4", "line-12-4"]);
//! ```

mod lookup;
mod macros;
mod toy;

pub use lookup::{id_forms, toy_of};
pub(crate) use macros::register;
pub use toy::{Toy, Variant};

pub use crate::puzzles::TOYS;
