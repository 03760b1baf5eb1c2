mod one_file_download;
mod page;

pub use page::TeachPage;
