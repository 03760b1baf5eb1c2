//! A game on the page: joins the controller to the DOM, the frame clock and the worker.

use std::rc::Rc;

use gloo::{
    events::{EventListener, EventListenerOptions},
    render::{AnimationFrame, request_animation_frame},
};
use permuzzle_engine::{History, rules::Direction};
use permuzzle_scene::Key;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{
    board::board,
    controls::{main_row, status_bar},
    panel::panel,
};
use crate::{
    browser::{AspectWatch, prefers_reduced_motion},
    game::{Game, Input},
    solver_client,
};

/// After a longer gap, such as a spell in a hidden tab, animation resumes where it was.
const LONGEST_FRAME: f32 = 0.25;

#[derive(Properties)]
pub struct PlayerProps {
    /// The game to begin from. Another `Rc` begins again, even if it holds the same game.
    pub history: Rc<History>,
    pub on_change: Callback<Rc<History>>,
}

impl PartialEq for PlayerProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.history, &other.history) && self.on_change == other.on_change
    }
}

pub struct Player {
    game: Game,
    send: Callback<Input>,
    board: NodeRef,
    frame: Option<AnimationFrame>,
    last_frame: Option<f64>,
    aspect: Option<AspectWatch>,
    _keys: EventListener,
}

pub struct Message(Cause);

enum Cause {
    Input(Input),
    Frame(f64),
}

impl Component for Player {
    type Message = Message;
    type Properties = PlayerProps;

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|input| Message(Cause::Input(input)));
        let board = NodeRef::default();
        let keys = listen_to_keys(board.clone(), send.clone());
        let game = Game::new(context.props().history.clone(), prefers_reduced_motion());
        Self { game, send, board, frame: None, last_frame: None, aspect: None, _keys: keys }
    }

    fn changed(&mut self, context: &Context<Self>, old: &PlayerProps) -> bool {
        if !Rc::ptr_eq(&context.props().history, &old.history) {
            self.game.load(context.props().history.clone());
            self.flush_requests();
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, Message(cause): Message) -> bool {
        let input = match cause {
            Cause::Input(input) => input,
            Cause::Frame(millis) => {
                self.frame = None;
                let since = millis - self.last_frame.replace(millis).unwrap_or(millis - 16.0);
                Input::Tick((since as f32 / 1000.0).min(LONGEST_FRAME))
            }
        };
        // While this is held the game cannot change its history in place, so a change shows.
        let before = self.game.history.clone();
        self.game.handle(input);
        if !Rc::ptr_eq(&before, &self.game.history) {
            context.props().on_change.emit(self.game.history.clone());
        }
        self.flush_requests();
        if !self.game.is_moving() {
            (self.frame, self.last_frame) = (None, None);
        } else if self.frame.is_none() {
            let link = context.link().clone();
            self.frame = Some(request_animation_frame(move |millis| {
                link.send_message(Message(Cause::Frame(millis)))
            }));
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if let Some(board) = self.board.cast::<Element>().filter(|_| first) {
            let send = self.send.clone();
            self.aspect = AspectWatch::new(&board, move |aspect| send.emit(Input::Resize(aspect)));
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.game.handle(Input::Coach(false));
        self.game.handle(Input::Cancel);
        self.flush_requests();
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (game, send) = (&self.game, &self.send);
        html! {
            <div class="player">
                { status_bar(game, send) }
                if !game.verdict.solvable {
                    <p class="banner impossible"><strong>{ "Impossible. " }</strong>{ game.verdict.reason.clone() }</p>
                }
                <div class="stage">
                    { board(game, &self.board, send) }
                </div>
                { panel(game, send) }
                { main_row(game, send) }
            </div>
        }
    }
}

impl Player {
    fn flush_requests(&mut self) {
        for request in self.game.take_requests() {
            solver_client::send(request, &self.send.reform(Input::Reply));
        }
    }
}

/// Keys play from anywhere on the page, unless the focused control has its own use for them.
fn listen_to_keys(board: NodeRef, send: Callback<Input>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&gloo::utils::document(), "keydown", options, move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let target: Option<Element> = event.target_dyn_into();
        let is_within =
            |selector| target.as_ref().and_then(|target| target.closest(selector).ok()?).is_some();
        let commanded = event.ctrl_key() || event.meta_key();
        let input = match (event.key().as_str(), commanded) {
            _ if event.alt_key() || is_within("input, select, textarea, dialog") => return,
            ("z" | "Z", true) if !event.shift_key() => Input::Undo,
            ("z" | "Z" | "y" | "Y", true) => Input::Redo,
            ("ArrowUp", false) => Input::Key(Key::Arrow(Direction::Up)),
            ("ArrowDown", false) => Input::Key(Key::Arrow(Direction::Down)),
            ("ArrowLeft", false) => Input::Key(Key::Arrow(Direction::Left)),
            ("ArrowRight", false) => Input::Key(Key::Arrow(Direction::Right)),
            ("Enter" | " ", false) if !is_within("button, a") => Input::Key(Key::Act),
            _ => return,
        };
        event.prevent_default();
        if let (Input::Key(_), Some(board)) = (&input, board.cast::<HtmlElement>()) {
            // Enter is likely next, and must not press whichever button was last clicked.
            let _ = board.focus();
        }
        send.emit(input);
    })
}
