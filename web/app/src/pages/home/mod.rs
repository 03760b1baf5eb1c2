mod daily_card;
mod door;
mod lesson_name_form;
mod page;
mod recent_games;
mod rings_card;
mod toy_card;

pub use page::HomePage;
