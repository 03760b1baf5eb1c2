//! Solving in turns, between which the caller's other work can run.

use std::cell::RefCell;

use permuzzle_engine::{Answer, Board, Job, Solver, Tables, notation::Switches, text};
use permuzzle_messages::{Language, t};
use wasm_bindgen::prelude::*;

use crate::game::ScriptGame;

/// The length of a turn, which leaves most of a frame for drawing.
const TURN_SECONDS: f64 = 0.008;

thread_local! {
    static TABLES: RefCell<Tables> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub struct ScriptSearch {
    /// The search, or the answer where there is nothing to search for.
    job: Result<Job, Answer>,
    /// The seconds of its own turns.
    spent: f64,
    switches: Switches,
}

#[wasm_bindgen]
impl ScriptSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &ScriptGame, solver: &str, seconds: Option<f64>) -> Self {
        Self { job: begin(game.board(), solver, seconds), spent: 0.0, switches: game.switches() }
    }

    /// Takes one turn, and gives the answer if that was the last.
    pub fn advance(&mut self) -> Result<JsValue, JsError> {
        let job = match &mut self.job {
            Ok(job) => job,
            Err(answer) => return Ok(serde_wasm_bindgen::to_value(answer)?),
        };
        let began = now() / 1000.0 - self.spent;
        let clock = || now() / 1000.0 - began;
        let pause = self.spent + TURN_SECONDS;
        let is_finished = TABLES.with_borrow_mut(|tables| job.advance(tables, clock, pause));
        self.spent = clock();
        let millis = 1000.0 * self.spent;
        let language = Language::ENGLISH;
        let answer = || match job.unsolved() {
            Some(why) => why.answer(job.board(), language),
            None => {
                job.solution().answer(self.switches, job.board(), job.solver(), millis, language)
            }
        };
        Ok(serde_wasm_bindgen::to_value(&is_finished.then(answer))?)
    }
}

fn begin(board: &Board, solver: &str, seconds: Option<f64>) -> Result<Job, Answer> {
    let solver = solver.parse::<Solver>();
    let solver = solver.map_err(|error| Answer::Error { reason: error.message().to_string() })?;
    let seconds = seconds.unwrap_or(solver.usual_seconds());
    if !(0.0..f64::INFINITY).contains(&seconds) {
        return Err(Answer::Error { reason: t!(Language::ENGLISH, element_bad_seconds) });
    }
    Job::new(board, solver, seconds)
        .map_err(|_| Answer::Unsolvable { reason: text::verdict(board).to_string() })
}
