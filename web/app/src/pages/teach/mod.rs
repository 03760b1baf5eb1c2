mod draft_card;
mod one_file_download;
mod page;

pub use page::TeachPage;
