//! A class's wall, as its own page and a slide both show it. The rules are in `permuzzle_wall`.

mod arranging;
mod classes;
mod columns;
mod entry_form;
mod opened_find;
mod reveal_bar;
mod size_table;
mod use_showing;
mod use_wall;
mod view;

pub use use_wall::use_step;
pub use view::WallView;

crate::components::fetched!(pub FetchedWall(view::WallViewProps) = view::WallView, in wall);
