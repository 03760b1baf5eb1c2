//! The latest game of each variant, which its tab and its card on Home lead back to.
//!
//! Each is kept for this browser tab, and once it has been played, for the device too.

use permuzzle_engine::{
    Puzzle, link,
    registry::{Toy, Variant, toy_of},
};
use permuzzle_player::GameRecord;

use crate::{
    platform::storage::{Storage, THIS_TAB},
    route::is_long_game,
};

/// Nothing on a page follows these as they change, so this is no reducer.
#[derive(Clone)]
pub struct KeptGames(pub Storage);

impl KeptGames {
    /// With no variant, it is the game of a size that no variant covers.
    pub fn of_variant(&self, toy: &Toy, variant: Option<&Variant>) -> Option<GameRecord> {
        self.read(&variant_key(toy, variant))
    }

    pub fn latest_of(&self, toy: &Toy) -> Option<GameRecord> {
        self.read(&self.get(&latest_key(toy))?)
    }

    /// A link that is only looked at does not replace the device's game.
    pub fn keep_for_this_tab(&self, game: &GameRecord) {
        self.write(&[THIS_TAB], game);
    }

    pub fn keep(&self, game: &GameRecord) {
        // A few long games would leave no room for lessons and students' work.
        match is_long_game(&game.history) {
            true => self.keep_for_this_tab(game),
            false => self.write(&[THIS_TAB, ""], game),
        }
    }

    fn write(&self, prefixes: &[&str], game: &GameRecord) {
        let puzzle = game.history.start().puzzle();
        let toy = toy_of(puzzle);
        let key = variant_key(toy, variant_of(puzzle));
        let link = game.link();
        for prefix in prefixes {
            self.0.set(&format!("{prefix}{key}"), &link);
            self.0.set(&format!("{prefix}{}", latest_key(toy)), &key);
        }
    }

    fn read(&self, key: &str) -> Option<GameRecord> {
        read_game(&self.get(key)?)
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get(&format!("{THIS_TAB}{key}")).or_else(|| self.0.get(key))
    }
}

pub(super) fn read_game(text: &str) -> Option<GameRecord> {
    let history = link::read(text, 0).ok()?.history;
    Some(GameRecord::read(history, &|name| link::parameter(text, name)))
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
        let kept = KeptGames(Storage::default());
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
        let kept = KeptGames(Storage::default());
        let played = game("pancakes?position=3,1,2&moves=3&at=1");
        kept.keep(&played);
        kept.keep_for_this_tab(&game("pancakes?position=2,1"));
        assert_eq!(kept.0.get("game/pancakes"), Some(played.link()));
    }
}
