mod lesson_name_form;
mod page;
mod toy_card;

pub use page::HomePage;
