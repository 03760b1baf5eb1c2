//! Building a pancake robot, watching it, and trying it on every stack.

mod editor;
mod listing;
mod palette;
mod runner;
mod trial_view;
mod use_run;
mod workbench;

pub use listing::Listing;

crate::components::fetched!(pub Workbench(workbench::WorkbenchProps) = workbench::Workbench, in robot);
