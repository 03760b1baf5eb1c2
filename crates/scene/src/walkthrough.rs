//! A game divided into captioned steps.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use permuzzle_engine::{
    Error, History, Solution,
    notation::{Switches, read_sequence},
    text,
};
use permuzzle_messages::{Language, Message, message};

use crate::{Pose, highlight::read_highlight};

/// A step as its author writes it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WrittenStep {
    pub moves: String,
    pub highlight: String,
    pub caption: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CaptionedStep {
    /// The indices of its moves in the history, which are none if it only has something to say.
    pub moves: Range<usize>,
    /// The ids of the pieces to ring.
    pub focus: Vec<u16>,
    pub caption: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Walkthrough {
    pub history: History,
    /// The steps, if any. They cover the last of the moves.
    pub steps: Vec<CaptionedStep>,
    /// The ids of the pieces to ring where no step says otherwise.
    pub focus: Vec<u16>,
}

impl From<History> for Walkthrough {
    fn from(history: History) -> Self {
        Self { history, steps: Vec::new(), focus: Vec::new() }
    }
}

impl Walkthrough {
    pub const MOST_STEPS: usize = 100;
    /// The length of one step's moves, as text.
    const MOST_BYTES: usize = 2_000;

    /// Adds an author's steps after the moves of a game, which stays where it is in them.
    pub fn read(
        mut history: History,
        highlight: &str,
        written: &[WrittenStep],
        switches: Switches,
    ) -> Result<Self, Message> {
        if written.len() > Self::MOST_STEPS {
            return Err(message!(steps_too_many, limit = Self::MOST_STEPS));
        }
        let focus = read_highlight(&Pose::new(history.start()), highlight)?;
        let at = history.at();
        history.seek(history.moves().len());
        let before = history.clone();
        let mut pose = Pose::after(history.start(), history.moves());
        let mut text = String::new();
        let mut steps = Vec::new();
        for (number, step) in (1usize..).zip(written) {
            let in_step = |why| message!(steps_mistake, number, why);
            if step.moves.len() > Self::MOST_BYTES {
                return Err(in_step(message!(steps_too_long, limit = Self::MOST_BYTES)));
            }
            let focus = read_highlight(&pose, &step.highlight).map_err(in_step)?;
            // Each step is read with those before it, since a slide in one holds for the next.
            text.extend([&step.moves, "\n"]);
            let start = history.at();
            extend(&mut history, &before, &text, switches)
                .map_err(|error| in_step(error.message()))?;
            history.moves()[start..].iter().for_each(|&mv| pose.play(mv));
            steps.push(CaptionedStep {
                moves: start..history.at(),
                focus,
                caption: step.caption.trim().into(),
            });
        }
        history.seek(at);
        Ok(Self { history, steps, focus })
    }

    /// Adds a solution of the position after the last move, with its own steps and sentences.
    pub fn solved_by(mut self, solution: &Solution, language: &Language) -> Result<Self, Error> {
        let history = &mut self.history;
        let at = history.at();
        history.seek(history.moves().len());
        let mut pose = Pose::after(history.start(), history.moves());
        for step in &solution.steps {
            let start = history.at();
            self.steps.push(CaptionedStep {
                moves: start..start + step.moves.len(),
                focus: step
                    .focus
                    .iter()
                    .filter_map(|&place| pose.ids().get(place))
                    .copied()
                    .collect(),
                caption: text::step(step, pose.board()).text(language),
            });
            for &mv in &step.moves {
                history.play(mv)?;
                pose.play(mv);
            }
        }
        history.seek(at);
        Ok(self)
    }

    /// The step whose moves lead up to this point of the history.
    pub fn step_before(&self, at: usize) -> Option<usize> {
        self.steps.iter().position(|step| step.moves.start < at && at <= step.moves.end)
    }

    /// The pieces to ring in a step, or outside all steps.
    pub fn focus_in(&self, step: Option<usize>) -> &[u16] {
        let own = step.map(|step| &self.steps[step].focus).filter(|focus| !focus.is_empty());
        own.unwrap_or(&self.focus)
    }
}

/// Plays those moves of `text`, which sets out from `before`, that the history does not yet have.
fn extend(
    history: &mut History,
    before: &History,
    text: &str,
    switches: Switches,
) -> Result<(), Error> {
    history.definitions.clone_from(&before.definitions);
    let moves = read_sequence(before.current(), text, &mut history.definitions, switches)?;
    history.plan(moves.get(history.at() - before.at()..).unwrap_or_default())?;
    history.seek(history.moves().len());
    Ok(())
}
