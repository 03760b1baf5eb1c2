//! The dialogs that more than one page can open.

mod keys;
mod set_up;
mod share;

pub use keys::KeysDialog;
pub use set_up::{Purpose, SetUpDialog, small_stack};
pub use share::ShareDialog;
