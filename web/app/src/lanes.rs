//! Games that are played side by side, in step.

use permuzzle_engine::{Board, History, Move, Puzzle};
use permuzzle_player::Controls;
use permuzzle_player::Input;
use permuzzle_player::Session;
use permuzzle_player::Subscription as Watch;
use permuzzle_player::components::Player;
use permuzzle_scene::Marks;
use yew::prelude::*;

use crate::markup::{group, tag, text};

/// A game whose moves, which are legal, are still to be played.
pub fn planned(board: &Board, moves: &[Move]) -> History {
    let mut history = History::new(board.clone());
    let _ = history.plan(moves);
    history
}

/// Calls back whenever a session's game changes.
pub fn watch_moves(session: &Session, on_move: Callback<()>) -> Watch {
    session.subscribe(move |change| {
        if change.is_new_version {
            on_move.emit(());
        }
    })
}

pub struct Lanes(Vec<(Session, Watch)>);

impl Lanes {
    pub fn new(games: Vec<History>, marks: &Marks, on_move: &Callback<()>) -> Self {
        let begin = |history| {
            let session = Session::new(history);
            session.send(Input::Mark(marks.clone()));
            let watch = watch_moves(&session, on_move.clone());
            (session, watch)
        };
        Self(games.into_iter().map(begin).collect())
    }

    pub fn send(&self, input: &Input) {
        let (farthest, is_over) = (self.farthest(), self.is_over());
        for (session, _) in &self.0 {
            let (at, is_home) =
                (session.game().history.at(), session.game().history.ahead().is_empty());
            // A lane that has finished waits at its end until the others come back to it.
            match input {
                Input::StepBack if at < farthest => session.send(Input::Pause),
                Input::Play if is_home && !is_over => {}
                _ => session.send(input.clone()),
            }
        }
    }

    pub fn farthest(&self) -> usize {
        self.0.iter().map(|(session, _)| session.game().history.at()).max().unwrap_or(0)
    }

    pub fn is_over(&self) -> bool {
        self.0.iter().all(|(session, _)| session.game().history.ahead().is_empty())
    }

    pub fn is_playing(&self) -> bool {
        self.0.iter().any(|(session, _)| session.game().is_playing)
    }

    pub fn view(&self, titles: Vec<Html>) -> Html {
        let lanes = titles.into_iter().zip(&self.0).map(|(title, (session, _))| {
            let history = &session.game().history;
            let shown =
                history.moves().iter().enumerate().skip(history.at().saturating_sub(30)).take(60);
            let moves = shown.map(|(index, mv)| {
                text(if index < history.at() { "b" } else { "span" }, &mv.to_string())
            });
            let count = text("span", &format!("{} of {}", history.at(), history.moves().len()));
            let board = html! { <Player session={session.clone()} controls={Controls::None} /> };
            group(
                "figure",
                vec![
                    group("figcaption", vec![title, count]),
                    board,
                    group("p.moves", moves.collect()),
                ],
            )
        });
        let is_wide = matches!(self.0[0].0.game().history.start().puzzle(), Puzzle::Beads(_));
        tag(if is_wide { "div.lanes wide" } else { "div.lanes" }).all(lanes.collect()).into()
    }
}
