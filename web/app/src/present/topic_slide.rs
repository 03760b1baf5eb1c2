use permuzzle_player::{Controls, Session, components::Player, hooks::use_history};
use yew::prelude::*;

use super::{
    command::{Command, Navigation},
    scrolling::scroll,
    slide_frame::{SlideFrame, SlideProps},
};
use crate::explore::Explore;

/// An Explore topic beside its board. Forward plays any moves that are waiting, and then reads on.
#[component]
pub(super) fn TopicSlide(props: &SlideProps) -> Html {
    let slide = &props.slide;
    let topic = slide.topic.expect("only a slide with a topic is shown so");
    let session = (*use_memo(slide.clone(), |slide| Session::new(slide.game.clone()))).clone();
    let on_play = props.on_play.clone();
    let game = use_history(&session);
    use_effect_with(game, move |game| on_play.emit(game.clone()));
    let text = use_node_ref();

    let run = {
        let session = session.clone();
        let text = text.clone();
        move |command: Command| match command {
            Command::Forward if command.steps(&session) || scroll(&text, 1) => Navigation::Stay,
            Command::Forward => Navigation::Next,
            Command::Back if scroll(&text, -1) || command.steps(&session) => Navigation::Stay,
            Command::Back => Navigation::Previous,
            _ => Navigation::Stay,
        }
    };
    let lead = html! { <p class="to-read" dir="auto">{ &slide.challenge.prompt }</p> };
    html! {
        <SlideFrame shown={props.clone()} {run}>
            <div class="beside" key={slide.index}>
                <Player session={&session} controls={Controls::Board} takes_page_keys=true />
                <div class="presented-topic" ref={text} tabindex="0">
                    <Explore {session} {topic} inputs={&props.inputs} {lead} />
                </div>
            </div>
        </SlideFrame>
    }
}
