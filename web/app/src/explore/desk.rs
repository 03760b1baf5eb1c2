//! What a topic has to work with: the game, the reader's choices, the worker, and controls.

use std::{cell::Cell, ops::RangeInclusive, rc::Rc};

use gloo::timers::callback::Timeout;
use permuzzle_engine::{Board, History, Move, Progress, Solver, link};
use permuzzle_player::Game;
use permuzzle_scene::Marks;
use permuzzle_solver::{Finding, Task, TaskKind as Work};
use yew::prelude::*;

use super::{Act, Explore};
pub use crate::lanes::planned;
use crate::markup::{alert, button, group, progress, tag, text};

/// What the reader has chosen in the topics. Where it is `None`, the topic has a default.
#[derive(Default)]
pub struct Choices {
    pub permutation: Option<String>,
    /// The places swapped so far in that, and the first of the next two.
    pub swaps: Vec<(usize, usize)>,
    pub picked: Option<usize>,
    pub is_sorting: bool,
    pub tabulated: Option<usize>,
    pub checked: Option<usize>,
    pub megabytes: Option<u32>,
    pub sequence: Option<String>,
    pub pancakes: Option<usize>,
    /// A list of pieces as it is being typed.
    pub typed: Option<String>,
    /// How many examples have been asked for, so that each can be another.
    pub draws: usize,
    pub factor: usize,
}

pub struct Desk<'a> {
    pub game: &'a Game,
    pub choices: &'a Choices,
    pub marks: Cell<Marks>,
    /// The same for as long as Explore is open.
    pub seed: u64,
    explore: &'a Explore,
    act: Callback<Act>,
}

/// A job of the worker's, as far as it has got.
#[derive(Default)]
pub struct Studied {
    /// Its progress and Cancel, or a button to start it.
    pub control: Html,
    pub finding: Option<Finding>,
    pub is_done: bool,
}

/// A solution from the worker.
pub struct Way {
    pub moves: Vec<Move>,
    pub quality: Progress,
}

pub fn edit(change: impl Fn(&mut Choices) + 'static) -> Act {
    Act::Edit(Rc::new(change))
}

/// Starts a game from a position.
pub fn show(board: Board) -> Act {
    Act::Open(link::write(&History::new(board)))
}

/// The same, from a link.
pub fn play(link: &str) -> Act {
    Act::Open(link.into())
}

impl<'a> Desk<'a> {
    pub fn new(game: &'a Game, explore: &'a Explore, act: Callback<Act>) -> Self {
        Self {
            game,
            choices: &explore.choices,
            marks: Cell::default(),
            seed: explore.seed,
            explore,
            act,
        }
    }

    pub fn start(&self) -> &'a Board {
        self.game.history.start()
    }

    pub fn board(&self) -> &'a Board {
        self.game.history.current()
    }

    pub fn on_click(&self, act: Act) -> Callback<MouseEvent> {
        self.act.reform(move |_| act.clone())
    }

    pub fn on<T: 'static>(&self, act: impl Fn(T) -> Act + 'static) -> Callback<T> {
        let act: Box<dyn Fn(T) -> Act> = Box::new(act);
        self.act.reform(act)
    }

    pub fn button(&self, label: &str, act: Option<Act>) -> Html {
        button(label, act.map(|act| self.on_click(act))).into()
    }

    pub fn buttons(&self, acts: Vec<(&str, Act)>) -> Html {
        group(
            "div.row",
            acts.into_iter().map(|(label, act)| self.button(label, Some(act))).collect(),
        )
    }

    /// A small button for a table's cell.
    pub fn link(&self, label: &str, act: Act) -> Html {
        group("td", vec![button(label, Some(self.on_click(act))).set("class", "link").into()])
    }

    pub fn slider(
        &self,
        label: &str,
        range: RangeInclusive<usize>,
        value: usize,
        on_slide: Callback<usize>,
    ) -> Html {
        let (least, most) = (range.start().to_string(), range.end().to_string());
        let input = tag("input")
            .set("type", "range")
            .set("min", &least)
            .set("max", &most)
            .set("aria-label", label);
        // The range is not yet set when Yew sets the value, so a new range gets a new element.
        let input = input.keyed(&most).field(
            &value.to_string(),
            on_slide.reform(move |text: String| text.parse().unwrap_or(value)),
        );
        group(
            "label.slider",
            vec![
                text("span", label),
                text("b", &value.to_string()),
                group("span.track", vec![input.into()]),
            ],
        )
    }

    pub fn field(&self, label: &str, value: &str, on_edit: Callback<String>) -> Html {
        let input = tag("input")
            .set("type", "text")
            .set("spellcheck", "false")
            .set("autocapitalize", "none");
        tag("label.field").text(label).with(input.field(value, on_edit).into()).into()
    }

    /// Does something in a moment, unless the page is redrawn first.
    pub fn later(&self, millis: u32, act: Act) {
        let callback = self.act.clone();
        self.explore.later.replace(Some(Timeout::new(millis, move || callback.emit(act))));
    }

    /// Has the worker do a task: at once, or when the button with this label is pressed.
    pub fn study(&self, task: Task, on_press: Option<&str>) -> Studied {
        let mut studies = self.explore.studies.borrow_mut();
        if on_press.is_none() && studies.want(&task).is_none() {
            studies.start(task.clone());
        }
        let study = studies.want(&task);
        let is_running = study.as_ref().is_some_and(|study| study.job.is_some());
        let report = study.and_then(|study| study.report.clone());
        let (share, is_last) =
            report.as_ref().map_or((0.0, false), |report| (report.share, report.is_last));
        let finding = report.map(|report| report.finding);
        let restart = |label| self.button(label, Some(Act::Start(task.clone())));
        let control = match &finding {
            Some(Finding::Failure(why)) => {
                let trouble = alert(
                    "p.trouble",
                    &format!("That could not be worked out: {}.", why.message()),
                );
                return Studied {
                    control: group("div.row", vec![trouble, restart("Try again")]),
                    ..Studied::default()
                };
            }
            _ if is_last => Html::default(),
            _ if is_running => {
                let progress = progress("Progress", share);
                group(
                    "div.working",
                    vec![progress.into(), self.button("Cancel", Some(Act::Cancel(task)))],
                )
            }
            _ => group("div.row", vec![restart(on_press.unwrap_or("Start again"))]),
        };
        Studied { control, finding, is_done: is_last }
    }

    /// A solution, or what to show until there is one.
    pub fn way(&self, board: &Board, solver: Solver) -> Result<Way, Html> {
        const SECONDS: f64 = 10.0;
        let studied = self.study(Task::new(board, Work::Solve { solver, seconds: SECONDS }), None);
        match studied.finding {
            Some(Finding::Solution { solution, .. }) => {
                Ok(Way { moves: solution.moves().collect(), quality: solution.progress() })
            }
            Some(Finding::Unsolvable) => Err(text("p", &board.verdict().reason)),
            _ => Err(studied.control),
        }
    }
}
