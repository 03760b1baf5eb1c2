//! The topic that an element's attributes ask for.

use std::rc::Rc;

use permuzzle_element::{TopicReader, TopicView};
use permuzzle_engine::{Board, excerpt};
use permuzzle_messages::{Message, comma_list, message};
use permuzzle_player::part;
use yew::prelude::*;

use super::embedded_topic::EmbeddedTopic;
use crate::route::{Topic, TopicInputs};

part!(pub static READ_TOPIC: TopicReader = read_topic, in element_topics);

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
