//! A model of a browser's tabs and their history, round the real game, routes and store.

use permuzzle_engine::{Board, History, registry::TOYS};
use permuzzle_player::Input;

use super::*;
use crate::{
    records::MemoryStorage,
    route::{PuzzleRoute, Route},
    stores::kept_games::{MOST_GAMES, variant_of},
};

/// An entry in a tab's history.
#[derive(Clone, Default)]
struct Entry {
    address: String,
    mark: Option<GameMark>,
}

struct Tab {
    storage: MemoryStorage,
    entries: Vec<Entry>,
    place: usize,
    /// The board, unless the page is Home.
    page: Option<(GameKeeper, Game)>,
    /// Whether the browser is ignoring writes to the address, as it does when they come fast.
    is_throttled: bool,
}

impl Tab {
    fn new(device: &MemoryStorage) -> Self {
        let entries = vec![Entry::default()];
        Self { storage: device.in_new_tab(), entries, place: 0, page: None, is_throttled: false }
    }

    fn records(&self) -> Records {
        Records::new(self.storage.clone())
    }

    fn history(&self) -> Option<History> {
        self.page.as_ref().map(|(_, game)| game.history.clone())
    }

    fn leave(&mut self) {
        if let Some((keeper, game)) = self.page.take() {
            keeper.leave(&game);
        }
    }

    fn go(&mut self, place: usize) {
        self.leave();
        self.place = place.min(self.entries.len() - 1);
        let Entry { address, mark } = &self.entries[self.place];
        if let Route::Puzzle(route) = Route::parse(address, self.entries.len() as u64).route {
            let (keeper, record) = GameKeeper::open(self.records(), &route.game, *mark);
            keeper.arrive(&record);
            self.page = Some((keeper, Game::new(record, true)));
            self.write_address();
        }
    }

    fn push(&mut self, entry: Entry) {
        self.entries.truncate(self.place + 1);
        self.entries.push(entry);
        self.place += 1;
    }

    fn follow_link(&mut self, link: &str) {
        self.push(Entry { address: format!("#{link}"), mark: None });
        self.go(self.place);
    }

    fn open_card(&mut self, toy: usize) {
        let toy = &TOYS[toy];
        self.follow_link("");
        let link = KeptGames(&self.records()).of_toy(toy);
        self.follow_link(link.as_deref().unwrap_or(toy.variants[0].id));
    }

    fn write_address(&mut self) {
        let (keeper, game) = self.page.as_ref().unwrap();
        let address = PuzzleRoute::new(game.record()).to_string();
        self.entries[self.place] = Entry { address, mark: keeper.mark() };
    }

    /// Returns whether the game was kept.
    fn send(&mut self, input: Input) -> bool {
        let Some((keeper, game)) = &mut self.page else { return false };
        let change = game.apply(input);
        let is_kept = keeper.follow(game, &change).is_some();
        if change.is_fresh_start {
            self.push(self.entries[self.place].clone());
        }
        if is_kept && (change.is_another_game || !self.is_throttled) {
            self.write_address();
        }
        is_kept
    }

    fn play(&mut self, choice: usize) -> bool {
        let Some(moves) = self.history().map(|history| history.current().legal_moves()) else {
            return false;
        };
        self.send(Input::Moves(vec![moves[choice % moves.len()]]))
    }
}

fn kept(device: &MemoryStorage) -> Vec<History> {
    let all = KeptGames(&Records::new(device.in_new_tab())).all();
    all.iter().map(|kept| kept.game().unwrap().history).collect()
}

fn is_same_game(a: &History, b: &History) -> bool {
    a.start() == b.start() && a.moves() == b.moves()
}

#[test]
fn every_game_that_had_a_move_can_be_got_back() {
    for seed in 0..10 {
        let mut state: u64 = seed;
        let mut roll = |sides: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as usize % sides
        };
        let device = MemoryStorage::default();
        let mut tabs = [Tab::new(&device), Tab::new(&device)];
        // Each game as its player last left it, with the newest last.
        let mut played: Vec<History> = Vec::new();
        let mut newest: Option<History> = None;
        for turn in 0..400 {
            let tab = &mut tabs[roll(2)];
            let before = tab.history();
            tab.is_throttled = roll(4) == 0;
            let mut is_changed = false;
            match roll(20) {
                0..=6 => is_changed = tab.play(roll(99)),
                7 | 8 => is_changed = tab.send(Input::Undo),
                9 => is_changed = tab.send(Input::Redo),
                10..=12 => is_changed = tab.send(Input::Scramble(seed * 1000 + turn)),
                13 | 14 => tab.go(tab.place.saturating_sub(1 + roll(2))),
                15 => tab.go(tab.place + 1),
                16 => tab.go(tab.place),
                17 => {
                    tab.leave();
                    *tab = Tab::new(&device);
                }
                18 => tab.follow_link(["burnt", "tiles-3x3", "pancakes?position=3,2,4,1"][roll(3)]),
                _ => {
                    let toy = roll(TOYS.len());
                    tab.open_card(toy);
                    let opened = variant_of(tab.history().unwrap().start().puzzle());
                    let is_of_variant =
                        |game: &&History| variant_of(game.start().puzzle()) == opened;
                    let newest = newest.as_ref().filter(|game| !game.moves().is_empty());
                    if let Some(newest) = newest.filter(is_of_variant) {
                        assert_eq!(tab.history().as_ref(), Some(newest), "{seed} at {turn}");
                    }
                }
            }
            if let Some(now) = tab.history().filter(|_| is_changed) {
                // Only a player's own next move may take the place of a game.
                let carried_on = before.filter(|before| before.start() == now.start());
                played.retain(|game| {
                    !is_same_game(game, &now)
                        && carried_on.as_ref().is_none_or(|before| !is_same_game(game, before))
                });
                played.extend(Some(now.clone()).filter(|now| !now.moves().is_empty()));
                newest = Some(now);
            }
            let kept = kept(&device);
            let with_moves = kept.iter().filter(|game| !game.moves().is_empty()).count();
            assert!(with_moves <= MOST_GAMES, "{seed} at {turn}");
            // A game that two tabs have both carried on is kept twice, and so counts twice.
            let is_kept = |game: &&History| kept.iter().any(|kept| is_same_game(kept, game));
            let safe = played.iter().rev().take_while(is_kept).count();
            assert!(safe == played.len() || with_moves == MOST_GAMES, "{seed} at {turn}");
            assert!(safe >= played.len().min(MOST_GAMES / 2), "{seed} at {turn}");
            played.drain(..played.len() - safe);
        }
    }
}

#[test]
fn back_and_a_second_tab_open_the_newest_copy_and_write_nothing_over_it() {
    let device = MemoryStorage::default();
    let [mut first, mut second] = [Tab::new(&device), Tab::new(&device)];
    first.follow_link("pancakes");
    first.send(Input::Scramble(1));
    (1..4).for_each(|choice| assert!(first.play(choice)));
    let game = first.history();
    first.go(1);
    first.go(0);
    let pancakes = TOYS.iter().position(|toy| toy.variants[0].id == "pancakes").unwrap();
    first.open_card(pancakes);
    assert_eq!(first.history(), game);

    second.open_card(pancakes);
    second.play(4);
    first.go(first.place);
    assert_eq!(first.history(), second.history());
    second.play(1);
    first.play(2);
    assert_eq!(kept(&device), [first.history().unwrap(), second.history().unwrap()]);
}

#[test]
fn back_takes_back_a_scramble_that_was_not_touched() {
    let mut tab = Tab::new(&MemoryStorage::default());
    tab.follow_link(TOYS[0].variants[0].id);
    tab.play(1);
    let played = tab.history();
    tab.send(Input::Scramble(1));
    tab.go(tab.place - 1);
    tab.open_card(0);
    assert_eq!(tab.history(), played);
}

#[test]
fn the_address_wins_over_a_record_that_could_not_be_written() {
    let device = MemoryStorage::default();
    let mut tab = Tab::new(&device);
    tab.follow_link("pancakes");
    tab.play(1);
    device.is_full.set(true);
    tab.play(2);
    tab.go(tab.place);
    assert_eq!(tab.history().unwrap().at(), 2);
}

#[test]
fn a_replay_goes_on_from_where_it_was_left() {
    let mut tab = Tab::new(&MemoryStorage::default());
    tab.follow_link("pancakes?position=3,2,4,1&moves=2,3,4,2,3,4");
    tab.send(Input::Play);
    while tab.history().unwrap().at() < 2 {
        tab.send(Input::Tick(0.05));
    }
    tab.go(tab.place);
    assert_eq!(tab.history().unwrap().at(), 2);
}

#[test]
fn the_longest_games_outlast_their_tabs_and_leave_room_for_other_records() {
    let device = MemoryStorage::default();
    for top in 3..9 {
        let mut tab = Tab::new(&device);
        tab.follow_link(&format!("pancakes?position={top},2,1&moves=(2 3)^49999&at=99998"));
        tab.play(1);
    }
    let tops = Vec::from_iter(kept(&device).iter().map(|game| game.start().pieces()[0]));
    assert_eq!((tops, kept(&device)[0].at()), (vec![8, 7, 6, 5], 99_999));
}

#[test]
fn only_a_game_that_is_begun_and_not_finished_is_offered_to_continue() {
    let mut tab = Tab::new(&MemoryStorage::default());
    let like = Board::read("tiles-2x2".parse().unwrap(), "1,2,3,0", "").unwrap();
    tab.follow_link("tiles-2x2?position=1,2,0,3&moves=3");
    let is_offered =
        [Input::Redo, Input::Undo, Input::Moves(vec![permuzzle_engine::Move::Tile(1)])]
            .map(|input| tab.send(input) && KeptGames(&tab.records()).unfinished(&like).is_some());
    assert_eq!(is_offered, [false, false, true]);
}
