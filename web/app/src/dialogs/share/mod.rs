//! The dialog that turns a game into a link, an embed or a picture.

mod choice;
mod dialog;
mod embed_options;
mod gif_writer;
mod picture_download;
mod picture_preview;
mod pictures;
mod snippets;
mod use_picture_file;

pub use dialog::ShareDialog;
