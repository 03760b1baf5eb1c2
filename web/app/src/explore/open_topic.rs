use permuzzle_engine::History;
use permuzzle_player::{Input, Session, platform::random_seed};

use crate::{
    hooks::Navigator,
    route::{Topic, example_board},
    stores::RouteChange,
};

/// Opens a topic, or with none closes Explore. A game that the topic cannot use gives way to its
/// example, and is one press of Back or Undo away.
pub fn open_topic(topic: Option<Topic>, session: &Session, navigator: &Navigator) {
    let start = session.game().history.start().clone();
    match topic.filter(|topic| !topic.can_use(&start)) {
        Some(topic) => {
            let example = example_board(&topic.example_link(start.puzzle()), random_seed());
            session.send(Input::load(History::new(example)));
        }
        None => navigator.keep_in_history(),
    }
    navigator.change(RouteChange::Topic(topic));
}
