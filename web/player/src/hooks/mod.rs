//! How components follow a [`Session`](crate::Session), and the browser.

mod use_board_keys;
mod use_board_size;
mod use_focus_return;
mod use_game;
mod use_touch_guard;

pub use use_board_keys::LetterKeys;
pub(crate) use use_board_keys::{KeyScope, use_board_keys};
pub(crate) use use_board_size::use_board_size;
pub(crate) use use_focus_return::{FocusReturn, use_focus_return};
pub use use_game::{use_game, use_history, use_rerender_when};
pub(crate) use use_touch_guard::use_touch_guard;
