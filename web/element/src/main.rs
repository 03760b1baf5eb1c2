//! The game inside a `<permuzzle-board>`. Its other half is web/script/element.js.

mod events;
mod screen;

use std::cell::{Cell, RefCell};

use js_sys::Function;
use permuzzle_engine::{
    Answer, Board, Goal, History, Puzzle, Solver, link,
    notation::{Switches, read_sequence},
    words::sentence,
};
use permuzzle_player::{Controls, Input, Job, Session, Watch, locate_solver, random_seed};
use permuzzle_scene::Stage;
use permuzzle_solver::{Finding, Report, Task, Work};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::Callback;

use crate::screen::Screen;

fn main() {}

#[wasm_bindgen]
pub fn locate(solver_address: String) {
    locate_solver(solver_address);
}

/// Every method takes `&self`, since a page's listener may call one in the middle of another.
#[wasm_bindgen]
pub struct Core {
    session: Session,
    /// A board with no `position` keeps its scramble when other attributes change.
    seed: u64,
    switches: Cell<Switches>,
    screen: RefCell<Option<Screen>>,
    _watch: Watch,
}

fn refusal(why: &dyn std::fmt::Display) -> JsError {
    JsError::new(&sentence(why))
}

#[wasm_bindgen]
impl Core {
    /// `emit` takes an event's type and detail.
    #[wasm_bindgen(constructor)]
    pub fn new(emit: Function) -> Result<Self, JsError> {
        let board = Board::solved(Puzzle::Backspin, Goal::Ascending, None)
            .map_err(|error| refusal(&error))?;
        let session = Session::new(History::new(board));
        let _watch = session.watch(move |change| events::announce(change, &emit));
        Ok(Self {
            session,
            seed: random_seed(),
            switches: Cell::default(),
            screen: RefCell::default(),
            _watch,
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
            return Err(refusal(&"it needs a puzzle, such as pancakes or fifteen"));
        }
        self.switches.set(Switches::read("", &attribute("letters")).unwrap_or_default());
        let opened = link::open_parts(&puzzle, &attribute, self.seed);
        let history = opened.and_then(|opened| opened.fault.map_or(Ok(opened.history), Err));
        self.session.send(Input::Load(history.map_err(|error| refusal(&error))?.into()));
        Ok(())
    }

    /// Gives the element that the board is drawn in.
    pub fn show(&self, controls: &str) -> Result<Element, JsError> {
        let named = Controls::ALL.into_iter().find(|named| named.name() == controls);
        let controls =
            named.ok_or_else(|| refusal(&"the controls must be full, board, player or none"))?;
        let mut screen = self.screen.borrow_mut();
        let screen = screen.get_or_insert_with(Screen::take);
        screen.show(&self.session, controls);
        Ok(screen.element.clone())
    }

    /// Lets go of the page, and keeps the game.
    pub fn hide(&self) {
        if let Some(screen) = self.screen.take() {
            screen.give_back();
        }
        self.session.send(Input::Stop);
    }

    /// The board's width over its height, for a wide column and for a narrow one.
    pub fn shapes(&self) -> Vec<f32> {
        let shape = |aspect| {
            let view = Stage::new(self.session.game().history.current(), aspect).view();
            view.width() / view.height()
        };
        vec![shape(2.0), shape(0.75)]
    }

    pub fn position(&self) -> Vec<i16> {
        self.session.game().history.current().pieces().into()
    }

    pub fn play(&self, text: &str) -> Result<(), JsError> {
        let game = self.session.game();
        let (board, mut definitions) = (game.history.current(), game.history.definitions.clone());
        let moves = read_sequence(board, text, &mut definitions, self.switches.get())
            .and_then(|moves| game.history.check(&moves).map(|()| moves))
            .map_err(|error| refusal(&error))?;
        drop(game);
        self.session.send(Input::Moves(moves));
        Ok(())
    }

    pub fn reset(&self) {
        self.session.send(Input::Reset);
    }

    pub fn replay(&self) {
        self.session.send(Input::Play);
    }

    /// Gives `resolve` the answer.
    pub fn solve(&self, solver: &str, seconds: Option<f64>, resolve: Function) {
        let reply = move |answer: Answer| {
            let answer = serde_wasm_bindgen::to_value(&answer).unwrap_throw();
            let _ = resolve.call1(&JsValue::NULL, &answer);
        };
        let solver: Solver = match solver.parse() {
            Ok(solver) => solver,
            Err(error) => return reply(Answer::Error { reason: error.to_string() }),
        };
        let seconds = seconds.unwrap_or(solver.usual_seconds());
        if !(0.0..f64::INFINITY).contains(&seconds) {
            return reply(Answer::Error { reason: "seconds must be a number, 0 or more".into() });
        }
        let task =
            Task::new(self.session.game().history.current(), Work::Solve { solver, seconds });
        let on_report = Callback::from(move |report: Report| {
            if report.is_last {
                reply(answer(solver, report.finding));
            }
        });
        Job::start(task, &on_report).detach();
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        self.hide();
    }
}

/// A job's last finding in the form that the command line prints.
fn answer(solver: Solver, finding: Finding) -> Answer {
    match finding {
        Finding::Solution(found, _) if Answer::is_at_limit(solver, &found) => Answer::Limit(found),
        Finding::Solution(found, _) => Answer::Solved(found),
        Finding::Unsolvable(reason) => Answer::Unsolvable { reason },
        Finding::Failure(reason) => Answer::Error { reason },
        _ => Answer::Error { reason: "the solver gave no answer".into() },
    }
}
