use permuzzle_engine::History;
use permuzzle_player::{Input, Session, platform::random_seed};

use crate::{
    hooks::Navigator,
    route::{Topic, example_board},
    stores::RouteChange,
};

/// Opens a topic, or with none closes Explore. A game that the topic cannot use gives way to its
/// example, and is one press of Back away.
pub fn open_topic(topic: Option<Topic>, session: &Session, navigator: &Navigator) {
    navigator.keep_in_history();
    navigator.change(RouteChange::Topic(topic));
    let start = session.game().history.start().clone();
    if let Some(topic) = topic.filter(|topic| !topic.can_use(&start)) {
        let example = example_board(&topic.example_link(start.puzzle()), random_seed());
        session.send(Input::Load(History::new(example).into()));
    }
}
