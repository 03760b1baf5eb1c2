//! The app: a home page, and a page for each toy.

mod address;
mod draft;
mod explore;
mod header;
mod home;
mod markup;
mod set_up;
mod share;

use gloo::{
    events::EventListener,
    utils::{body, document, window},
};
use permuzzle_engine::{Board, History, link, registry::toy_of, words::sentence};
use permuzzle_web::{Input, Player, Session, Watch, random_seed};
use yew::prelude::*;

use crate::{
    address::Address,
    explore::{Explore, Topic},
    header::header,
    home::Home,
    set_up::SetUp,
    share::Share,
};

/// web/script/app.js calls [`start`].
fn main() {}

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(solver_address: String, _is_one_file: bool) {
    permuzzle_web::locate_solver(solver_address);
    body().set_text_content(None);
    yew::Renderer::<App>::new().render();
}

struct App {
    /// There is none on the home page.
    game: Option<(Session, Watch)>,
    topic: Option<&'static Topic>,
    /// What was wrong with the link.
    fault: Option<String>,
    dialog: Option<Dialog>,
    address: Address,
    _navigation: EventListener,
}

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    SetUp,
    Share,
}

enum Message {
    Navigated,
    Played,
    Dialog(Option<Dialog>),
    Start(Board),
    Explore(Option<&'static Topic>),
    /// A topic's example.
    Example(Board),
    Dismiss,
}

impl App {
    fn session(&self) -> Option<&Session> {
        self.game.as_ref().map(|(session, _)| session)
    }

    fn open_address(&mut self, context: &Context<Self>) {
        let fragment = self.address.read();
        let opened =
            (!link::subject(&fragment).is_empty()).then(|| link::open(&fragment, random_seed()));
        let (mut history, fault) = match opened {
            Some(Ok(opened)) => (Some(opened.history), opened.fault),
            Some(Err(fault)) => (None, Some(fault)),
            None => (None, None),
        };
        let [topic, position, goal] =
            ["explore", "position", "goal"].map(|name| link::parameter(&fragment, name));
        let start = history.as_ref().map(History::start).filter(|_| !topic.is_empty());
        self.topic = start.and_then(|start| Topic::named(start.puzzle(), &topic));
        if position.is_empty() && goal.is_empty() {
            history =
                start.zip(self.topic).and_then(|(start, topic)| topic.replacing(start)).or(history);
        }
        (self.fault, self.dialog) = (fault.as_ref().map(|fault| sentence(fault)), None);
        self.show(history, context);
        // A bad link stays in the address bar, where it can be mended, until a move is made.
        if fault.is_none() {
            self.write_address();
        }
    }

    fn show(&mut self, history: Option<History>, context: &Context<Self>) {
        let toy = history.as_ref().map(|history| toy_of(history.start().puzzle()).name);
        document().set_title(&toy.map_or("Permuzzle".into(), |toy| format!("{toy} · Permuzzle")));
        let session = self.game.take().map(|(session, _)| session);
        self.game = history.map(|history| {
            let session = session.unwrap_or_else(|| Session::new(history.clone()));
            session.send(Input::Load(history.into()));
            let link = context.link().clone();
            let watch = session.watch(move |change| {
                if change.in_game {
                    link.send_message(Message::Played);
                }
            });
            (session, watch)
        });
    }

    fn write_address(&self) {
        self.session().inspect(|session| self.address.write(session, self.topic));
    }

    /// Leaves the present game a press of Back away.
    fn explore(&mut self, topic: Option<&'static Topic>, context: &Context<Self>) {
        self.address.push();
        self.topic = topic;
        let game = self.session().zip(topic);
        if let Some(example) =
            game.and_then(|(session, topic)| topic.replacing(session.game().history.start()))
        {
            self.show(Some(example), context);
        }
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let mut app = Self {
            game: None,
            topic: None,
            fault: None,
            dialog: None,
            address: Address::default(),
            _navigation: EventListener::new(&window(), "hashchange", move |_| {
                link.send_message(Message::Navigated)
            }),
        };
        app.open_address(context);
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let restarted =
            |board| self.session().map(|session| session.game().history.restarted(board));
        match message {
            Message::Navigated => self.open_address(context),
            Message::Played => {
                self.write_address();
                return false;
            }
            Message::Dialog(dialog) => {
                self.session().inspect(|session| session.send(Input::Pause));
                self.dialog = dialog;
            }
            Message::Start(board) => {
                self.show(restarted(board), context);
                (self.fault, self.dialog) = (None, None);
                self.write_address();
            }
            Message::Explore(topic) => {
                self.explore(topic, context);
                self.write_address();
            }
            Message::Example(board) => {
                if self.session().is_some_and(|session| !session.game().history.moves().is_empty())
                {
                    self.address.push();
                }
                self.show(restarted(board), context);
                self.write_address();
            }
            Message::Dismiss => self.fault = None,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let fault = self.fault.as_ref().map(|fault| {
            html! {
                <div class="banner fault">
                    <p role="alert"><strong>{ "This link has a mistake. " }</strong>{ fault.clone() }</p>
                    <button type="button" onclick={link.callback(|_| Message::Dismiss)}>{ "Dismiss" }</button>
                </div>
            }
        });
        let Some(session) = self.session() else {
            return html! { <main class="home">{ for fault }<Home /></main> };
        };
        let board = session.game().history.current().clone();
        let on_close = link.callback(|()| Message::Dialog(None));
        html! {
            <div class={if self.topic.is_some() { "page exploring" } else { "page playing" }}>
                { header(&board, self.topic, &link.callback(|message| message)) }
                <div>{ for fault }</div>
                <main>
                    <div class="table">
                        <Player session={session.clone()} takes_page_keys={self.topic.is_none()} />
                    </div>
                    if let Some(topic) = self.topic {
                        <Explore
                            session={session.clone()}
                            {topic}
                            on_topic={link.callback(|topic| Message::Explore(Some(topic)))}
                            on_example={link.callback(Message::Example)}
                        />
                    }
                </main>
                if self.dialog == Some(Dialog::SetUp) {
                    <SetUp {board} on_start={link.callback(Message::Start)} {on_close} />
                } else if self.dialog == Some(Dialog::Share) {
                    <Share history={session.game().history.clone()} {on_close} />
                }
            </div>
        }
    }
}
