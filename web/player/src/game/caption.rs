//! What the page says about a game.

use permuzzle_engine::{Progress, Puzzle, text};
use permuzzle_messages::{Message, message, sentences};
use permuzzle_scene::Pose;

use super::{narration::board_at, state::Game};

/// The sentence under the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub heading: Option<Message>,
    pub text: Message,
}

impl Caption {
    pub fn headed(heading: Message, text: Message) -> Self {
        Self { heading: Some(heading), text }
    }

    fn plain(text: Message) -> Self {
        Self { heading: None, text }
    }
}

impl Game {
    /// It has the word "Solved" exactly when the board is.
    pub fn status(&self) -> Message {
        let moves = text::move_count(self.puzzle(), self.history.at());
        match (self.is_solved(), self.history.at()) {
            (true, 0) => message!(status_solved),
            (true, _) => message!(status_solved_in, moves),
            (false, _) => moves,
        }
    }

    /// For a screen reader: what was just done, how things stand, and what Enter would do.
    pub(crate) fn announcement(&self) -> Option<Message> {
        const MOST_READ_OUT: usize = 25;
        if self.is_playing {
            return None;
        }
        let board = self.history.current();
        let mut parts = Vec::new();
        if self.pointer.is_aiming {
            let aim = self.pointer.aim.map(|mv| text::move_sentence(board, mv));
            parts.extend(aim.map(|sentence| message!(announce_aim, sentence)));
        } else {
            parts.extend(self.last_move.clone());
            if board.pieces().len() <= MOST_READ_OUT {
                parts.push(message!(announce_position, position = text::position(board)));
            }
        }
        let mut pose = Pose::new(board);
        pose.turn = self.animator.resting_turn();
        parts.extend(self.stage.within_reach(&pose));
        Some(sentences(parts))
    }

    /// The caption for someone who can only step through the moves.
    pub fn commentary(&self) -> Caption {
        if let Some(index) = self.narrated_move() {
            return self.move_caption(index);
        }
        let count = self.history.moves().len();
        let moves = text::move_count(self.puzzle(), count);
        let text = match self.is_solved() {
            _ if count == 0 => return Caption::plain(message!(caption_no_moves)),
            true => message!(caption_ended_at_goal, moves),
            false => message!(caption_ended, moves),
        };
        Caption::headed(message!(caption_end_heading), text)
    }

    /// In an exercise the position was set for the player, who cannot scramble it.
    pub(crate) fn caption(&self, is_exercise: bool) -> Caption {
        if let Some(search) = self.awaited_search() {
            let text = match search.progress {
                Some(Progress { at_least, found }) => message!(caption_bounds, at_least, found),
                None => message!(caption_no_bounds_yet),
            };
            return Caption::headed(message!(caption_searching_heading), text);
        }
        if self.is_arranging {
            let text = match self.puzzle().is_burnt() {
                true => message!(caption_arranging_burnt),
                false => message!(caption_arranging),
            };
            return Caption::headed(message!(caption_arranging_heading), text);
        }
        if let Some(mv) = self.requests.hint() {
            let sentence = text::move_sentence(self.history.current(), mv);
            return Caption::headed(message!(player_hint), message!(caption_hint, sentence));
        }
        if let Some(index) = self.narrated_move() {
            return self.move_caption(index);
        }
        if self.is_solved() {
            return self.solved_caption(is_exercise);
        }
        if self.requests.is_coaching && self.is_solvable() {
            return Caption::headed(message!(player_coach), self.coaching());
        }
        Caption::plain(if self.pointer.uses_keys { self.stage.keys() } else { self.stage.tip() })
    }

    fn puzzle(&self) -> Puzzle {
        self.history.start().puzzle()
    }

    fn solved_caption(&self, is_exercise: bool) -> Caption {
        match &self.narration {
            Some(narration) if self.is_watching => {
                let quality = text::quality(self.puzzle(), narration.progress);
                Caption::headed(message!(caption_solution_heading), quality)
            }
            _ if is_exercise => Caption::plain(message!(caption_goal)),
            _ if self.history.at() > 0 => {
                Caption::headed(message!(caption_well_done), message!(caption_scramble_again))
            }
            _ => Caption::plain(message!(caption_scramble_to_begin)),
        }
    }

    /// The caption for the move at an index of the history.
    fn move_caption(&self, index: usize) -> Caption {
        self.step_caption(index).unwrap_or_else(|| {
            let moves = self.history.moves();
            Caption::headed(
                message!(caption_move_heading, number = index + 1, count = moves.len()),
                text::move_sentence(&board_at(&self.history, index), moves[index]),
            )
        })
    }

    /// The same, if the move is part of a solver's solution.
    fn step_caption(&self, index: usize) -> Option<Caption> {
        let narration = self.narration.as_ref()?;
        let step = narration.number_at(index)?;
        // The method's sentences are long, and its distance from the bound is not its point.
        let quality = match narration.is_method && !narration.progress.is_exact() {
            true => text::move_count(self.puzzle(), narration.progress.found),
            false => text::quality(self.puzzle(), narration.progress),
        };
        let count = narration.steps.len();
        let heading = message!(caption_step_heading, number = step + 1, count, quality);
        Some(Caption::headed(heading, narration.steps[step].sentence(&self.history)))
    }

    /// Says closer or farther only where the bounds prove it.
    fn coaching(&self) -> Message {
        let Some(now) = self.requests.distance() else { return message!(coach_measuring) };
        let change = match self.requests.distance_before_move() {
            Some(before) if now.found < before.at_least => Some(message!(coach_closer)),
            Some(before) if now.at_least > before.found => Some(message!(coach_farther)),
            Some(before) if now.is_exact() && now == before => Some(message!(coach_no_closer)),
            _ => None,
        };
        let moves = text::move_count(self.puzzle(), now.found);
        let distance = match now.is_exact() {
            true => message!(coach_exactly, moves),
            false => message!(coach_between, at_least = now.at_least, moves),
        };
        sentences(change.into_iter().chain([distance]))
    }
}
