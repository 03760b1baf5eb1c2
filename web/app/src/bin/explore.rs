//! The module inside permuzzle-explore.js: the element again, with the topics. Only this file may
//! name the element's crate, or the app's own module would carry the element's exports too.

use std::rc::Rc;

use permuzzle_app::{EmbeddedTopic, Topic, TopicInputs};
use permuzzle_element::TopicView;
use permuzzle_engine::{Board, excerpt};
use permuzzle_messages::{Message, comma_list, message};
use yew::prelude::*;

fn main() {
    permuzzle_element::set_topic_reader(read_topic);
}

/// Reads a figure's topic. Unlike an address it is strict, since its author can mend a mistake.
fn read_topic(attribute: &dyn Fn(&str) -> String, board: &Board) -> Result<TopicView, Message> {
    let id = attribute("explore").trim().to_ascii_lowercase();
    let offered = Topic::offered(board.puzzle());
    let Some(&topic) = offered.iter().find(|topic| topic.id() == id) else {
        let topics = comma_list(offered.iter().map(|topic| topic.id()));
        let puzzle = board.puzzle().to_string();
        return Err(message!(element_bad_topic, puzzle, text = excerpt(&id), topics));
    };
    let given = |name: &str| Some(attribute(name)).filter(|value| !value.is_empty());
    let inputs = Rc::new(TopicInputs::read(&given));
    let taken = inputs.parameters();
    let is_ignored =
        |name: &&str| given(name).is_some() && taken.iter().all(|(other, _)| other != name);
    if let Some(name) = TopicInputs::NAMES.into_iter().find(is_ignored) {
        return Err(message!(element_bad_topic_input, name, text = excerpt(&attribute(name))));
    }
    // The key starts it afresh when an attribute changes.
    let key = format!("{id} {taken:?}");
    Ok(TopicView {
        example: (!topic.can_use(board)).then(|| topic.example_link(board.puzzle())),
        render: Callback::from(move |session| {
            html! { <EmbeddedTopic key={&*key} {session} {topic} inputs={&inputs} /> }
        }),
    })
}
