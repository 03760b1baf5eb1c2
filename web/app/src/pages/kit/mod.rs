//! A festival kit: all that a table needs, to print.

mod answers;
mod cards;
mod contents;
mod cut_outs;
mod page;
mod recording_sheet;
mod sign;

pub use page::KitPage;
