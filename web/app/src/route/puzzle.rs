//! `#PUZZLE?`, a [`GameRecord`]'s parameters, `explore=TOPIC` with its inputs, `present=1`, and
//! `challenge=1` with any `beat=COUNT`.

use std::{fmt, rc::Rc};

use permuzzle_engine::{
    Board, Error, Goal, History, Puzzle, link,
    notation::{Definition, write_definitions},
};
use permuzzle_player::{GameRecord, carry_names};

use super::{
    notice::Notice,
    query::{add_parameter, parameter},
    reader,
    topic::{Topic, example_board},
    topic_inputs::TopicInputs,
};

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleRoute {
    pub game: Rc<GameRecord>,
    /// The topic that is open beside the board.
    pub topic: Option<Topic>,
    pub inputs: Rc<TopicInputs>,
    pub is_presenting: bool,
    /// Whether a friend has set it, to be tried with no help.
    pub is_challenge: bool,
    /// The count that the friend has set, if they have solved it.
    pub to_beat: Option<usize>,
}

impl PuzzleRoute {
    pub fn new(game: GameRecord) -> Self {
        Self {
            game: game.into(),
            topic: None,
            inputs: Rc::default(),
            is_presenting: false,
            is_challenge: false,
            to_beat: None,
        }
    }

    /// The start of a game, for a friend to try.
    pub fn challenge(start: History, to_beat: Option<usize>) -> Self {
        Self { is_challenge: true, to_beat, ..Self::new(start.into()) }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.game.history.start().puzzle()
    }

    pub fn parse(fragment: &str, seed: u64) -> Result<(Self, Option<Notice>), Error> {
        let link::LinkedGame { history, error, note } = reader::read(fragment, seed)?;
        let has = |name| !link::parameter(fragment, name).is_empty();
        let mut game = GameRecord::read(history, &|name| link::parameter(fragment, name));
        game.is_scramble |= !has("position") && game.history.moves().is_empty();
        let mut route = Self::new(game);
        route.is_presenting = link::parameter(fragment, "present") == "1" && error.is_none();
        route.is_challenge = link::parameter(fragment, "challenge") == "1" && error.is_none();
        route.to_beat = parameter(fragment, "beat").filter(|_| route.is_challenge);
        if has("explore") {
            route.topic = Topic::from_id(route.puzzle(), &link::parameter(fragment, "explore"));
        }
        if let Some(topic) = route.topic {
            route.inputs = TopicInputs::parse(fragment).into();
            let start = route.game.history.start();
            if !has("position") && !has("goal") && !topic.can_use(start) {
                let example = example_board(&topic.example_link(start.puzzle()), seed);
                let mut example = History::new(example);
                carry_names(&route.game.history.definitions, &mut example);
                route.game = Rc::new(example.into());
            }
        }
        let error = error.map(|error| Notice::bad_game(&error, fragment));
        Ok((route, error.or(note.map(Notice::Remark))))
    }
}

impl fmt::Display for PuzzleRoute {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut address = format!("#{}", self.game.link());
        add_topic(&mut address, self.topic, &self.inputs);
        add_parameter(&mut address, "present", self.is_presenting.then_some(1));
        add_parameter(&mut address, "challenge", self.is_challenge.then_some(1));
        add_parameter(&mut address, "beat", self.to_beat);
        f.write_str(&address)
    }
}

/// An address with no position, which opens a fresh scramble each time that it is followed.
/// It has those of the names that the puzzle can use.
pub fn new_game_address(
    puzzle: &Puzzle,
    names: &[Definition],
    topic: Option<Topic>,
    inputs: &TopicInputs,
) -> String {
    let mut address = format!("#{puzzle}");
    if let Ok(mut game) = Board::solved(puzzle.clone(), Goal::Ascending, None).map(History::new) {
        carry_names(names, &mut game);
        let names = Some(write_definitions(&game.definitions));
        add_parameter(&mut address, "moves", names.filter(|names| !names.is_empty()));
    }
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
