//! `#robot?program=BLOCKS&burnt=1&stack=POSITION`.

use std::fmt;

use permuzzle_engine::{Board, Goal, Piece, Puzzle, link, notation::write_list};
use permuzzle_messages::{Message, message};
use permuzzle_robot::{LARGEST_WATCHED, Robot};

use super::{notice::Notice, query::add_parameter, reader};

#[derive(Clone, Debug, PartialEq)]
pub struct RobotRoute {
    /// The robot in the address, or `None` to open the one that was built last.
    pub robot: Option<Robot>,
    /// The stack to watch it on: pancakes or burnt ones, of the sizes 1 to n.
    pub stack: Board,
}

impl Default for RobotRoute {
    fn default() -> Self {
        Self { robot: None, stack: Self::usual_stack(false) }
    }
}

impl RobotRoute {
    pub const MOST_PANCAKES: usize = LARGEST_WATCHED;

    pub fn usual_stack(is_burnt: bool) -> Board {
        Self::stack_of(if is_burnt { &[2, -4, -1, 3] } else { &[3, 5, 2, 4, 1] }, is_burnt)
    }

    /// `pieces` must be a stack of that kind.
    pub fn stack_of(pieces: &[Piece], is_burnt: bool) -> Board {
        Board::new(Puzzle::pancakes(is_burnt), pieces.into(), Goal::Ascending)
            .unwrap_or_else(|error| panic!("it is not a stack: {error}"))
    }

    /// An address's stack, as the link of a game.
    pub(super) fn stack_link(fragment: &str) -> String {
        let puzzle = Puzzle::pancakes(link::parameter(fragment, "burnt") == "1");
        format!("{puzzle}?position={}", link::encode(&link::parameter(fragment, "stack")))
    }

    pub(super) fn parse(fragment: &str) -> (Self, Option<Notice>) {
        let is_burnt = link::parameter(fragment, "burnt") == "1";
        let robot = link::values(fragment, "program").next().map(|text| text.parse::<Robot>());
        let robot = robot.transpose().map_err(|error| error.message());
        let stack = read_stack(fragment, is_burnt);
        let error = robot.as_ref().err().or(stack.as_ref().err()).cloned();
        let stack = stack.unwrap_or_else(|_| Self::usual_stack(is_burnt));
        (Self { robot: robot.unwrap_or_default(), stack }, error.map(Notice::bad_link))
    }
}

fn read_stack(fragment: &str, is_burnt: bool) -> Result<Board, Message> {
    if link::parameter(fragment, "stack").is_empty() {
        return Ok(RobotRoute::usual_stack(is_burnt));
    }
    let game = reader::read(&RobotRoute::stack_link(fragment), 0);
    // The address keeps no labels, which a stack in letters would have.
    let stack = game.and_then(|game| match game.error {
        Some(error) => Err(error),
        None => game.history.start().with_labels("", ""),
    });
    let stack = stack.map_err(|error| error.message())?;
    let count = stack.pieces().len();
    match count <= RobotRoute::MOST_PANCAKES && stack.sizes().into_iter().eq(1..=count as Piece) {
        true => Ok(stack),
        false => Err(message!(robot_error_stack, limit = RobotRoute::MOST_PANCAKES)),
    }
}

impl fmt::Display for RobotRoute {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_burnt = self.stack.puzzle().is_burnt();
        let is_usual = self.stack == Self::usual_stack(is_burnt);
        let mut address = String::from("#robot");
        add_parameter(&mut address, "program", self.robot.as_ref());
        add_parameter(&mut address, "burnt", is_burnt.then_some(1));
        add_parameter(&mut address, "stack", (!is_usual).then(|| write_list(self.stack.pieces())));
        f.write_str(&address)
    }
}
