//! The page for one toy: its game, with Explore beside it if a topic is open.

use std::rc::Rc;

use permuzzle_engine::{History, link, registry::toy_of};
use permuzzle_lessons::Allow;
use permuzzle_player::Input;
use permuzzle_player::Session;
use permuzzle_player::Subscription as Watch;
use permuzzle_player::components::Player;
use yew::prelude::*;

use crate::{
    App, Message,
    explore::{Explore, Topic},
    header::game_bar,
    lanes::watch_moves,
    markup::{group, sends, tag},
    present::{Present, Slide},
};

pub struct Table {
    pub session: Session,
    pub topic: Option<&'static Topic>,
    /// The game as it was when presenting began.
    slides: Rc<Vec<Slide>>,
    watch: Option<Watch>,
}

impl Table {
    pub fn new(history: History) -> Self {
        let session = Session::new(history);
        Self { watch: None, session, topic: None, slides: Rc::default() }
    }

    /// Changes to a game that came from the address, and so need not be written back to it.
    pub fn open(&mut self, history: History, context: &Context<App>) {
        self.watch = None;
        self.load(history);
        self.watch = Some(watch_moves(&self.session, sends(context, Message::Played)));
    }

    pub fn history(&self) -> History {
        self.session.game().history.clone()
    }

    pub fn load(&self, history: History) {
        self.session.send(Input::Load(history.into()));
    }

    /// Gives the address when it is called.
    pub fn address(&self) -> impl Fn() -> String + use<> {
        let (session, topic) =
            (self.session.clone(), self.topic.map(|topic| format!("&explore={}", topic.id)));
        move || {
            format!(
                "#{}{}",
                link::write(&session.game().history),
                topic.as_deref().unwrap_or_default()
            )
        }
    }

    pub fn prepare_slide(&mut self) {
        self.session.send(Input::Stop);
        let game = self.history();
        let heading = toy_of(game.start().puzzle()).name.into();
        self.slides = vec![Slide { heading, prompt: String::new(), game, ways: Vec::new() }].into();
    }

    pub fn present(&self, context: &Context<App>) -> Html {
        let on_play = self.session.sender().reform(|history: History| Input::Load(history.into()));
        html! { <Present slides={self.slides.clone()} allow={Allow::ALL} {on_play} on_close={sends(context, Message::Present(false))} /> }
    }

    pub fn view(&self, banner: Html, context: &Context<App>) -> Html {
        let (session, link) = (&self.session, context.link());
        let player =
            html! { <Player session={session.clone()} takes_page_keys={self.topic.is_none()} /> };
        let explore = self.topic.map(|topic| {
            let on_topic = link.callback(|topic| Message::Explore(Some(topic)));
            html! { <Explore session={session.clone()} {topic} {on_topic} on_example={link.callback(Message::Example)} /> }
        });
        let main = tag("main").with(group("div.table", vec![player])).maybe(explore);
        let header = game_bar(session.game().history.current(), self.topic, context);
        group(
            if self.topic.is_some() { "div.page exploring" } else { "div.page playing" },
            vec![header, banner, main.into()],
        )
    }
}
