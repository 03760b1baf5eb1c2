use permuzzle_engine::History;
use permuzzle_player::Session;
use yew::prelude::*;

use super::{question_props::QuestionProps, solve_view::exercise_allowing, wording::Wording};
use crate::{components::PlayBoard, explore::Explore, route::Topic};

/// A page of explanation with an Explore topic, and the board that the topic plays on.
#[component]
pub fn TopicPage(QuestionProps { open, challenge, next_button, .. }: &QuestionProps) -> Html {
    let topic = Topic::of_page(challenge).expect("only a page with a topic is shown so");
    let session = use_memo((), |()| Session::new(History::new(topic.board_like(&challenge.board))));
    let lead = html! {
        <div class="lead">
            <Wording challenge={challenge.clone()} />
            { next_button.clone() }
        </div>
    };
    html! {
        <>
            <div class="play-area">
                <PlayBoard
                    session={&*session}
                    exercise={exercise_allowing(open.lesson.allow)}
                    is_lesson=true
                    takes_page_keys=false
                />
            </div>
            <Explore session={&*session} {topic} inputs={&open.route.inputs} {lead} />
        </>
    }
}
