//! The app: a home page, and a page for each toy.

mod address;
mod draft;
mod header;
mod home;
mod set_up;

use std::rc::Rc;

use gloo::{
    events::EventListener,
    utils::{body, document, window},
};
use permuzzle_engine::{Board, History, link, registry::toy_of, words::sentence};
use permuzzle_web::{Player, random_seed};
use yew::prelude::*;

use crate::{address::Address, header::header, home::Home, set_up::SetUp};

fn main() {
    body().set_text_content(None);
    yew::Renderer::<App>::new().render();
}

struct App {
    /// The game as it was opened, and as it is now. There is none on the home page.
    game: Option<(Rc<History>, Rc<History>)>,
    /// What was wrong with the link.
    fault: Option<String>,
    setting_up: bool,
    address: Address,
    on_change: Callback<Rc<History>>,
    _navigation: EventListener,
}

enum Message {
    Navigated,
    Played(Rc<History>),
    SetUp(bool),
    Start(Board),
    Dismiss,
}

impl App {
    fn open_address(&mut self) {
        let fragment = self.address.read();
        let opened = (!link::is_empty(&fragment)).then(|| link::open(&fragment, random_seed()));
        let (history, fault) = match opened {
            Some(Ok(opened)) => (Some(Rc::new(opened.history)), opened.fault),
            Some(Err(fault)) => (None, Some(fault)),
            None => (None, None),
        };
        // A bad link stays in the address bar, where it can be mended, until a move is made.
        if let (Some(history), None) = (&history, &fault) {
            self.address.write(history.clone());
        }
        let toy = history.as_ref().map(|history| toy_of(history.start().puzzle()).name);
        document().set_title(&toy.map_or("Permuzzle".into(), |toy| format!("{toy} · Permuzzle")));
        self.game = history.map(|history| (history.clone(), history));
        self.fault = fault.as_ref().map(|fault| sentence(fault));
        self.setting_up = false;
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let mut app = Self {
            game: None,
            fault: None,
            setting_up: false,
            address: Address::default(),
            on_change: link.callback(Message::Played),
            _navigation: EventListener::new(&window(), "hashchange", move |_| {
                link.send_message(Message::Navigated)
            }),
        };
        app.open_address();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Navigated => self.open_address(),
            Message::Played(history) => {
                self.address.write(history.clone());
                if let Some((_, now)) = &mut self.game {
                    *now = history;
                }
                return false;
            }
            Message::SetUp(open) => self.setting_up = open,
            Message::Start(board) => {
                let history = Rc::new(History::new(board));
                self.address.write(history.clone());
                (self.game, self.fault, self.setting_up) =
                    (Some((history.clone(), history)), None, false);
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
        let Some((opened, now)) = &self.game else {
            return html! { <main class="home">{ for fault }<Home /></main> };
        };
        html! {
            <div class="page">
                { header(opened.start(), link.callback(|_| Message::SetUp(true))) }
                <main>
                    <div>{ for fault }</div>
                    <Player history={opened.clone()} on_change={&self.on_change} />
                </main>
                if self.setting_up {
                    <SetUp
                        board={now.current().clone()}
                        on_start={link.callback(Message::Start)}
                        on_close={link.callback(|()| Message::SetUp(false))}
                    />
                }
            </div>
        }
    }
}
