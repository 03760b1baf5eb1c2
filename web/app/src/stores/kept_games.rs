//! The games of the puzzles' pages. The record here is the game; an address is a copy of it.
//!
//! Every change to any game takes the next number of one counter. Of two games, or two copies of
//! one, the newer is the one with the higher number. Opening a game is not a change.

use std::{fmt, rc::Rc, str::FromStr};

use permuzzle_engine::{
    Board, History, Puzzle, link,
    notation::write_position,
    registry::{CUSTOM_TOY, Toy, Variant, toy_of},
};
use permuzzle_player::GameRecord;

use crate::{
    records::{Plain, Record, Records},
    route::read_kept,
};

/// How many games with moves in them are kept.
pub const MOST_GAMES: usize = 30;
/// The length of their links in all. More would leave too little room for students' work.
const MOST_CHARACTERS: usize = 1_000_000;
const FOLDER: &str = "games/";

/// Says which kept game something is a copy of, and from when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameMark {
    /// The number of the game's first change.
    pub(super) id: u64,
    /// The number of the latest change that the copy has.
    pub(super) change: u64,
}

impl fmt::Display for GameMark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.id, self.change)
    }
}

impl FromStr for GameMark {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (id, change) = text.split_once('.').ok_or(())?;
        Ok(Self { id: id.parse().map_err(drop)?, change: change.parse().map_err(drop)? })
    }
}

/// A kept game. It is held as a link, since replaying every game would slow each page down.
#[derive(Clone, PartialEq)]
pub struct KeptGame {
    pub mark: GameMark,
    pub link: Rc<str>,
    toy: &'static Toy,
    variant: Option<&'static Variant>,
}

impl KeptGame {
    /// A custom puzzle's id is not read, since the code for that may not be here.
    fn new(mark: GameMark, link: &str) -> Self {
        let puzzle = Puzzle::built_in(&link::subject(link)).ok();
        let toy = puzzle.as_ref().map_or(&CUSTOM_TOY, toy_of);
        Self { mark, link: link.into(), toy, variant: puzzle.as_ref().and_then(variant_of) }
    }

    pub fn game(&self) -> Option<GameRecord> {
        read_kept(&self.link)
    }

    pub fn has_moves(&self) -> bool {
        !link::parameter(&self.link, "at").is_empty()
    }

    fn is_of(&self, toy: &Toy, variant: Option<&Variant>) -> bool {
        self.toy == toy && self.variant == variant
    }
}

/// The record of the game with this id: the number of its latest change, a space, and its link.
struct GameEntry(u64);

impl Record for GameEntry {
    type Value = KeptGame;

    fn key(&self) -> String {
        format!("{FOLDER}{}", self.0)
    }

    fn read(&self, text: &str) -> Option<KeptGame> {
        let (change, link) = text.split_once(' ')?;
        let mark = GameMark { id: self.0, change: change.parse().ok()? };
        Some(KeptGame::new(mark, link))
    }

    fn write(&self, kept: &KeptGame) -> String {
        format!("{} {}", kept.mark.change, kept.link)
    }
}

pub struct KeptGames<'a>(pub &'a Records);

impl KeptGames<'_> {
    /// The newest is first.
    pub fn all(&self) -> Vec<KeptGame> {
        let names = self.0.names_in(FOLDER);
        let mut games: Vec<KeptGame> = Vec::new();
        for kept in names.iter().filter_map(|id| self.get(id.parse().ok()?)) {
            games.insert(games.partition_point(|it| it.mark.change >= kept.mark.change), kept);
        }
        games
    }

    /// The link of the newest game of each of a toy's variants, and last of any other size.
    pub fn of_variants(&self, toy: &Toy) -> Vec<Option<Rc<str>>> {
        let all = self.all();
        let newest = |variant| match all.iter().find(|kept| kept.is_of(toy, variant)) {
            Some(kept) => Some(kept.link.clone()),
            None => self.0.get(&only_opened(toy, variant)).map(|link| link.as_str().into()),
        };
        toy.variants.iter().map(Some).chain([None]).map(newest).collect()
    }

    /// The link of a toy's newest game. If this tab has shown one of its variants since that
    /// changed, it is the newest of that variant.
    pub fn of_toy(&self, toy: &Toy) -> Option<Rc<str>> {
        let newest = self.all().into_iter().find(|kept| kept.toy == toy);
        let shown = self.0.get(&last_shown(toy)).and_then(|shown| {
            let (changes, index) = shown.split_once(' ')?;
            let is_since = Some(changes.parse().ok()?) >= newest.as_ref().map(|it| it.mark.change);
            let link = self.of_variants(toy).get(index.parse::<usize>().ok()?)?.clone();
            link.filter(|_| is_since)
        });
        shown.or(newest.map(|kept| kept.link))
    }

    /// The link of the toy's game, if that is unsolved and its path has not been played since.
    pub fn in_progress(&self, toy: &Toy) -> Option<Rc<str>> {
        let link = self.of_toy(toy).filter(|_| self.0.get(&left_for_path(toy)).is_none())?;
        // A game that cannot be read yet, such as one with only some moves, may well be unsolved.
        read_kept(&link).is_none_or(|game| !game.history.current().is_solved()).then_some(link)
    }

    /// Notes that the toy's path is being played, and not one of its games.
    pub fn leave_for_path(&self, toy: &Toy) {
        self.0.set(&left_for_path(toy), 1);
    }

    /// The newest game of a board's puzzle, if it is of that size, begun and not finished.
    pub fn unfinished(&self, like: &Board) -> Option<GameRecord> {
        let id = like.puzzle().to_string();
        let game = self.all().iter().find(|kept| link::subject(&kept.link) == id)?.game()?;
        let board = game.history.current();
        let is_same_size = board.pieces().len() == like.pieces().len();
        (is_same_size && game.history.at() > 0 && !board.is_solved()).then_some(game)
    }

    /// Lets this tab come back to a game that has not been touched, until its variant has a kept one.
    pub(super) fn note_opened(&self, game: &GameRecord) {
        let puzzle = game.history.start().puzzle();
        let toy = toy_of(puzzle);
        self.0.remove(&left_for_path(toy));
        self.0.set(&only_opened(toy, variant_of(puzzle)), game.link());
        self.0.set(&last_shown(toy), format!("{} {}", self.changes(), variant_index(puzzle)));
    }

    pub(super) fn newest_of_variant(&self, puzzle: &Puzzle) -> Option<KeptGame> {
        self.all().into_iter().find(|kept| kept.is_of(toy_of(puzzle), variant_of(puzzle)))
    }

    fn changes(&self) -> u64 {
        self.0.get(&change_counter()).map_or(0, |count| *count)
    }

    pub(super) fn get(&self, id: u64) -> Option<KeptGame> {
        self.0.get(&GameEntry(id)).map(Rc::unwrap_or_clone)
    }

    /// The kept game that has the same start and moves.
    pub(super) fn find(&self, history: &History) -> Option<GameMark> {
        let position = write_position(history.start().pieces());
        let is_same = |kept: &KeptGame| {
            link::parameter(&kept.link, "position") == position
                && kept.game().is_some_and(|game| {
                    game.history.start() == history.start()
                        && game.history.moves() == history.moves()
                })
        };
        self.all().into_iter().find(is_same).map(|kept| kept.mark)
    }

    /// Keeps a change to the copy that is `from` a mark, and returns the copy's new mark. A copy
    /// that another tab has left behind becomes a game of its own, so that neither is lost.
    pub(super) fn keep(&self, game: &GameRecord, from: Option<GameMark>) -> GameMark {
        let change = self.changes().max(from.map_or(0, |from| from.change)) + 1;
        self.0.set(&change_counter(), change);
        let replaced =
            from.and_then(|from| self.get(from.id).filter(|kept| kept.mark.change <= from.change));
        let id = replaced.as_ref().map_or(change, |kept| kept.mark.id);
        let mark = GameMark { id, change };
        self.0.set(&GameEntry(id), KeptGame::new(mark, &game.link()));
        if !replaced.is_some_and(|kept| kept.has_moves()) {
            self.make_room();
        }
        mark
    }

    /// Drops the oldest games past the limits, and any with no moves that a newer one has replaced.
    fn make_room(&self) {
        let all = self.all();
        let (mut count, mut characters) = (0, 0);
        for (index, kept) in all.iter().enumerate() {
            let is_wanted = if kept.has_moves() {
                count += 1;
                characters += kept.link.len();
                count <= MOST_GAMES && characters <= MOST_CHARACTERS
            } else {
                !all[..index].iter().any(|newer| newer.is_of(kept.toy, kept.variant))
            };
            if !is_wanted {
                self.0.remove(&GameEntry(kept.mark.id));
            }
        }
    }
}

pub fn variant_of(puzzle: &Puzzle) -> Option<&'static Variant> {
    toy_of(puzzle).variants.iter().find(|variant| variant.covers(puzzle))
}

/// The place of a puzzle's game in [`KeptGames::of_variants`].
pub fn variant_index(puzzle: &Puzzle) -> usize {
    let variants = toy_of(puzzle).variants;
    variants.iter().position(|variant| variant.covers(puzzle)).unwrap_or(variants.len())
}

fn change_counter() -> Plain<u64> {
    Plain::new("game-changes")
}

/// The counter when this tab last opened one of a toy's games, a space, and that game's variant.
fn last_shown(toy: &Toy) -> Plain<String> {
    Plain::for_this_tab(&format!("shown/{}", key_of(toy)))
}

fn left_for_path(toy: &Toy) -> Plain<u8> {
    Plain::new(format!("on-path/{}", key_of(toy)))
}

fn only_opened(toy: &Toy, variant: Option<&Variant>) -> Plain<String> {
    let variant = variant.map_or("", |variant| variant.id);
    Plain::for_this_tab(&format!("opened/{}/{variant}", key_of(toy)))
}

fn key_of(toy: &Toy) -> &str {
    toy.variants.first().map_or("custom", |variant| variant.id)
}
