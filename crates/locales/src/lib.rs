//! Reads and checks the folders in `locales/`. It runs while building, and is in nothing that ships.

mod check;
mod compile;
mod folders;
mod pseudo;
mod start;
mod usage;

pub use check::{Problem, problems};
pub use compile::{CompiledMessage, compile};
pub use folders::{ENGLISH, FOLDER, ListedLanguage, catalogue, languages};
pub use pseudo::pseudo_catalogue;
pub use start::start_sentences;
