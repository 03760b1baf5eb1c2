mod page;
mod teachers_card;
mod use_restore;

pub use page::TeachPage;
