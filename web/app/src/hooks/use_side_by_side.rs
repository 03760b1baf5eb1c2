use std::rc::Rc;

use permuzzle_engine::History;
use permuzzle_player::{Input, Session, Version, hooks::use_rerender_when};
use permuzzle_scene::Marks;
use yew::prelude::*;

/// Games that are played in step, from one set of buttons.
#[derive(Clone, PartialEq)]
pub struct SideBySideGames(pub Rc<Vec<Session>>);

/// A session for each history. They begin again whenever `histories` changes.
#[hook]
pub fn use_side_by_side(histories: Vec<History>, marks: Marks) -> SideBySideGames {
    let games = SideBySideGames(use_memo((histories, marks), |(histories, marks)| {
        let begin = |history: &History| {
            let session = Session::new(history.clone());
            session.send(Input::Mark(marks.clone()));
            session
        };
        histories.iter().map(begin).collect()
    }));
    let shown = games.versions();
    let watched = games.clone();
    use_rerender_when(games.0.to_vec(), Box::new(move || watched.versions() != shown));
    games
}

impl SideBySideGames {
    pub fn send(&self, input: &Input) {
        let farthest = self.farthest();
        let are_all_over = self.is_over();
        for session in self.0.iter() {
            let at = session.game().history.at();
            let is_over = session.game().history.ahead().is_empty();
            // A game that has finished waits at its end until the others come back to it.
            match input {
                Input::StepBack if at < farthest => session.send(Input::Pause),
                Input::Play if is_over && !are_all_over => {}
                _ => session.send(input.clone()),
            }
        }
    }

    /// The most moves that any of them has played.
    pub fn farthest(&self) -> usize {
        self.0.iter().map(|session| session.game().history.at()).max().unwrap_or(0)
    }

    pub fn is_over(&self) -> bool {
        self.0.iter().all(|session| session.game().history.ahead().is_empty())
    }

    pub fn is_playing(&self) -> bool {
        self.0.iter().any(|session| session.game().is_replaying())
    }

    fn versions(&self) -> Vec<Version> {
        self.0.iter().map(|session| session.game().version()).collect()
    }
}
