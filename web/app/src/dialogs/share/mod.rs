//! The dialog that turns a game into a link, or a figure: live, or as a picture.

mod choice;
mod dialog;
mod draft;
mod embed_fields;
mod embed_panel;
mod figure;
mod figure_fields;
mod frame_preview;
mod gif_writer;
mod link_picture;
mod own_steps;
mod picture_download;
mod picture_panel;
mod picture_preview;
mod pictures;
mod share_layout;
mod shared_game;
mod snippets;
mod step_fields;
mod use_draft;
mod use_picture_file;
mod use_solved_figure;

pub use dialog::{ShareDialog, ShareDialogProps};
