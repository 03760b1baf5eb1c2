//! What the element's script can ask of its game.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use js_sys::Function;
use permuzzle_engine::{
    Answer, Board, Goal, History, Move, Puzzle, excerpt,
    notation::{Switches, read_sequence},
};
use permuzzle_messages::{Language, Message, message, sentence};
use permuzzle_player::{
    AuthoredGame, Controls, Input, Session, Subscription, language, platform::random_seed,
    solver::TaskHandle,
};
use permuzzle_scene::{Stage, Walkthrough, WrittenStep};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::{Callback, Html};

use crate::{
    events,
    figure::{Figure, READ_FIGURE},
    mount_point::MountPoint,
    root::FigureViewProps,
    solve, strip,
};

const THEMES: [&str; 3] = ["auto", "light", "dark"];

#[wasm_bindgen]
extern "C" {
    /// One `<li>`, as the script has read it.
    pub type ListedStep;
    #[wasm_bindgen(method, getter)]
    fn moves(this: &ListedStep) -> String;
    #[wasm_bindgen(method, getter)]
    fn highlight(this: &ListedStep) -> String;
}

/// The game behind one element. Every method takes `&self`, since a page's listener may call one in
/// the middle of another.
#[wasm_bindgen]
pub struct EmbeddedGame {
    session: Session,
    /// The seed of a board with no `position`, which keeps its scramble when other attributes
    /// change.
    seed: u64,
    /// The switches by which moves are both read and written.
    switches: Rc<Cell<Switches>>,
    controls: Cell<Controls>,
    language: Cell<&'static Language>,
    topic: RefCell<Option<Callback<Session, Html>>>,
    /// The search for the solution that the author asked for.
    search: RefCell<Option<TaskHandle>>,
    mount_point: RefCell<Option<MountPoint>>,
    _events: Subscription,
}

/// Whether a game is printed as a strip. Paper cannot be stepped through, so a short game is.
fn prints_as_strip(game: &AuthoredGame, controls: Controls) -> bool {
    const MOST_PRINTED: usize = 15;
    let Walkthrough { history, steps, .. } = &game.walkthrough;
    let pictures = if steps.is_empty() { history.moves().len() } else { steps.len() };
    match controls {
        Controls::Strip => true,
        Controls::Board | Controls::None => false,
        _ => game.has_own_steps() || (1..=MOST_PRINTED).contains(&pictures),
    }
}

#[wasm_bindgen]
impl EmbeddedGame {
    /// Makes a game that has yet to be loaded. `emit` takes an event's type and detail. `on_step`
    /// takes the index of the author's step, or nothing, whenever that changes.
    #[wasm_bindgen(constructor)]
    pub fn new(emit: Function, on_step: Function) -> Result<Self, JsError> {
        // Any board will do until `load` is called.
        let board = Board::solved(Puzzle::pancakes(false), Goal::Ascending, None);
        let session = Session::new(History::new(board?));
        let switches = Rc::<Cell<Switches>>::default();
        Ok(Self {
            _events: events::subscribe(&session, switches.clone(), emit, on_step),
            session,
            seed: random_seed(),
            switches,
            controls: Cell::default(),
            language: Cell::new(Language::ENGLISH),
            topic: RefCell::default(),
            search: RefCell::default(),
            mount_point: RefCell::default(),
        })
    }

    /// Sets the language of all that the game says. Its board follows at the next `show`.
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&self, code: &str) {
        self.language.set(language::of_code(code));
    }

    /// Begins the game that the attributes describe; `attribute` gives each by name. `on_whole` is
    /// called once the game has its solution, if it is to have one. Returns any note on how the
    /// attributes were read.
    pub fn load(
        &self,
        attribute: &Function,
        steps: Vec<ListedStep>,
        on_whole: Function,
    ) -> Result<Option<String>, JsError> {
        self.search.take();
        let attribute = |name: &str| {
            let value = attribute.call1(&JsValue::NULL, &name.into());
            value.ok().and_then(|value| value.as_string()).unwrap_or_default()
        };
        // The captions stay in the page.
        let written = |step: &ListedStep| WrittenStep {
            moves: step.moves(),
            highlight: step.highlight(),
            caption: String::new(),
        };
        let steps = Vec::from_iter(steps.iter().map(written));
        let read = READ_FIGURE.get().expect("the script starts the element before any game");
        let Figure { game, switches, note, wanted, topic } =
            read(&attribute, &steps, self.seed).map_err(|why| self.js_error(why))?;
        let note = note.map(|note| note.text(self.language.get()));
        self.switches.set(switches);
        self.topic.replace(topic);
        let on_whole = move || drop(on_whole.call0(&JsValue::NULL));
        self.session.send(Input::BeginAuthored(game.clone().into()));
        let Some(wanted) = wanted else {
            on_whole();
            return Ok(note);
        };
        let send = self.session.sender();
        let amend = move |whole: AuthoredGame| {
            send.emit(Input::Amend(whole.into()));
            on_whole();
        };
        let search = solve::complete(game, wanted, amend, self.language.get());
        self.search.replace(Some(search));
        Ok(note)
    }

    /// Checks two attributes, and gives the element that the board is drawn in.
    pub fn show(&self, controls: &str, theme: &str, has_sound: bool) -> Result<Element, JsError> {
        if !THEMES.contains(&theme) {
            return Err(self.js_error(message!(element_bad_theme)));
        }
        let controls = Controls::named(controls)
            .ok_or_else(|| self.js_error(message!(element_bad_controls)))?;
        let controls =
            if self.authored().has_own_steps() { controls.for_steps() } else { controls };
        self.controls.set(controls);
        let mut mount_point = self.mount_point.borrow_mut();
        let mount_point = mount_point.get_or_insert_with(MountPoint::take);
        let topic = self.topic.borrow().clone();
        mount_point.show(FigureViewProps {
            session: self.session.clone(),
            controls,
            has_sound,
            language: self.language.get(),
            topic,
        });
        Ok(mount_point.element.clone())
    }

    /// What takes the game's place on paper.
    pub fn paper(&self) -> Result<Element, JsValue> {
        let authored = self.authored();
        match prints_as_strip(&authored, self.controls.get()) {
            true => strip::of_steps(&authored, self.language.get()),
            false => strip::of_position(&self.session.game(), self.language.get()),
        }
    }

    /// Lets go of the page, and keeps the game.
    pub fn hide(&self) {
        if let Some(mount_point) = self.mount_point.take() {
            mount_point.give_back();
        }
        self.session.send(Input::Stop);
    }

    /// The board's width over its height, for a wide column and for a narrow one; and the height in rem
    /// past which its pieces would only look swollen.
    pub fn shapes(&self) -> Vec<f32> {
        let lay_out =
            if self.controls.get().is_playable() { Stage::new } else { Stage::for_looking };
        let game = self.session.game();
        let board = game.history.current();
        let [wide, narrow] = [2.0, 0.75].map(|aspect| lay_out(board, aspect).view());
        let tallest = match board.puzzle().has_bottom() {
            true => 3.3 * board.pieces().len().max(3) as f32,
            false => 4.5 * wide.height().max(narrow.height()),
        };
        vec![wide.width() / wide.height(), narrow.width() / narrow.height(), tallest]
    }

    pub fn position(&self) -> Vec<i16> {
        self.session.game().history.current().pieces().into()
    }

    pub fn play(&self, text: &str) -> Result<(), JsError> {
        let moves = self.read_moves(&self.session.game().history, text)?;
        self.session.send(Input::Moves(moves));
        Ok(())
    }

    /// Goes back to the author's position, even if the reader has scrambled or arranged another.
    pub fn reset(&self) {
        if self.session.game().can_rejoin() {
            self.session.send(Input::Rejoin);
        }
        let authored = self.authored().record_at(0);
        let is_elsewhere = authored.history.start() != self.session.game().history.start();
        self.session.send(if is_elsewhere { Input::load(authored) } else { Input::Reset });
    }

    pub fn replay(&self) {
        self.session.send(Input::Play);
    }

    /// Follows a link in the prose, whose attribute is `data-` and then `kind`.
    pub fn follow(&self, kind: &str, value: &str) -> Result<(), JsError> {
        let authored = self.authored();
        let number_in = |least: usize, most: usize| {
            let number = value.trim().parse().ok().filter(|number| (least..=most).contains(number));
            let text = excerpt(value);
            number.ok_or_else(|| self.js_error(message!(element_bad_link, kind, text, least, most)))
        };
        let start = authored.record_at(0).history;
        let inputs = match kind {
            "at" => vec![Input::Rejoin, Input::Travel(number_in(0, start.moves().len())?)],
            "step" if !authored.has_own_steps() => {
                return Err(self.js_error(message!(element_no_steps)));
            }
            "step" => vec![Input::AuthorStep(number_in(1, authored.walkthrough.steps.len())? - 1)],
            _ => match self.read_moves(&start, value)? {
                moves if start.moves().starts_with(&moves) => {
                    vec![Input::Rejoin, Input::Travel(moves.len())]
                }
                moves => vec![Input::Rejoin, Input::Reset, Input::Moves(moves)],
            },
        };
        inputs.into_iter().for_each(|input| self.session.send(input));
        Ok(())
    }

    /// Calls `resolve` with the answer for the present position.
    pub fn solve(&self, solver: &str, seconds: Option<f64>, resolve: Function) {
        let board = self.session.game().history.current().clone();
        let reply = move |answer: Answer| {
            let answer = serde_wasm_bindgen::to_value(&answer).unwrap_throw();
            let _ = resolve.call1(&JsValue::NULL, &answer);
        };
        solve::solve(board, self.switches.get(), solver, seconds, reply, self.language.get());
    }

    fn js_error(&self, clause: Message) -> JsError {
        JsError::new(&sentence(clause).text(self.language.get()))
    }

    fn authored(&self) -> Rc<AuthoredGame> {
        self.session.game().authored().expect("the script loads a game before all else")
    }

    /// Moves that can be played from where a history is.
    fn read_moves(&self, history: &History, text: &str) -> Result<Vec<Move>, JsError> {
        let mut definitions = history.definitions.clone();
        read_sequence(history.current(), text, &mut definitions, self.switches.get())
            .and_then(|moves| history.check(&moves).map(|()| moves))
            .map_err(|error| self.js_error(error.message()))
    }
}

impl Drop for EmbeddedGame {
    fn drop(&mut self) {
        self.hide();
    }
}
