//! The dialogs that more than one page can open.

mod keys;
mod language;
mod set_up;
mod share;

pub use keys::KeysDialog;
pub use language::LanguageDialog;
pub use set_up::{Purpose, SetUpDialog, small_stack};
pub use share::ShareDialog;
