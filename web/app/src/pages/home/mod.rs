mod lesson_name_form;
mod page;
mod recent_games;
mod toy_card;
mod view;

pub use lesson_name_form::LessonNameForm;
pub use page::HomePage;
pub use view::HomeView;
