//! `#PUZZLE?position=…&goal=…&moves=…&at=…&explore=TOPIC&present=1`, and the topics' inputs.

use std::{fmt, rc::Rc};

use permuzzle_engine::{Error, History, Puzzle, link};

use super::{
    notice::Notice,
    query::add_parameter,
    topic::{Topic, example_board},
    topic_inputs::TopicInputs,
};

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleRoute {
    pub history: Rc<History>,
    /// The topic that is open beside the board.
    pub topic: Option<Topic>,
    pub inputs: Rc<TopicInputs>,
    pub is_presenting: bool,
}

impl PuzzleRoute {
    pub fn new(history: History) -> Self {
        Self { history: history.into(), topic: None, inputs: Rc::default(), is_presenting: false }
    }

    pub(super) fn parse(fragment: &str, seed: u64) -> Result<(Self, Option<Notice>), Error> {
        let link::LinkedGame { history, error, note } = link::read(fragment, seed)?;
        let has = |name| !link::parameter(fragment, name).is_empty();
        let mut route = Self::new(history);
        route.is_presenting = link::parameter(fragment, "present") == "1" && error.is_none();
        if has("explore") {
            let puzzle = route.history.start().puzzle();
            route.topic = Topic::from_id(puzzle, &link::parameter(fragment, "explore"));
        }
        if let Some(topic) = route.topic {
            route.inputs = TopicInputs::parse(fragment).into();
            let start = route.history.start();
            if !has("position") && !has("goal") && !topic.can_use(start) {
                let example = example_board(&topic.example_link(start.puzzle()), seed);
                route.history = History::new(example).into();
            }
        }
        let error = error.map(|error| Notice::bad_link(error.message()));
        Ok((route, error.or(note.map(Notice::Reading))))
    }
}

impl fmt::Display for PuzzleRoute {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut address = format!("#{}", link::write(&self.history));
        add_topic(&mut address, self.topic, &self.inputs);
        add_parameter(&mut address, "present", self.is_presenting.then_some(1));
        f.write_str(&address)
    }
}

/// An address with no position, which opens a fresh scramble each time that it is followed.
pub fn new_game_address(puzzle: Puzzle, topic: Option<Topic>, inputs: &TopicInputs) -> String {
    let mut address = format!("#{puzzle}");
    add_topic(&mut address, topic, inputs);
    address
}

/// Whether a game has so many moves that writing its address takes a noticeable time.
pub fn is_long_game(history: &History) -> bool {
    history.moves().len() > 5_000
}

fn add_topic(address: &mut String, topic: Option<Topic>, inputs: &TopicInputs) {
    if let Some(topic) = topic {
        add_parameter(address, "explore", Some(topic.id()));
        inputs.add_to(address);
    }
}
