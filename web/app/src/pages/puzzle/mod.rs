mod game_set_up;
mod header;
mod page;
mod presented_game;
mod use_route_game;
mod variant_tabs;

pub use page::PuzzlePage;
