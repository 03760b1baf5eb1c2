//! Where Explore joins the element. Its code is a part of the app, in permuzzle-explore.js.

use std::cell::Cell;

use permuzzle_engine::Board;
use permuzzle_messages::Message;
use permuzzle_player::Session;
use yew::{Callback, Html};

/// A topic, with its inputs.
pub struct TopicView {
    pub render: Callback<Session, Html>,
    /// The link of a game to show instead, if the topic cannot use the board that it was read for.
    pub example: Option<String>,
}

/// Reads `explore` and the topic's inputs, given each attribute by name.
pub type TopicReader = fn(&dyn Fn(&str) -> String, &Board) -> Result<TopicView, Message>;

thread_local! {
    static READER: Cell<Option<TopicReader>> = Cell::default();
}

pub fn set_topic_reader(reader: TopicReader) {
    READER.set(Some(reader));
}

pub(crate) fn read(
    attribute: &dyn Fn(&str) -> String,
    board: &Board,
) -> Result<Option<TopicView>, Message> {
    let reader = READER.get().filter(|_| !attribute("explore").trim().is_empty());
    reader.map(|read| read(attribute, board)).transpose()
}
