use permuzzle_engine::Board;
use permuzzle_lessons::Question;
use yew::prelude::*;

use super::{
    aside::{Aside, PositionDialog},
    game_slide::GameSlide,
    question_slide::QuestionSlide,
    slide_frame::{SlidePlace, SlideProps},
    topic_slide::TopicSlide,
    use_full_screen::use_full_screen,
    wall_slide::WallSlide,
};
use crate::hooks::use_keyed_state;

/// A slide of any kind, or a position that has been called out during it. It holds the full screen while
/// one gives way to another.
#[component]
pub fn Presentation(props: &SlideProps) -> Html {
    let called = use_keyed_state::<_, Option<Board>>(props.slide.index);
    // What has been typed of a position, while its box is open.
    let typing = use_keyed_state::<_, Option<String>>(props.slide.index);
    let come_back = called.setter().reform(|()| None);
    let stop_typing = typing.setter().reform(|()| None);
    use_full_screen(match (typing.get(), called.get()) {
        (Some(_), _) => stop_typing.clone(),
        (_, Some(_)) => come_back.clone(),
        _ => props.on_close.clone(),
    });
    // On a slow machine more digits may come before the box has opened.
    let take_position = typing.setter().reform({
        let typing = typing.clone();
        move |digit: Option<char>| {
            Some(typing.get().unwrap_or_default() + &String::from_iter(digit))
        }
    });
    let place = SlidePlace { is_covered: called.get().is_some(), is_aside: false, take_position };

    let shown = props.clone();
    let slide = match (shown.slide.topic, &shown.slide.challenge.question) {
        (Some(_), _) => html! { <TopicSlide ..shown /> },
        (None, Question::Solve { .. }) => html! { <GameSlide ..shown /> },
        (None, Question::Wall { .. }) => html! { <WallSlide ..shown /> },
        (None, _) => html! { <QuestionSlide ..shown /> },
    };
    html! {
        <>
            <ContextProvider<SlidePlace> context={place.clone()}>{ slide }</ContextProvider<SlidePlace>>
            if let Some(board) = called.get() {
                <ContextProvider<SlidePlace> context={SlidePlace { is_covered: false, is_aside: true, ..place }}>
                    <Aside {board} from={props.clone()} on_close={come_back} />
                </ContextProvider<SlidePlace>>
            }
            if let Some(typed) = typing.get() {
                <PositionDialog
                    {typed}
                    on_input={typing.setter().reform(Some)}
                    challenge={props.slide.challenge.clone()}
                    on_board={called.setter().reform(Some)}
                    on_close={stop_typing}
                />
            }
        </>
    }
}
