//! A game as a row of still pictures.

use alloc::{string::String, string::ToString, vec::Vec};

use permuzzle_engine::{Board, History, Move, rules::End, text};
use permuzzle_messages::{Language, Message, message, t};

use crate::{Frame, Pose, Scene, Stage, Walkthrough};

/// A longer game is shown at this many evenly spaced moments.
const MOST_PICTURES: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct StripPicture {
    pub scene: Scene,
    pub board: Board,
    pub caption: String,
    /// The index of the step that it shows the end of, if it is for one.
    pub step: Option<usize>,
}

/// A point of a game that gets a picture.
struct Stop {
    at: usize,
    caption: String,
    step: Option<usize>,
}

impl Walkthrough {
    /// The start, as `start` shows it, and the position after each step or else after each move.
    pub fn strip(&self, start: &Pose, language: &Language) -> Vec<StripPicture> {
        let stage = Stage::for_looking(start.board(), 2.0);
        let mut pose = start.clone();
        let mut played = 0;
        let draw = |Stop { at, caption, step }| {
            self.history.moves()[played..at].iter().for_each(|&mv| pose.play(mv));
            played = at;
            let frame = Frame { focus: self.focus_in(step).into(), ..Frame::default() };
            StripPicture {
                scene: stage.draw(&pose, &frame, language),
                board: pose.board().clone(),
                caption,
                step,
            }
        };
        let stops = match (1..=Self::MOST_STEPS).contains(&self.steps.len()) {
            true => self.stops_after_steps(language),
            false => stops_after_moves(&self.history, language),
        };
        stops.into_iter().map(draw).collect()
    }

    fn stops_after_steps(&self, language: &Language) -> Vec<Stop> {
        let first = &self.steps[0].moves;
        let start = Stop { at: first.start, caption: t!(language, figure_start), step: None };
        let after_each = self.steps.iter().enumerate().map(|(index, step)| Stop {
            at: step.moves.end,
            caption: t!(language, figure_step, number = index + 1, caption = &step.caption),
            step: Some(index),
        });
        // A first step with no moves shows the start itself.
        (!first.is_empty()).then_some(start).into_iter().chain(after_each).collect()
    }
}

fn stops_after_moves(history: &History, language: &Language) -> Vec<Stop> {
    let count = history.moves().len();
    let gaps = count.min(MOST_PICTURES - 1);
    let at = |picture: usize| picture * count / gaps.max(1);
    let stop = |picture: usize| {
        let caption = match picture.checked_sub(1).map(at) {
            None if count == 0 => String::new(),
            None => t!(language, figure_start),
            Some(before) if at(picture) == before + 1 => {
                move_caption(history, before).text(language)
            }
            Some(_) => {
                t!(
                    language,
                    figure_after,
                    moves = text::move_count(history.start().puzzle(), at(picture))
                )
            }
        };
        Stop { at: at(picture), caption, step: None }
    };
    (0..=gaps).map(stop).collect()
}

/// A move's number and its words. Bare notation after the number would read as a decimal.
fn move_caption(history: &History, index: usize) -> Message {
    let mv = history.moves()[index];
    let number = index + 1;
    let notation = mv.to_string();
    match mv {
        Move::Flip(End::Top, _) => message!(figure_flip, number, notation),
        Move::Tile(tile) => {
            message!(figure_slide, number, notation = history.start().name_of(tile))
        }
        Move::Slide(_) => message!(figure_slide_way, number, way = notation),
        _ => message!(figure_move, number, notation),
    }
}
