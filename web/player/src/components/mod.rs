//! The components that show a game. [`Player`] puts them together.

mod announcer;
mod bare_board;
mod board_view;
mod button;
mod caption_view;
mod error_text;
mod goal_card;
mod guidance_view;
mod icon;
mod icon_button;
mod live_sprite;
mod moving_picture;
mod named_moves;
mod panel;
mod picture;
mod playback_bar;
mod player;
mod range_input;
mod search_bar;
mod sequence_card;
mod shapes;
mod status;
mod svg_element;
mod tool_button;

pub use bare_board::BareBoard;
pub use button::Button;
pub use error_text::{ErrorText, ReloadButton, may_need_reload};
pub use icon::{Icon, IconKind};
pub use icon_button::IconButton;
pub use picture::Picture;
pub use playback_bar::SpeedChoice;
pub use player::Player;
pub use range_input::{RangeInput, RangeInputProps};
pub use sequence_card::SequenceCard;
pub use tool_button::{HistoryButtons, SessionProps, SolverChoice, ToolButton};
