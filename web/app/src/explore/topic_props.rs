use std::rc::Rc;

use permuzzle_engine::{Board, History};
use permuzzle_player::{Session, platform::random_seed};
use yew::prelude::*;

use crate::route::example_board;

/// What each topic is given.
#[derive(Clone, PartialEq, Properties)]
pub struct TopicProps {
    pub session: Session,
    /// The session's history as it is now.
    pub history: Rc<History>,
    /// It is the same for as long as Explore is open.
    pub seed: u64,
    /// Starts a new game from a board.
    pub on_board: Callback<Board>,
}

impl TopicProps {
    /// Starts a new game from a link. One with no position is scrambled afresh each time.
    pub fn on_link(&self) -> Callback<String> {
        self.on_board.reform(|link: String| example_board(&link, random_seed()))
    }

    /// An `onclick` that does that for one link.
    pub fn opens(&self, link: impl Into<String>) -> Callback<MouseEvent> {
        let link = link.into();
        self.on_link().reform(move |_| link.clone())
    }
}
