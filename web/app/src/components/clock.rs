//! The timer, for those who turn it on.

use gloo::{timers::callback::Interval, utils::document};
use permuzzle_engine::History;
use permuzzle_messages::t;
use permuzzle_player::{Game, GameRecord, Session, hooks::use_game, language::use_language};
use yew::prelude::*;

use crate::{
    records::{Plain, Records},
    stores::{use_records, use_stored},
};

#[derive(Clone, PartialEq, Properties)]
pub struct ClockProps {
    pub session: Session,
}

/// The time spent on a game. It runs from the first move to the goal, while the page can be seen.
#[component]
pub fn Clock(ClockProps { session }: &ClockProps) -> Html {
    let language = use_language();
    let records = use_records();
    let start = use_game(session, |game| game.history.start().clone());
    let game = use_memo(start, |start| GameRecord::from(History::new(start.clone())).link());
    let is_running = use_game(session, is_under_way);
    let is_at_start = use_game(session, |game| game.history.at() == 0);
    let seconds = use_stored({
        let game = game.clone();
        move |records| seconds_spent(records, &game)
    });
    // A game that is won and then begun again is a new try.
    let was_won = use_mut_ref(|| false);
    *was_won.borrow_mut() |= use_game(session, Game::is_won);
    use_effect_with((game, is_running, is_at_start), move |(game, ..)| {
        if is_at_start && was_won.take() {
            records.remove(&record());
        }
        let game = game.clone();
        let tick = move || {
            if !document().hidden() {
                records.set(&record(), format!("{} {game}", seconds_spent(&records, &game) + 1));
            }
        };
        let timer = is_running.then(|| Interval::new(1_000, tick));
        move || drop(timer)
    });
    html! {
        <span class="clock" role="timer" aria-label={t!(language, more_timer)}>
            { format!("{}:{:02}", seconds / 60, seconds % 60) }
        </span>
    }
}

fn is_under_way(game: &Game) -> bool {
    game.history.at() > 0 && !game.history.current().is_solved() && !game.is_watching()
}

fn seconds_spent(records: &Records, game: &str) -> u32 {
    let kept = records.get(&record());
    kept.and_then(|kept| kept.strip_suffix(game)?.trim().parse().ok()).unwrap_or(0)
}

/// The seconds, a space, and the link of the start of the game that was timed last in this tab.
fn record() -> Plain<String> {
    Plain::for_this_tab("clock")
}
