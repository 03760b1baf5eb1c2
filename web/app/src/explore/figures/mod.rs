//! The pictures that topics draw.

mod bar_chart;
mod braid;
mod graph_layout;
mod line_chart;
mod neighbourhood;
mod side_view;
mod stack_graph;
mod svg_values;
mod use_tween;
mod weave;

pub use bar_chart::{Bar, BarChart};
pub use braid::{Braid, Wire};
pub use graph_layout::MOST_NODES;
pub use line_chart::{LineChart, Series};
pub use neighbourhood::neighbourhood;
pub use side_view::SideView;
pub use stack_graph::StackGraph;
pub use svg_values::hex_colour;
