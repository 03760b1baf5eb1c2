mod page;
mod room_cards;
mod teachers_card;
mod use_restore;

pub use page::TeachPage;
