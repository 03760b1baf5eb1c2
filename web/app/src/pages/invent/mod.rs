//! `#invent`: an editor for custom puzzles, a board to try one on, and a gallery to start from.

mod canvas;
mod cards;
mod draft;
mod editor;
mod page;
mod shapes;
#[cfg(test)]
mod tests;
mod tools;
mod trial;
mod use_editor;

pub use page::InventPage;
