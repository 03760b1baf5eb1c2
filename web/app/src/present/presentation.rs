use yew::prelude::*;

use super::{
    game_slide::GameSlide, question_slide::QuestionSlide, slide_frame::SlideProps,
    topic_slide::TopicSlide, use_full_screen::use_full_screen,
};

/// A slide of any kind. It holds the full screen while one kind gives way to another.
#[component]
pub fn Presentation(props: &SlideProps) -> Html {
    use_full_screen(props.on_close.clone());
    let props = props.clone();
    match props.slide.topic {
        Some(_) => html! { <TopicSlide ..props /> },
        None if props.slide.challenge.question.is_solve() => html! { <GameSlide ..props /> },
        None => html! { <QuestionSlide ..props /> },
    }
}
