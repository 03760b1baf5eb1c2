//! The latest game of each variant, which its tab and its card on Home lead back to.
//!
//! Each is kept for this browser tab, and once it has been played, for the device too.

use std::rc::Rc;

use permuzzle_engine::{
    Puzzle, link,
    registry::{Toy, Variant, toy_of},
};
use permuzzle_player::GameRecord;

use crate::{
    records::{Plain, Record, Records},
    route::is_long_game,
};

/// A game, kept as its link under this key.
pub(super) struct KeptGame(pub String);

impl Record for KeptGame {
    type Value = GameRecord;

    fn key(&self) -> String {
        self.0.clone()
    }

    fn read(&self, text: &str) -> Option<GameRecord> {
        let history = link::read(text, 0).ok()?.history;
        Some(GameRecord::read(history, &|name| link::parameter(text, name)))
    }

    fn write(&self, game: &GameRecord) -> String {
        game.link()
    }
}

pub struct KeptGames<'a>(pub &'a Records);

/// Makes the record of a name: for this tab, or for the device.
type Scope = fn(&str) -> Plain<String>;
const THIS_TAB: Scope = Plain::for_this_tab;
const DEVICE: Scope = |name| Plain::new(name);

impl KeptGames<'_> {
    /// With no variant, it is the game of a size that no variant covers.
    pub fn of_variant(&self, toy: &Toy, variant: Option<&Variant>) -> Option<GameRecord> {
        self.read(&variant_key(toy, variant))
    }

    pub fn latest_of(&self, toy: &Toy) -> Option<GameRecord> {
        let name = latest_key(toy);
        self.read(&[THIS_TAB, DEVICE].iter().find_map(|scope| self.0.get(&scope(&name)))?)
    }

    /// A link that is only looked at does not replace the device's game.
    pub fn keep_for_this_tab(&self, game: &GameRecord) {
        self.write(THIS_TAB, game);
    }

    pub fn keep(&self, game: &GameRecord) {
        self.keep_for_this_tab(game);
        // A few long games would leave no room for lessons and students' work.
        if !is_long_game(&game.history) {
            self.write(DEVICE, game);
        }
    }

    fn write(&self, scope: Scope, game: &GameRecord) {
        let puzzle = game.history.start().puzzle();
        let toy = toy_of(puzzle);
        let name = variant_key(toy, variant_of(puzzle));
        self.0.set(&KeptGame(scope(&name).key()), game.clone());
        self.0.set(&scope(&latest_key(toy)), name);
    }

    fn read(&self, name: &str) -> Option<GameRecord> {
        let mut records = [THIS_TAB, DEVICE].map(|scope| KeptGame(scope(name).key())).into_iter();
        records.find_map(|record| self.0.get(&record)).map(Rc::unwrap_or_clone)
    }
}

pub fn variant_of(puzzle: Puzzle) -> Option<&'static Variant> {
    toy_of(puzzle).variants.iter().find(|variant| variant.covers(puzzle))
}

fn variant_key(toy: &Toy, variant: Option<&Variant>) -> String {
    match variant {
        Some(variant) => format!("game/{}", variant.id),
        None => format!("game/{}/other-size", toy.variants[0].id),
    }
}

fn latest_key(toy: &Toy) -> String {
    format!("game/{}/latest", toy.variants[0].id)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(text: &str) -> GameRecord {
        link::read(text, 1).unwrap().history.into()
    }

    #[test]
    fn each_variant_and_any_other_size_keeps_its_own_game() {
        let records = Records::default();
        let kept = KeptGames(&records);
        let links = ["pancakes?position=3,1,2&moves=3&at=1", "burnt", "tiles-3x3", "tiles-6x2"];
        let games = links.map(game);
        games.iter().for_each(|game| kept.keep(game));
        let puzzles = games.each_ref().map(|game| game.history.start().puzzle());
        for (game, puzzle) in games.iter().zip(puzzles) {
            assert_eq!(kept.of_variant(toy_of(puzzle), variant_of(puzzle)).as_ref(), Some(game));
        }
        assert_eq!(kept.latest_of(toy_of(puzzles[0])).as_ref(), Some(&games[1]));
    }

    #[test]
    fn a_link_that_is_only_opened_leaves_the_devices_game() {
        let records = Records::default();
        let kept = KeptGames(&records);
        let played = game("pancakes?position=3,1,2&moves=3&at=1");
        kept.keep(&played);
        kept.keep_for_this_tab(&game("pancakes?position=2,1"));
        assert_eq!(records.get(&KeptGame("game/pancakes".into())), Some(played.into()));
    }
}
