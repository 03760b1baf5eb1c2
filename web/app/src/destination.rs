//! What an address opens.

use permuzzle_engine::{History, link, registry::toy_of, words::sentence};
use permuzzle_player::platform::random_seed;

use crate::{explore::Topic, lessons::place::Place};

pub enum Destination {
    Home,
    Challenges,
    Teach,
    Game(Box<History>, Option<&'static Topic>),
    Lesson(Place),
}

/// A message across the top of the page.
#[derive(Clone)]
pub enum Banner {
    /// A heading, and the cause.
    Fault(&'static str, String),
    /// How a link that was not plain has been read.
    Reading(String),
}

const BAD_LINK: &str = "This link has a mistake. ";

impl Destination {
    /// As much of a fragment as can be used.
    pub fn of(fragment: &str) -> (Self, Option<Banner>) {
        match (Place::read(fragment), &*link::subject(fragment).to_ascii_lowercase()) {
            (Some(Ok(place)), _) => (Self::Lesson(place), None),
            (Some(Err(fault)), _) => (
                Self::Home,
                Some(Banner::Fault("This lesson cannot be opened. ", sentence(&fault))),
            ),
            (None, "") => (Self::Home, None),
            (None, "challenges") => (Self::Challenges, None),
            (None, "teach") => (Self::Teach, None),
            (None, _) => Self::game(fragment),
        }
    }

    fn game(fragment: &str) -> (Self, Option<Banner>) {
        let link::Opened { history, fault, reading } = match link::open(fragment, random_seed()) {
            Ok(opened) => opened,
            Err(fault) => return (Self::Home, Some(Banner::Fault(BAD_LINK, sentence(&fault)))),
        };
        let [topic, position, goal] =
            ["explore", "position", "goal"].map(|name| link::parameter(fragment, name));
        let topic = Topic::named(history.start().puzzle(), &topic).filter(|_| !topic.is_empty());
        let example = topic
            .filter(|_| position.is_empty() && goal.is_empty())
            .and_then(|topic| topic.replacing(history.start()));
        let banner = fault
            .map(|fault| Banner::Fault(BAD_LINK, sentence(&fault)))
            .or(reading.map(Banner::Reading));
        (Self::Game(example.unwrap_or(history).into(), topic), banner)
    }

    pub fn title(&self) -> String {
        let name = match self {
            Self::Home => return "Permuzzle".into(),
            Self::Challenges => "Challenges",
            Self::Teach => "For teachers",
            Self::Game(history, _) => toy_of(history.start().puzzle()).name,
            Self::Lesson(place) => &*place.lesson.heading(),
        };
        format!("{name} · Permuzzle")
    }
}
