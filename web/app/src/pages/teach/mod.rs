mod one_file_download;
mod page;
mod teachers_card;
mod use_restore;

pub use page::TeachPage;
