use std::rc::Rc;

use permuzzle_engine::History;
use permuzzle_lessons::{Help, Question};
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{
    clicker::{Clicker, ExtraButton},
    command::{Command, Navigation},
    revealable::Revealable,
    slide::Slide,
};
use crate::{
    hooks::{Priority, use_shortcuts},
    route::TopicInputs,
};

/// A sentence with more characters is set smaller.
const LONG_SENTENCE: usize = 120;

#[derive(Clone, PartialEq, Properties)]
pub struct SlideProps {
    pub slide: Slide,
    pub revealable: Revealable,
    /// The inputs of the slide's topic.
    #[prop_or_default]
    pub inputs: Rc<TopicInputs>,
    /// Asks for the slide at another index.
    #[prop_or_default]
    pub on_slide: Callback<usize>,
    /// Is given the game after moves are made on the board, as opposed to revealed.
    #[prop_or_default]
    pub on_play: Callback<Rc<History>>,
    /// Is told whenever more help has been shown.
    #[prop_or_default]
    pub on_help: Callback<Help>,
    pub on_close: Callback<()>,
}

/// A context that tells a slide where it stands in the presentation.
#[derive(Clone, PartialEq)]
pub(super) struct SlidePlace {
    /// Whether a position that was called out is shown instead. The slide waits as it was.
    pub is_covered: bool,
    /// Whether this is that position.
    pub is_aside: bool,
    /// Opens the box for a position, with its first digit if that has been typed.
    pub take_position: Callback<Option<char>>,
}

#[derive(PartialEq, Properties)]
pub(super) struct SlideFrameProps {
    pub shown: SlideProps,
    /// Does a command that is about what is on the slide.
    pub run: Callback<Command, Navigation>,
    #[prop_or_default]
    pub class: Classes,
    /// The sentence under the board.
    #[prop_or_default]
    pub said: AttrValue,
    #[prop_or_default]
    pub buttons: Vec<ExtraButton>,
    pub children: Html,
}

/// What every slide has: its heading and question, the keys, and the buttons that stand for them.
#[component]
pub(super) fn SlideFrame(props: &SlideFrameProps) -> Html {
    let language = use_language();
    let SlideProps { slide, on_slide, on_close, .. } = props.shown.clone();
    let Slide { index, count, .. } = slide;
    let SlidePlace { is_covered, is_aside, take_position } =
        use_context().expect("every slide is inside a Presentation");
    let is_wall = matches!(slide.challenge.question, Question::Wall { .. });
    let run_on_slide = props.run.clone();
    let run = Callback::from(move |command| {
        let navigation = match command {
            Command::Close => return on_close.emit(()),
            Command::TakePosition(digit) => return take_position.emit(digit),
            Command::NextSlide => Navigation::Next,
            command => run_on_slide.emit(command),
        };
        match navigation {
            Navigation::Previous | Navigation::Next if is_aside => on_close.emit(()),
            Navigation::Previous if index > 0 => on_slide.emit(index - 1),
            Navigation::Next if index + 1 < count => on_slide.emit(index + 1),
            _ => {}
        }
    });
    use_shortcuts(
        Priority::First,
        if is_covered { Callback::noop() } else { on_key(run.clone(), is_wall) },
    );
    if is_covered {
        return Html::default();
    }

    // A page's words are its content, and are set with that.
    let prompt =
        if slide.challenge.question.is_page() { "" } else { slide.challenge.prompt.trim() };
    let asks = slide.challenge.asks().map(|asks| asks.text(language)).unwrap_or_default();
    let characters = prompt.chars().chain(asks.chars()).count();
    html! {
        <div class={classes!("present", props.class.clone())}>
            <div class="top">
                <h1>{ &slide.heading }</h1>
                <p style={format!("--characters:{characters}")}>
                    <bdi>{ prompt }</bdi>{ " " }{ asks }
                </p>
            </div>
            { props.children.clone() }
            <p
                class={classes!("said", (props.said.len() > LONG_SENTENCE).then_some("long"))}
                aria-live="polite"
            >
                { &props.said }
            </p>
            <Clicker
                buttons={props.buttons.clone()}
                next_label={(count > 1).then_some(slide.next_label)}
                has_next={index + 1 < count}
                leave_label={if is_aside { t!(language, present_return) } else { t!(language, present_leave) }}
                {run}
            />
        </div>
    }
}

/// Runs a key's command, and keeps that key from the board and from the rest of the app. A wall has its
/// own use for digits.
fn on_key(run: Callback<Command>, is_wall: bool) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if let Some(command) = Command::for_key(&event)
            .filter(|it| !(is_wall && matches!(it, Command::TakePosition(_))))
        {
            event.prevent_default();
            event.stop_propagation();
            run.emit(command);
        }
    })
}
