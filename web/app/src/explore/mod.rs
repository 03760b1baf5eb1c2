//! The mathematics, beside the board. A topic is a function from a [`Desk`] to its page.

mod desk;
mod figures;
mod studies;
mod topics;

use std::{cell::RefCell, rc::Rc};

use gloo::timers::callback::Timeout;
use permuzzle_engine::Board;
use permuzzle_player::Input;
use permuzzle_player::Session;
use permuzzle_player::Subscription as Watch;
use permuzzle_player::platform::random_seed;
use permuzzle_solver::{Report, Task};
use yew::prelude::*;

pub use self::topics::Topic;
use self::{
    desk::{Choices, Desk},
    studies::Studies,
};
use crate::{
    lanes::watch_moves,
    markup::{button, sends, tag, text},
};

#[derive(PartialEq, Properties)]
pub struct ExploreProps {
    pub session: Session,
    pub topic: &'static Topic,
    pub on_topic: Callback<&'static Topic>,
    pub on_example: Callback<Board>,
}

pub struct Explore {
    choices: Choices,
    seed: u64,
    studies: RefCell<Studies>,
    /// The edit that the page has asked to be made in a moment.
    later: RefCell<Option<Timeout>>,
    _watch: Watch,
}

#[derive(Clone)]
pub enum Act {
    Redraw,
    Edit(Rc<dyn Fn(&mut Choices)>),
    Send(Vec<Input>),
    /// Puts the position in a link on the board.
    Open(String),
    Topic(&'static Topic),
    Start(Task),
    Cancel(Task),
    Hear(Report),
    All(Vec<Act>),
}

impl Component for Explore {
    type Message = Act;
    type Properties = ExploreProps;

    fn create(context: &Context<Self>) -> Self {
        Self {
            choices: Choices::default(),
            seed: random_seed(),
            studies: Studies::new(context.link().callback(Act::Hear)).into(),
            later: RefCell::default(),
            _watch: watch_moves(&context.props().session, sends(context, Act::Redraw)),
        }
    }

    fn update(&mut self, context: &Context<Self>, act: Act) -> bool {
        let props = context.props();
        match act {
            Act::Redraw => {}
            Act::Edit(edit) => edit(&mut self.choices),
            Act::Send(inputs) => inputs.into_iter().for_each(|input| props.session.send(input)),
            Act::Open(link) => props.on_example.emit(topics::game(&link).start().clone()),
            Act::Topic(topic) => {
                (self.choices.typed, self.choices.is_sorting) = (None, false);
                props.on_topic.emit(topic)
            }
            Act::Start(task) => self.studies.get_mut().start(task),
            Act::Cancel(task) => self.studies.get_mut().cancel(&task),
            Act::Hear(report) => self.studies.get_mut().hear(report),
            Act::All(acts) => context.link().send_message_batch(acts),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let ExploreProps { session, topic, .. } = context.props();
        let game = session.game();
        self.later.take();
        let desk = Desk::new(&game, self, context.link().callback(|act| act));
        let start = game.history.start();
        let tabs = Topic::offered(start.puzzle()).map(|other| {
            let tab = button(other.name, Some(desk.on_click(Act::Topic(other))));
            tab.flag("aria-current", other == *topic).into()
        });
        let tabs = tag("nav.topics").set("aria-label", "Topics").all(tabs.collect());
        let page = match (topic.fits)(start) {
            true => (topic.page)(&desk),
            false => vec![
                text("p", "This topic needs a different board."),
                desk.buttons(vec![("Set one up", Act::Open((topic.example)(start.puzzle())))]),
            ],
        };
        self.studies.borrow_mut().drop_unwanted();
        let marks = desk.marks.into_inner();
        drop(game);
        session.send(Input::Mark(marks));
        let page = tag("article").keyed(topic.id).with(text("h2", topic.title)).all(page);
        tag("section.explore")
            .set("aria-label", "Explore")
            .with(tabs.into())
            .with(page.into())
            .into()
    }

    fn destroy(&mut self, context: &Context<Self>) {
        context.props().session.send(Input::Mark(Default::default()));
    }
}
