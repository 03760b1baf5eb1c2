mod header;
mod page;
mod presented_game;
mod use_route_game;
mod variant_tabs;

pub use header::PuzzleHeader;
pub use page::PuzzlePage;
pub use variant_tabs::VariantTabs;
