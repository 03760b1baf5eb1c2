//! What one player has done on this device: the paths, the daily puzzles and their personal bests.

use std::{cmp::Reverse, rc::Rc};

use permuzzle_courses::{Course, Day};
use permuzzle_engine::{
    Board,
    notation::{write_list, write_position},
};
use permuzzle_player::{GameRecord, ending::Stars};

use super::{Roster, StudentNumber};
use crate::{
    records::{Plain, Record, Records},
    route::{LearnRoute, StepRoute, Stop},
};

/// A handle that is cheap to clone.
#[derive(Clone, PartialEq)]
pub struct Learner {
    records: Records,
    folder: Rc<str>,
}

/// The best that has been done on a puzzle. One that has only been tried has no stars.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Earned {
    pub stars: Stars,
    pub moves: usize,
}

/// Where a learner's records of one stop or one day are kept.
#[derive(Clone, PartialEq)]
pub struct Slot {
    records: Records,
    folder: String,
}

impl Learner {
    pub fn new(records: &Records, number: StudentNumber) -> Self {
        let folder = Roster::of_paths(records.clone()).folder(number).into();
        Self { records: records.clone(), folder }
    }

    /// Whoever played last.
    pub fn latest(records: &Records) -> Self {
        Self::new(records, Roster::of_paths(records.clone()).latest())
    }

    pub fn at(&self, stop: Stop) -> Slot {
        self.slot(match stop {
            Stop::Step(StepRoute { course, level, index }) => {
                format!("{}/{}/{}", course.id, level.id, index + 1)
            }
            Stop::Puzzle(_, puzzle) => format!("set/{}/{}", puzzle.set, puzzle.number),
        })
    }

    pub fn on(&self, day: Day) -> Slot {
        self.slot(format!("daily/{}", day.0))
    }

    fn slot(&self, name: String) -> Slot {
        Slot { records: self.records.clone(), folder: format!("{}{name}/", self.folder) }
    }

    /// How many days' puzzles have had a move.
    pub fn days_played(&self) -> usize {
        let names = self.records.names_in(&format!("{}daily/", self.folder));
        names.iter().filter(|name| name.ends_with("/earned")).count()
    }

    pub fn stars(&self, course: &'static Course) -> usize {
        Stop::all_of(course).map(|stop| self.at(stop).stars().count()).sum()
    }

    pub fn visit(&self, stop: Stop) {
        self.records.set(&self.latest_record(), stop.to_string()[1..].into());
    }

    /// The stop that was open last, or if that was on another path, the farthest that is done.
    pub fn last_stop(&self, course: &'static Course) -> Option<Stop> {
        match self.records.get(&self.latest_record()).map(|link| LearnRoute::parse(&link).0) {
            Some(LearnRoute::Stop(stop)) if stop.course() == course => Some(stop),
            _ => Stop::all_of(course).filter(|&stop| self.at(stop).is_done()).last(),
        }
    }

    /// The first stop from there on that is still to do, or else one that was skipped.
    pub fn next_stop(&self, course: &'static Course) -> Option<Stop> {
        let last = self.last_stop(course);
        let onward = Stop::all_of(course).skip_while(|&stop| Some(stop) != last);
        onward.chain(Stop::all_of(course)).find(|&stop| !self.at(stop).is_done())
    }

    /// The fewest moves in which a scramble of this board's pieces has been solved.
    pub fn best(&self, like: &Board) -> Option<usize> {
        self.records.get(&self.best_record(like)).map(|moves| *moves)
    }

    pub fn offer_best(&self, like: &Board, moves: usize) {
        self.records.update(&self.best_record(like), |best| Some(best.unwrap_or(moves).min(moves)));
    }

    fn best_record(&self, like: &Board) -> Plain<usize> {
        let (goal, only) = (write_position(like.target()), write_list(like.only()));
        Plain::new(format!("{}best/{}:{goal}:{only}", self.folder, like.puzzle()))
    }

    fn latest_record(&self) -> Plain<String> {
        Plain::new(format!("{}latest", self.folder))
    }
}

impl Slot {
    /// Whether it is a step that is finished, or a puzzle that has a star.
    pub fn is_done(&self) -> bool {
        self.records.get(&self.done_record()).is_some() || self.stars() > Stars::None
    }

    pub fn finish(&self) {
        self.records.set(&self.done_record(), 1);
    }

    pub fn earned(&self) -> Option<Earned> {
        self.records.get(&self.earned_record()).map(|earned| *earned)
    }

    pub fn stars(&self) -> Stars {
        self.earned().unwrap_or_default().stars
    }

    /// Keeps this if it has more stars than before, or as many in fewer moves.
    pub fn award(&self, new: Earned) {
        let rank = |earned: &Earned| (earned.stars, Reverse(earned.moves));
        self.records
            .update(&self.earned_record(), |old| old.into_iter().chain([new]).max_by_key(rank));
    }

    /// The record of the game that was left here.
    pub fn game(&self) -> impl Record<Value = GameRecord> + use<> {
        GameEntry(format!("{}game", self.folder))
    }

    fn done_record(&self) -> Plain<u8> {
        Plain::new(format!("{}done", self.folder))
    }

    fn earned_record(&self) -> EarnedEntry {
        EarnedEntry(format!("{}earned", self.folder))
    }
}

/// A game, kept as its link under this key.
struct GameEntry(String);

impl Record for GameEntry {
    type Value = GameRecord;

    fn key(&self) -> String {
        self.0.clone()
    }

    fn read(&self, text: &str) -> Option<GameRecord> {
        GameRecord::from_link(text)
    }

    fn write(&self, game: &GameRecord) -> String {
        game.link()
    }
}

/// The stars, a space and the moves, under this key.
struct EarnedEntry(String);

impl Record for EarnedEntry {
    type Value = Earned;

    fn key(&self) -> String {
        self.0.clone()
    }

    fn read(&self, text: &str) -> Option<Earned> {
        let (stars, moves) = text.split_once(' ')?;
        Some(Earned {
            stars: *Stars::ALL.get(stars.parse::<usize>().ok()?)?,
            moves: moves.parse().ok()?,
        })
    }

    fn write(&self, earned: &Earned) -> String {
        format!("{} {}", earned.stars.count(), earned.moves)
    }
}

#[cfg(test)]
mod tests;
