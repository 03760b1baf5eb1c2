//! The components that show a game. [`Player`] puts them together.

mod announcer;
mod board_view;
mod button;
mod caption_view;
mod error_text;
mod game_buttons;
mod goal_card;
mod guidance_view;
mod history_buttons;
mod icon;
mod icon_button;
mod live_sprite;
mod moving_picture;
mod named_moves;
mod next_button;
mod panel;
mod picture;
mod playback_bar;
mod player;
mod range_input;
mod search_bar;
mod sequence_card;
mod shapes;
mod status;
mod status_bar;
mod svg_element;

pub use button::Button;
pub use error_text::{ErrorText, ReloadButton, may_need_reload};
pub use history_buttons::HistoryButtons;
pub use icon::{Icon, IconKind};
pub use icon_button::IconButton;
pub use next_button::UnfinishedGame;
pub use picture::Picture;
pub use player::Player;
pub use range_input::{RangeInput, RangeInputProps};
pub use sequence_card::SequenceCard;
