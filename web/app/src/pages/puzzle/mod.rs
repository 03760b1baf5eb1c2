mod game_set_up;
mod page;
mod page_tools;
mod personal_best;
mod presented_game;
mod use_route_game;
mod variant_tabs;

pub use page::PuzzlePage;
pub(super) use use_route_game::use_route_game;
