mod lesson_name_form;
mod page;
mod toy_card;
mod view;

pub use lesson_name_form::LessonNameForm;
pub use page::HomePage;
pub use view::HomeView;
