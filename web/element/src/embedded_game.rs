//! What the element's script can ask of its game.

use std::cell::{Cell, RefCell};

use js_sys::Function;
use permuzzle_engine::{
    Board, Goal, History, Puzzle, link,
    notation::{Switches, read_sequence},
};
use permuzzle_messages::{Message, message, sentence};
use permuzzle_player::{Controls, GameRecord, Input, Session, Subscription, platform::random_seed};
use permuzzle_scene::Stage;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::{events, mount_point::MountPoint, solve};

const THEMES: [&str; 3] = ["auto", "light", "dark"];

/// Every method takes `&self`, since a page's listener may call one in the middle of another.
#[wasm_bindgen]
pub struct EmbeddedGame {
    session: Session,
    /// A board with no `position` keeps its scramble when other attributes change.
    seed: u64,
    switches: Cell<Switches>,
    is_playable: Cell<bool>,
    /// The game that the attributes describe, before any of its moves.
    authored: RefCell<Option<GameRecord>>,
    mount_point: RefCell<Option<MountPoint>>,
    _events: Subscription,
}

fn js_error(clause: Message) -> JsError {
    JsError::new(&sentence(clause).text())
}

#[wasm_bindgen]
impl EmbeddedGame {
    /// `emit` takes an event's type and detail.
    #[wasm_bindgen(constructor)]
    pub fn new(emit: Function) -> Result<Self, JsError> {
        // Any board will do until `load` is called.
        let board = Board::solved(Puzzle::Backspin, Goal::Ascending, None);
        let session = Session::new(History::new(board.map_err(|error| js_error(error.message()))?));
        Ok(Self {
            _events: session.subscribe(move |change| events::dispatch(change, &emit)),
            session,
            seed: random_seed(),
            switches: Cell::default(),
            is_playable: Cell::default(),
            authored: RefCell::default(),
            mount_point: RefCell::default(),
        })
    }

    /// Begins the game that the attributes describe; `attribute` gives each by name.
    pub fn load(&self, attribute: &Function) -> Result<(), JsError> {
        let attribute = |name: &str| {
            let value = attribute.call1(&JsValue::NULL, &name.into());
            value.ok().and_then(|value| value.as_string()).unwrap_or_default()
        };
        let puzzle = attribute("puzzle");
        if puzzle.trim().is_empty() {
            return Err(js_error(message!(element_no_puzzle)));
        }
        self.switches.set(Switches::read("", &attribute("letters")).unwrap_or_default());
        let history = link::read_parts(&puzzle, &attribute, self.seed)
            .and_then(|linked| linked.error.map_or(Ok(linked.history), Err))
            .map_err(|error| js_error(error.message()))?;
        let record = GameRecord { teaching_from: None, ..GameRecord::read(history, &attribute) };
        let mut authored = record.clone();
        authored.history.seek(0);
        self.authored.replace(Some(authored));
        self.session.send(Input::Begin(record.into()));
        Ok(())
    }

    /// Checks two attributes, and gives the element that the board is drawn in.
    pub fn show(&self, controls: &str, theme: &str) -> Result<Element, JsError> {
        if !THEMES.contains(&theme) {
            return Err(js_error(message!(element_bad_theme)));
        }
        let named = Controls::ALL.into_iter().find(|named| named.name() == controls);
        let controls = named.ok_or_else(|| js_error(message!(element_bad_controls)))?;
        self.is_playable.set(controls.is_playable());
        let mut mount_point = self.mount_point.borrow_mut();
        let mount_point = mount_point.get_or_insert_with(MountPoint::take);
        mount_point.show(&self.session, controls);
        Ok(mount_point.element.clone())
    }

    /// Lets go of the page, and keeps the game.
    pub fn hide(&self) {
        if let Some(mount_point) = self.mount_point.take() {
            mount_point.give_back();
        }
        self.session.send(Input::Stop);
    }

    /// The board's width over its height, for a wide column and for a narrow one.
    pub fn shapes(&self) -> Vec<f32> {
        let lay_out = if self.is_playable.get() { Stage::new } else { Stage::for_looking };
        let shape = |aspect| {
            let view = lay_out(self.session.game().history.current(), aspect).view();
            view.width() / view.height()
        };
        vec![shape(2.0), shape(0.75)]
    }

    pub fn position(&self) -> Vec<i16> {
        self.session.game().history.current().pieces().into()
    }

    pub fn play(&self, text: &str) -> Result<(), JsError> {
        let game = self.session.game();
        let mut definitions = game.history.definitions.clone();
        let moves =
            read_sequence(game.history.current(), text, &mut definitions, self.switches.get())
                .and_then(|moves| game.history.check(&moves).map(|()| moves))
                .map_err(|error| js_error(error.message()))?;
        drop(game);
        self.session.send(Input::Moves(moves));
        Ok(())
    }

    /// Goes back to the author's position, even if the reader has scrambled or arranged another.
    pub fn reset(&self) {
        let start = self.session.game().history.start().clone();
        let authored = self.authored.borrow().clone();
        let elsewhere = authored.filter(|authored| *authored.history.start() != start);
        self.session.send(elsewhere.map_or(Input::Reset, Input::load));
    }

    pub fn replay(&self) {
        self.session.send(Input::Play);
    }

    /// Calls `resolve` with the answer for the present position.
    pub fn solve(&self, solver: &str, seconds: Option<f64>, resolve: Function) {
        let board = self.session.game().history.current().clone();
        solve::solve(board, solver, seconds, move |answer| {
            let answer = serde_wasm_bindgen::to_value(&answer).unwrap_throw();
            let _ = resolve.call1(&JsValue::NULL, &answer);
        });
    }
}

impl Drop for EmbeddedGame {
    fn drop(&mut self) {
        self.hide();
    }
}
