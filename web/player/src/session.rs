//! A game joined to the frame clock and the solver. Anyone may send it input, or subscribe to it.

use std::{
    cell::{Cell, Ref, RefCell},
    rc::{Rc, Weak},
};

use gloo::render::{AnimationFrame, request_animation_frame};
use yew::{Callback, MouseEvent, html::ImplicitClone, platform::spawn_local};

use crate::{
    GameRecord,
    game::{Change, Game, Input, PLANNER, Preferences},
    platform::prefers_reduced_motion,
    solver,
};

/// The longest frame. After a longer gap, as in a hidden tab, animation resumes where it was.
const LONGEST_FRAME_SECONDS: f32 = 0.25;
const USUAL_FRAME_MILLIS: f64 = 16.0;

/// A listener is called for as long as this is kept.
pub type Subscription = Rc<Listener>;
type Listener = dyn Fn(&Change);

/// A handle that is cheap to clone. Two are equal if they are to the same game.
#[derive(Clone)]
pub struct Session(Rc<Shared>);

struct Shared {
    game: RefCell<Game>,
    next_frame: RefCell<Option<AnimationFrame>>,
    last_frame_millis: Cell<Option<f64>>,
    is_loading_planner: Cell<bool>,
    listeners: RefCell<Vec<Weak<Listener>>>,
}

impl ImplicitClone for Session {}

impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Session {
    pub fn new(game: impl Into<GameRecord>) -> Self {
        Self::with_preferences(game.into(), Preferences::default())
    }

    pub fn with_preferences(record: GameRecord, preferences: Preferences) -> Self {
        let session = Self(Rc::new(Shared {
            game: Game::new(record, prefers_reduced_motion()).into(),
            next_frame: RefCell::default(),
            last_frame_millis: Cell::default(),
            is_loading_planner: Cell::default(),
            listeners: RefCell::default(),
        }));
        session.send(Input::Speed(preferences.speed));
        session.send(Input::Solver(preferences.solver));
        session.send(Input::Coach(preferences.is_coaching));
        session
    }

    /// Borrows the game. Drop this before sending anything.
    pub fn game(&self) -> Ref<'_, Game> {
        self.0.game.borrow()
    }

    pub fn subscribe(&self, listener: impl Fn(&Change) + 'static) -> Subscription {
        let subscription: Subscription = Rc::new(listener);
        let mut listeners = self.0.listeners.borrow_mut();
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(Rc::downgrade(&subscription));
        subscription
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

    /// An `onclick` that sends one input.
    pub fn on_click(&self, input: Input) -> Callback<MouseEvent> {
        self.sender().reform(move |_| input.clone())
    }

    pub fn send(&self, input: Input) {
        let change = self.0.game.borrow_mut().apply(input);
        let requests = self.0.game.borrow_mut().take_requests();
        for request in requests {
            solver::send(request, &self.sender().reform(Input::Report));
        }
        self.load_planner_if_awaited();
        self.request_frame_if_moving();
        // A listener may subscribe or send in its turn, so nothing is borrowed while it runs.
        let listeners = self.0.listeners.borrow().clone();
        for listener in listeners.iter().filter_map(Weak::upgrade) {
            listener(&change);
        }
    }

    fn load_planner_if_awaited(&self) {
        if self.game().awaits_planner() && !self.0.is_loading_planner.replace(true) {
            let session = self.clone();
            spawn_local(async move {
                let outcome = PLANNER.load().await.map(drop);
                session.0.is_loading_planner.set(false);
                session.send(Input::PlannerLoaded(outcome));
            });
        }
    }

    fn request_frame_if_moving(&self) {
        let mut next_frame = self.0.next_frame.borrow_mut();
        if !self.game().is_moving() {
            *next_frame = None;
            self.0.last_frame_millis.set(None);
        } else if next_frame.is_none() {
            let shared = Rc::downgrade(&self.0);
            *next_frame = Some(request_animation_frame(move |millis| {
                if let Some(shared) = shared.upgrade() {
                    Self(shared).tick(millis);
                }
            }));
        }
    }

    fn tick(&self, millis: f64) {
        self.0.next_frame.take();
        let last = self.0.last_frame_millis.replace(Some(millis));
        let elapsed = last.map_or(USUAL_FRAME_MILLIS, |last| millis - last);
        self.send(Input::Tick((elapsed as f32 / 1000.0).min(LONGEST_FRAME_SECONDS)));
    }
}

impl Drop for Shared {
    /// Cancels whatever the game had asked of the solver.
    fn drop(&mut self) {
        let game = self.game.get_mut();
        game.handle(Input::Stop);
        for request in game.take_requests() {
            solver::send(request, &Callback::noop());
        }
    }
}
