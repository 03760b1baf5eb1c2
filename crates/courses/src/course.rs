//! A course is a path of levels. A level has one idea, in a few steps, and puzzles follow it.

use permuzzle_engine::{
    Board, History, Progress,
    registry::{Toy, toy_of},
    teaching::Sequence,
};
use permuzzle_messages::{keys, message};

use crate::{
    Standing, Words,
    positions::{Positions, TaskEnd},
    task::{Help, Start, Task},
};

/// The courses, in the order in which they are best taken.
pub static COURSES: &[Course] = include!(concat!(env!("OUT_DIR"), "/courses.rs"));

#[derive(Debug)]
pub struct Course {
    pub id: &'static str,
    pub title: Words,
    pub summary: Words,
    pub levels: &'static [Level],
}

#[derive(Debug, PartialEq)]
pub struct Level {
    pub id: &'static str,
    pub title: Words,
    pub steps: &'static [Step],
    pub then: &'static [SetPuzzle],
    pub(crate) positions: Positions,
}

/// A puzzle on a path, which earns stars. It is one challenge of a set.
#[derive(Debug, PartialEq)]
pub struct SetPuzzle {
    pub set: &'static str,
    /// Its number in the set, from 1.
    pub number: usize,
    /// What is known of the best way, or `None` if there is no way.
    pub best: Option<Progress>,
    /// Whether its set has one that cannot be done, so that any may be called so.
    pub may_claim: bool,
    puzzle: &'static str,
    position: &'static str,
    goal: &'static str,
}

impl SetPuzzle {
    pub fn board(&self) -> Board {
        let board =
            self.puzzle.parse().and_then(|puzzle| Board::read(puzzle, self.position, self.goal));
        board.expect("the tests read every puzzle")
    }
}

#[derive(Debug, PartialEq)]
pub enum Step {
    Play(Task),
    Why(Question),
}

#[derive(Debug, PartialEq)]
pub struct Question {
    pub ask: Words,
    pub choices: &'static [Words],
    /// The index of the right choice.
    pub right: usize,
    /// What is said after a wrong choice.
    pub nudge: Words,
    pub because: Words,
    pub sequence: Option<Sequence>,
}

/// Routes are compared often, and the id spares them a comparison of every level.
impl PartialEq for Course {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Course {
    pub fn toy(&self) -> &'static Toy {
        toy_of(&self.levels[0].positions.puzzle())
    }

    /// A position to show on its card.
    pub fn cover(&self) -> Board {
        self.levels[0].positions.goal().scrambled(4)
    }
}

impl Step {
    /// The named sequence that it introduces.
    pub fn sequence(&self) -> Option<Sequence> {
        if let Self::Why(question) = self { question.sequence } else { None }
    }
}

impl Level {
    /// The level's last try, with Teach me's way through it still to play, unless it is a riddle.
    pub fn demonstration(&self) -> History {
        let tasks = self.steps.iter().filter_map(|step| match step {
            Step::Play(task) => Some(task),
            Step::Why(_) => None,
        });
        let task = tasks.rev().min_by_key(|task| task.is_fresh()).expect("every level has a task");
        let mut history = History::new(task.board(self, 0));
        if !task.may_claim {
            let moves = self.positions.way(history.start()).moves;
            history.plan(&moves).expect("Teach me makes only legal moves");
        }
        history
    }
}

impl Task {
    pub fn board(&self, level: &Level, seed: u64) -> Board {
        match self.start {
            Start::Given(position) => level.positions.read(position),
            Start::Example => level.positions.generate(0),
            Start::Fresh => level.positions.generate(seed),
        }
    }

    pub fn standing(&self, level: &Level, game: &History) -> Standing {
        let most = self.within.unwrap_or(usize::MAX);
        if game.at() <= most && level.positions.is_end(game.current()) {
            Standing::Done
        } else if game.at() >= most {
            Standing::OutOfMoves
        } else {
            Standing::Going
        }
    }
}
