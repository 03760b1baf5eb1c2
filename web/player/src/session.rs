//! A game joined to the frame clock and the solver. Views watch it, and anyone may send it input.

use std::{
    cell::{Ref, RefCell},
    rc::{Rc, Weak},
};

use gloo::render::{AnimationFrame, request_animation_frame};
use permuzzle_engine::{Board, History, Move};
use yew::Callback;

use crate::{
    browser::prefers_reduced_motion,
    game::{Game, Input},
    solver,
};

/// After a longer gap, such as a spell in a hidden tab, animation resumes where it was.
const LONGEST_FRAME: f32 = 0.25;

/// What an input did. The picture may have changed in any case.
pub struct Change {
    /// Whether more than the picture changed: see `Game::version`.
    pub in_game: bool,
    /// Each run of moves that was made, redone or taken back, with the board before it.
    pub played: Vec<(Board, Vec<Move>)>,
    /// If those moves have just reached the goal, all the moves from the start.
    pub solution: Option<Vec<Move>>,
}

/// Hears of changes until it is dropped.
pub type Watch = Rc<OnChange>;
type OnChange = dyn Fn(&Change);

#[derive(Clone)]
pub struct Session(Rc<Shared>);

struct Shared {
    game: RefCell<Game>,
    /// The frame that is awaited, and the time of the one before.
    frames: RefCell<(Option<AnimationFrame>, Option<f64>)>,
    watches: RefCell<Vec<Weak<OnChange>>>,
}

impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Session {
    pub fn new(history: History) -> Self {
        let game = Game::new(history, prefers_reduced_motion()).into();
        Self(Rc::new(Shared { game, frames: RefCell::default(), watches: RefCell::default() }))
    }

    /// Let go of this before sending anything.
    pub fn game(&self) -> Ref<'_, Game> {
        self.0.game.borrow()
    }

    pub fn watch(&self, on_change: impl Fn(&Change) + 'static) -> Watch {
        let (watch, mut watches): (Watch, _) = (Rc::new(on_change), self.0.watches.borrow_mut());
        watches.retain(|watch| watch.strong_count() > 0);
        watches.push(Rc::downgrade(&watch));
        watch
    }

    /// [`Session::send`] as a callback that does not keep the session alive.
    pub fn sender(&self) -> Callback<Input> {
        let shared = Rc::downgrade(&self.0);
        Callback::from(move |input| {
            if let Some(shared) = shared.upgrade() {
                Self(shared).send(input);
            }
        })
    }

    pub fn send(&self, input: Input) {
        let mut game = self.0.game.borrow_mut();
        let before = game.version();
        game.handle(input);
        let (played, history) = (game.take_played(), &game.history);
        let solves = played
            .first()
            .is_some_and(|(before, _)| !before.is_solved() && history.current().is_solved());
        let solution = solves.then(|| history.moves()[..history.at()].to_vec());
        let change = Change { in_game: game.version() != before, played, solution };
        let (requests, is_moving) = (game.take_requests(), game.is_moving());
        drop(game);
        for request in requests {
            solver::send(request, &self.sender().reform(Input::Report));
        }
        self.keep_time(is_moving);
        let watches = self.0.watches.borrow().clone();
        watches.iter().filter_map(Weak::upgrade).for_each(|watch| watch(&change));
    }

    fn keep_time(&self, is_moving: bool) {
        let mut frames = self.0.frames.borrow_mut();
        if !is_moving {
            *frames = (None, None);
        } else if frames.0.is_none() {
            let shared = Rc::downgrade(&self.0);
            frames.0 = Some(request_animation_frame(move |millis| {
                let Some(shared) = shared.upgrade() else { return };
                let (_, last) = shared.frames.replace((None, Some(millis)));
                let since = last.map_or(16.0, |last| millis - last);
                Self(shared).send(Input::Tick((since as f32 / 1000.0).min(LONGEST_FRAME)));
            }));
        }
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        let game = self.game.get_mut();
        game.handle(Input::Stop);
        game.take_requests()
            .into_iter()
            .for_each(|request| solver::send(request, &Callback::noop()));
    }
}
